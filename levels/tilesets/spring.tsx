<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="spring" tilewidth="16" tileheight="16" tilecount="120" columns="8">
 <image source="../../data/sprites/spring/terrain.png" width="128" height="240"/>
 <tile id="49" probability="0.7"/>
 <tile id="50" probability="0.4"/>
 <tile id="51" probability="0.5"/>
 <tile id="52" probability="0.4"/>
 <tile id="53" probability="0.2"/>
 <tile id="54" probability="0.1"/>
 <tile id="55" probability="0.1"/>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="68" type="one_way"/>
 <tile id="69" type="one_way"/>
 <tile id="70" type="one_way"/>
 <tile id="71" type="one_way"/>
 <tile id="72" type="slick"/>
 <tile id="73" type="slick"/>
 <tile id="74" type="slick"/>
 <tile id="75" type="slick"/>
 <tile id="76" type="slick"/>
 <tile id="77" type="slick"/>
 <tile id="78" type="slick"/>
 <tile id="79" type="slick"/>
 <tile id="80" type="slick"/>
 <tile id="81" type="slick"/>
 <tile id="82" type="slick"/>
 <tile id="83" type="slick"/>
 <tile id="84" type="slick"/>
 <tile id="85" type="slick"/>
 <tile id="86" type="slick"/>
 <tile id="87" type="slick"/>
 <tile id="88" type="spikes"/>
 <tile id="89" type="scenery">
  <properties>
   <property name="name" value="chevrons_left"/>
  </properties>
 </tile>
 <tile id="90" type="scenery">
  <properties>
   <property name="name" value="chevrons_middle"/>
  </properties>
 </tile>
 <tile id="91" type="scenery">
  <properties>
   <property name="name" value="chevrons_right"/>
  </properties>
 </tile>
 <tile id="92" type="scenery">
  <properties>
   <property name="name" value="tuft"/>
  </properties>
 </tile>
 <tile id="93" type="scenery">
  <properties>
   <property name="name" value="flowers"/>
  </properties>
 </tile>
 <tile id="94" type="scenery">
  <properties>
   <property name="name" value="hanging"/>
  </properties>
 </tile>
 <tile id="95" type="scenery">
  <properties>
   <property name="name" value="mask"/>
  </properties>
 </tile>
 <tile id="96" type="scenery">
  <properties>
   <property name="name" value="dial_0_0"/>
  </properties>
 </tile>
 <tile id="97" type="scenery">
  <properties>
   <property name="name" value="dial_1_0"/>
  </properties>
 </tile>
 <tile id="98" type="scenery">
  <properties>
   <property name="name" value="espalier_0_0"/>
  </properties>
 </tile>
 <tile id="99" type="scenery">
  <properties>
   <property name="name" value="espalier_1_0"/>
  </properties>
 </tile>
 <tile id="100" type="scenery">
  <properties>
   <property name="name" value="niche_0_0"/>
  </properties>
 </tile>
 <tile id="101" type="scenery">
  <properties>
   <property name="name" value="niche_1_0"/>
  </properties>
 </tile>
 <tile id="102" type="scenery">
  <properties>
   <property name="name" value="climber_0_0"/>
  </properties>
 </tile>
 <tile id="103" type="scenery">
  <properties>
   <property name="name" value="window_0_0"/>
  </properties>
 </tile>
 <tile id="104" type="scenery">
  <properties>
   <property name="name" value="dial_0_1"/>
  </properties>
 </tile>
 <tile id="105" type="scenery">
  <properties>
   <property name="name" value="dial_1_1"/>
  </properties>
 </tile>
 <tile id="106" type="scenery">
  <properties>
   <property name="name" value="espalier_0_1"/>
  </properties>
 </tile>
 <tile id="107" type="scenery">
  <properties>
   <property name="name" value="espalier_1_1"/>
  </properties>
 </tile>
 <tile id="108" type="scenery">
  <properties>
   <property name="name" value="niche_0_1"/>
  </properties>
 </tile>
 <tile id="109" type="scenery">
  <properties>
   <property name="name" value="niche_1_1"/>
  </properties>
 </tile>
 <tile id="110" type="scenery">
  <properties>
   <property name="name" value="climber_0_1"/>
  </properties>
 </tile>
 <tile id="111" type="scenery">
  <properties>
   <property name="name" value="window_0_1"/>
  </properties>
 </tile>
 <tile id="112" type="scenery">
  <properties>
   <property name="name" value="balustrade_left"/>
  </properties>
 </tile>
 <tile id="113" type="scenery">
  <properties>
   <property name="name" value="balustrade_middle"/>
  </properties>
 </tile>
 <tile id="114" type="scenery">
  <properties>
   <property name="name" value="balustrade_right"/>
  </properties>
 </tile>
 <tile id="115" type="scenery">
  <properties>
   <property name="name" value="frieze"/>
  </properties>
 </tile>
 <tile id="116" type="scenery">
  <properties>
   <property name="name" value="plaque"/>
  </properties>
 </tile>
 <tile id="117" type="scenery">
  <properties>
   <property name="name" value="trellis"/>
  </properties>
 </tile>
 <tile id="118" type="scenery">
  <properties>
   <property name="name" value="patch"/>
  </properties>
 </tile>
 <tile id="119" type="scenery">
  <properties>
   <property name="name" value="grate"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="solid" type="mixed" tile="31">
   <wangcolor name="solid" color="#6abe30" tile="31" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="47" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="52" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="56" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="57" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="58" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="59" wangid="0,0,1,1,1,1,1,0"/>
  </wangset>
  <wangset name="slick" type="edge" tile="72">
   <wangcolor name="slick" color="#5fcde4" tile="72" probability="1"/>
   <wangtile tileid="73" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="74" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="75" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="76" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="77" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="78" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="79" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="80" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="81" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="82" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="83" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="84" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="85" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="86" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="87" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
