<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="festival_props" tilewidth="304" tileheight="304" tilecount="68" columns="0">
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
   <frame tileid="17" duration="240"/>
   <frame tileid="18" duration="240"/>
   <frame tileid="19" duration="240"/>
  </animation>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="lantern_string"/>
  </properties>
  <image width="128" height="36" source="../../data/sprites/festival/props/lantern_string.png"/>
  <animation>
   <frame tileid="7" duration="260"/>
   <frame tileid="20" duration="260"/>
   <frame tileid="21" duration="260"/>
   <frame tileid="22" duration="260"/>
  </animation>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="carp_kite"/>
  </properties>
  <image width="56" height="72" source="../../data/sprites/festival/props/carp_kite.png"/>
  <animation>
   <frame tileid="8" duration="130"/>
   <frame tileid="23" duration="130"/>
   <frame tileid="24" duration="130"/>
   <frame tileid="25" duration="130"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="balloons"/>
  </properties>
  <image width="40" height="64" source="../../data/sprites/festival/props/balloons.png"/>
  <animation>
   <frame tileid="9" duration="280"/>
   <frame tileid="26" duration="280"/>
   <frame tileid="27" duration="280"/>
   <frame tileid="28" duration="280"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="carousel"/>
  </properties>
  <image width="104" height="96" source="../../data/sprites/festival/props/carousel.png"/>
  <animation>
   <frame tileid="10" duration="150"/>
   <frame tileid="29" duration="150"/>
   <frame tileid="30" duration="150"/>
   <frame tileid="31" duration="150"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="rose_firework"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/rose_firework.png"/>
  <animation>
   <frame tileid="11" duration="190"/>
   <frame tileid="32" duration="190"/>
   <frame tileid="33" duration="190"/>
   <frame tileid="34" duration="190"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="teal_firework"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/teal_firework.png"/>
  <animation>
   <frame tileid="12" duration="230"/>
   <frame tileid="35" duration="230"/>
   <frame tileid="36" duration="230"/>
   <frame tileid="37" duration="230"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark.png"/>
  <animation>
   <frame tileid="13" duration="60"/>
   <frame tileid="38" duration="60"/>
   <frame tileid="39" duration="60"/>
   <frame tileid="40" duration="60"/>
   <frame tileid="41" duration="60"/>
   <frame tileid="42" duration="60"/>
   <frame tileid="43" duration="60"/>
   <frame tileid="44" duration="60"/>
   <frame tileid="45" duration="60"/>
   <frame tileid="46" duration="60"/>
   <frame tileid="47" duration="60"/>
   <frame tileid="48" duration="60"/>
   <frame tileid="49" duration="60"/>
   <frame tileid="50" duration="60"/>
   <frame tileid="51" duration="60"/>
   <frame tileid="52" duration="60"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="small_wheel"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel.png"/>
  <animation>
   <frame tileid="14" duration="60"/>
   <frame tileid="53" duration="60"/>
   <frame tileid="54" duration="60"/>
   <frame tileid="55" duration="60"/>
   <frame tileid="56" duration="60"/>
   <frame tileid="57" duration="60"/>
   <frame tileid="58" duration="60"/>
   <frame tileid="59" duration="60"/>
   <frame tileid="60" duration="60"/>
   <frame tileid="61" duration="60"/>
   <frame tileid="62" duration="60"/>
   <frame tileid="63" duration="60"/>
   <frame tileid="64" duration="60"/>
   <frame tileid="65" duration="60"/>
   <frame tileid="66" duration="60"/>
   <frame tileid="67" duration="60"/>
  </animation>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="small_wheel_legs"/>
  </properties>
  <image width="132" height="176" source="../../data/sprites/festival/props/small_wheel_legs.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="landmark_legs"/>
  </properties>
  <image width="204" height="272" source="../../data/sprites/festival/props/landmark_legs.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="lantern_pole_frame2"/>
  </properties>
  <image width="36" height="68" source="../../data/sprites/festival/props/lantern_pole_frame2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="lantern_pole_frame3"/>
  </properties>
  <image width="36" height="68" source="../../data/sprites/festival/props/lantern_pole_frame3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="lantern_pole_frame4"/>
  </properties>
  <image width="36" height="68" source="../../data/sprites/festival/props/lantern_pole_frame4.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="lantern_string_frame2"/>
  </properties>
  <image width="128" height="36" source="../../data/sprites/festival/props/lantern_string_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="lantern_string_frame3"/>
  </properties>
  <image width="128" height="36" source="../../data/sprites/festival/props/lantern_string_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="lantern_string_frame4"/>
  </properties>
  <image width="128" height="36" source="../../data/sprites/festival/props/lantern_string_frame4.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="carp_kite_frame2"/>
  </properties>
  <image width="56" height="72" source="../../data/sprites/festival/props/carp_kite_frame2.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="carp_kite_frame3"/>
  </properties>
  <image width="56" height="72" source="../../data/sprites/festival/props/carp_kite_frame3.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="carp_kite_frame4"/>
  </properties>
  <image width="56" height="72" source="../../data/sprites/festival/props/carp_kite_frame4.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="balloons_frame2"/>
  </properties>
  <image width="40" height="64" source="../../data/sprites/festival/props/balloons_frame2.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="balloons_frame3"/>
  </properties>
  <image width="40" height="64" source="../../data/sprites/festival/props/balloons_frame3.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="balloons_frame4"/>
  </properties>
  <image width="40" height="64" source="../../data/sprites/festival/props/balloons_frame4.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="carousel_frame2"/>
  </properties>
  <image width="104" height="96" source="../../data/sprites/festival/props/carousel_frame2.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="carousel_frame3"/>
  </properties>
  <image width="104" height="96" source="../../data/sprites/festival/props/carousel_frame3.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="carousel_frame4"/>
  </properties>
  <image width="104" height="96" source="../../data/sprites/festival/props/carousel_frame4.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="rose_firework_frame2"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/rose_firework_frame2.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="rose_firework_frame3"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/rose_firework_frame3.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="rose_firework_frame4"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/rose_firework_frame4.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="teal_firework_frame2"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/teal_firework_frame2.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="teal_firework_frame3"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/teal_firework_frame3.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="teal_firework_frame4"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/festival/props/teal_firework_frame4.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame2.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame3.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame4.png"/>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="landmark_frame5"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame5.png"/>
 </tile>
 <tile id="42" type="scenery">
  <properties>
   <property name="name" value="landmark_frame6"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame6.png"/>
 </tile>
 <tile id="43" type="scenery">
  <properties>
   <property name="name" value="landmark_frame7"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame7.png"/>
 </tile>
 <tile id="44" type="scenery">
  <properties>
   <property name="name" value="landmark_frame8"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame8.png"/>
 </tile>
 <tile id="45" type="scenery">
  <properties>
   <property name="name" value="landmark_frame9"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame9.png"/>
 </tile>
 <tile id="46" type="scenery">
  <properties>
   <property name="name" value="landmark_frame10"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame10.png"/>
 </tile>
 <tile id="47" type="scenery">
  <properties>
   <property name="name" value="landmark_frame11"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame11.png"/>
 </tile>
 <tile id="48" type="scenery">
  <properties>
   <property name="name" value="landmark_frame12"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame12.png"/>
 </tile>
 <tile id="49" type="scenery">
  <properties>
   <property name="name" value="landmark_frame13"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame13.png"/>
 </tile>
 <tile id="50" type="scenery">
  <properties>
   <property name="name" value="landmark_frame14"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame14.png"/>
 </tile>
 <tile id="51" type="scenery">
  <properties>
   <property name="name" value="landmark_frame15"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame15.png"/>
 </tile>
 <tile id="52" type="scenery">
  <properties>
   <property name="name" value="landmark_frame16"/>
  </properties>
  <image width="304" height="304" source="../../data/sprites/festival/props/landmark_frame16.png"/>
 </tile>
 <tile id="53" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame2"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame2.png"/>
 </tile>
 <tile id="54" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame3"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame3.png"/>
 </tile>
 <tile id="55" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame4"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame4.png"/>
 </tile>
 <tile id="56" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame5"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame5.png"/>
 </tile>
 <tile id="57" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame6"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame6.png"/>
 </tile>
 <tile id="58" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame7"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame7.png"/>
 </tile>
 <tile id="59" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame8"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame8.png"/>
 </tile>
 <tile id="60" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame9"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame9.png"/>
 </tile>
 <tile id="61" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame10"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame10.png"/>
 </tile>
 <tile id="62" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame11"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame11.png"/>
 </tile>
 <tile id="63" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame12"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame12.png"/>
 </tile>
 <tile id="64" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame13"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame13.png"/>
 </tile>
 <tile id="65" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame14"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame14.png"/>
 </tile>
 <tile id="66" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame15"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame15.png"/>
 </tile>
 <tile id="67" type="scenery">
  <properties>
   <property name="name" value="small_wheel_frame16"/>
  </properties>
  <image width="208" height="208" source="../../data/sprites/festival/props/small_wheel_frame16.png"/>
 </tile>
</tileset>
