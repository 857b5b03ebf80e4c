<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="festival_props" tilewidth="232" tileheight="256" tilecount="38" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="tent"/>
  </properties>
  <image width="68" height="68" source="../../data/sprites/festival/props/tent.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="mask_booth"/>
  </properties>
  <image width="64" height="60" source="../../data/sprites/festival/props/mask_booth.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="lantern_tree"/>
  </properties>
  <image width="88" height="96" source="../../data/sprites/festival/props/lantern_tree.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="drum"/>
  </properties>
  <image width="32" height="40" source="../../data/sprites/festival/props/drum.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="rockets"/>
  </properties>
  <image width="32" height="44" source="../../data/sprites/festival/props/rockets.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="wall_fans"/>
  </properties>
  <image width="80" height="56" source="../../data/sprites/festival/props/wall_fans.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="lantern_pole"/>
  </properties>
  <image width="36" height="68" source="../../data/sprites/festival/props/lantern_pole.png"/>
  <animation>
   <frame tileid="6" duration="240"/>
   <frame tileid="14" duration="240"/>
   <frame tileid="15" duration="240"/>
   <frame tileid="16" duration="240"/>
  </animation>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="lantern_string"/>
  </properties>
  <image width="128" height="36" source="../../data/sprites/festival/props/lantern_string.png"/>
  <animation>
   <frame tileid="7" duration="260"/>
   <frame tileid="17" duration="260"/>
   <frame tileid="18" duration="260"/>
   <frame tileid="19" duration="260"/>
  </animation>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="carp_kite"/>
  </properties>
  <image width="56" height="72" source="../../data/sprites/festival/props/carp_kite.png"/>
  <animation>
   <frame tileid="8" duration="130"/>
   <frame tileid="20" duration="130"/>
   <frame tileid="21" duration="130"/>
   <frame tileid="22" duration="130"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="balloons"/>
  </properties>
  <image width="40" height="64" source="../../data/sprites/festival/props/balloons.png"/>
  <animation>
   <frame tileid="9" duration="280"/>
   <frame tileid="23" duration="280"/>
   <frame tileid="24" duration="280"/>
   <frame tileid="25" duration="280"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="carousel"/>
  </properties>
  <image width="104" height="96" source="../../data/sprites/festival/props/carousel.png"/>
  <animation>
   <frame tileid="10" duration="150"/>
   <frame tileid="26" duration="150"/>
   <frame tileid="27" duration="150"/>
   <frame tileid="28" duration="150"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="rose_firework"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/rose_firework.png"/>
  <animation>
   <frame tileid="11" duration="190"/>
   <frame tileid="29" duration="190"/>
   <frame tileid="30" duration="190"/>
   <frame tileid="31" duration="190"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="teal_firework"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/teal_firework.png"/>
  <animation>
   <frame tileid="12" duration="230"/>
   <frame tileid="32" duration="230"/>
   <frame tileid="33" duration="230"/>
   <frame tileid="34" duration="230"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="232" height="256" source="../../data/sprites/festival/props/landmark.png"/>
  <animation>
   <frame tileid="13" duration="260"/>
   <frame tileid="35" duration="260"/>
   <frame tileid="36" duration="260"/>
   <frame tileid="37" duration="260"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="lantern_pole_frame2"/>
  </properties>
  <image width="36" height="68" source="../../data/sprites/festival/props/lantern_pole_frame2.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="lantern_pole_frame3"/>
  </properties>
  <image width="36" height="68" source="../../data/sprites/festival/props/lantern_pole_frame3.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="lantern_pole_frame4"/>
  </properties>
  <image width="36" height="68" source="../../data/sprites/festival/props/lantern_pole_frame4.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="lantern_string_frame2"/>
  </properties>
  <image width="128" height="36" source="../../data/sprites/festival/props/lantern_string_frame2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="lantern_string_frame3"/>
  </properties>
  <image width="128" height="36" source="../../data/sprites/festival/props/lantern_string_frame3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="lantern_string_frame4"/>
  </properties>
  <image width="128" height="36" source="../../data/sprites/festival/props/lantern_string_frame4.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="carp_kite_frame2"/>
  </properties>
  <image width="56" height="72" source="../../data/sprites/festival/props/carp_kite_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="carp_kite_frame3"/>
  </properties>
  <image width="56" height="72" source="../../data/sprites/festival/props/carp_kite_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="carp_kite_frame4"/>
  </properties>
  <image width="56" height="72" source="../../data/sprites/festival/props/carp_kite_frame4.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="balloons_frame2"/>
  </properties>
  <image width="40" height="64" source="../../data/sprites/festival/props/balloons_frame2.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="balloons_frame3"/>
  </properties>
  <image width="40" height="64" source="../../data/sprites/festival/props/balloons_frame3.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="balloons_frame4"/>
  </properties>
  <image width="40" height="64" source="../../data/sprites/festival/props/balloons_frame4.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="carousel_frame2"/>
  </properties>
  <image width="104" height="96" source="../../data/sprites/festival/props/carousel_frame2.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="carousel_frame3"/>
  </properties>
  <image width="104" height="96" source="../../data/sprites/festival/props/carousel_frame3.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="carousel_frame4"/>
  </properties>
  <image width="104" height="96" source="../../data/sprites/festival/props/carousel_frame4.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="rose_firework_frame2"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/rose_firework_frame2.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="rose_firework_frame3"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/rose_firework_frame3.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="rose_firework_frame4"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/rose_firework_frame4.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="teal_firework_frame2"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/teal_firework_frame2.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="teal_firework_frame3"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/teal_firework_frame3.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="teal_firework_frame4"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/teal_firework_frame4.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="232" height="256" source="../../data/sprites/festival/props/landmark_frame2.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="232" height="256" source="../../data/sprites/festival/props/landmark_frame3.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="232" height="256" source="../../data/sprites/festival/props/landmark_frame4.png"/>
 </tile>
</tileset>
