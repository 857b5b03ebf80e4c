<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="dyeworks_props" tilewidth="288" tileheight="240" tilecount="35" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="loom"/>
  </properties>
  <image width="48" height="52" source="../../data/sprites/dyeworks/props/loom.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="bolts"/>
  </properties>
  <image width="36" height="36" source="../../data/sprites/dyeworks/props/bolts.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="jars"/>
  </properties>
  <image width="44" height="32" source="../../data/sprites/dyeworks/props/jars.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="yarn_rack"/>
  </properties>
  <image width="56" height="48" source="../../data/sprites/dyeworks/props/yarn_rack.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="hoist"/>
  </properties>
  <image width="52" height="80" source="../../data/sprites/dyeworks/props/hoist.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="wall_carpet"/>
  </properties>
  <image width="48" height="72" source="../../data/sprites/dyeworks/props/wall_carpet.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="potted_bay"/>
  </properties>
  <image width="24" height="32" source="../../data/sprites/dyeworks/props/potted_bay.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="vat"/>
  </properties>
  <image width="48" height="60" source="../../data/sprites/dyeworks/props/vat.png"/>
  <animation>
   <frame tileid="7" duration="200"/>
   <frame tileid="14" duration="200"/>
   <frame tileid="15" duration="200"/>
   <frame tileid="16" duration="200"/>
  </animation>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="drying_frame"/>
  </properties>
  <image width="88" height="96" source="../../data/sprites/dyeworks/props/drying_frame.png"/>
  <animation>
   <frame tileid="8" duration="190"/>
   <frame tileid="17" duration="190"/>
   <frame tileid="18" duration="190"/>
   <frame tileid="19" duration="190"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="spinning_wheel"/>
  </properties>
  <image width="44" height="40" source="../../data/sprites/dyeworks/props/spinning_wheel.png"/>
  <animation>
   <frame tileid="9" duration="110"/>
   <frame tileid="20" duration="110"/>
   <frame tileid="21" duration="110"/>
   <frame tileid="22" duration="110"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="wall_rose_cloth"/>
  </properties>
  <image width="36" height="112" source="../../data/sprites/dyeworks/props/wall_rose_cloth.png"/>
  <animation>
   <frame tileid="10" duration="210"/>
   <frame tileid="23" duration="210"/>
   <frame tileid="24" duration="210"/>
   <frame tileid="25" duration="210"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="wall_teal_cloth"/>
  </properties>
  <image width="36" height="80" source="../../data/sprites/dyeworks/props/wall_teal_cloth.png"/>
  <animation>
   <frame tileid="11" duration="190"/>
   <frame tileid="26" duration="190"/>
   <frame tileid="27" duration="190"/>
   <frame tileid="28" duration="190"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="wall_plum_cloth"/>
  </properties>
  <image width="36" height="144" source="../../data/sprites/dyeworks/props/wall_plum_cloth.png"/>
  <animation>
   <frame tileid="12" duration="230"/>
   <frame tileid="29" duration="230"/>
   <frame tileid="30" duration="230"/>
   <frame tileid="31" duration="230"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="288" height="240" source="../../data/sprites/dyeworks/props/landmark.png"/>
  <animation>
   <frame tileid="13" duration="170"/>
   <frame tileid="32" duration="170"/>
   <frame tileid="33" duration="170"/>
   <frame tileid="34" duration="170"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="vat_frame2"/>
  </properties>
  <image width="48" height="60" source="../../data/sprites/dyeworks/props/vat_frame2.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="vat_frame3"/>
  </properties>
  <image width="48" height="60" source="../../data/sprites/dyeworks/props/vat_frame3.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="vat_frame4"/>
  </properties>
  <image width="48" height="60" source="../../data/sprites/dyeworks/props/vat_frame4.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="drying_frame_frame2"/>
  </properties>
  <image width="88" height="96" source="../../data/sprites/dyeworks/props/drying_frame_frame2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="drying_frame_frame3"/>
  </properties>
  <image width="88" height="96" source="../../data/sprites/dyeworks/props/drying_frame_frame3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="drying_frame_frame4"/>
  </properties>
  <image width="88" height="96" source="../../data/sprites/dyeworks/props/drying_frame_frame4.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="spinning_wheel_frame2"/>
  </properties>
  <image width="44" height="40" source="../../data/sprites/dyeworks/props/spinning_wheel_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="spinning_wheel_frame3"/>
  </properties>
  <image width="44" height="40" source="../../data/sprites/dyeworks/props/spinning_wheel_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="spinning_wheel_frame4"/>
  </properties>
  <image width="44" height="40" source="../../data/sprites/dyeworks/props/spinning_wheel_frame4.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="wall_rose_cloth_frame2"/>
  </properties>
  <image width="36" height="112" source="../../data/sprites/dyeworks/props/wall_rose_cloth_frame2.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="wall_rose_cloth_frame3"/>
  </properties>
  <image width="36" height="112" source="../../data/sprites/dyeworks/props/wall_rose_cloth_frame3.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="wall_rose_cloth_frame4"/>
  </properties>
  <image width="36" height="112" source="../../data/sprites/dyeworks/props/wall_rose_cloth_frame4.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="wall_teal_cloth_frame2"/>
  </properties>
  <image width="36" height="80" source="../../data/sprites/dyeworks/props/wall_teal_cloth_frame2.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="wall_teal_cloth_frame3"/>
  </properties>
  <image width="36" height="80" source="../../data/sprites/dyeworks/props/wall_teal_cloth_frame3.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="wall_teal_cloth_frame4"/>
  </properties>
  <image width="36" height="80" source="../../data/sprites/dyeworks/props/wall_teal_cloth_frame4.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="wall_plum_cloth_frame2"/>
  </properties>
  <image width="36" height="144" source="../../data/sprites/dyeworks/props/wall_plum_cloth_frame2.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="wall_plum_cloth_frame3"/>
  </properties>
  <image width="36" height="144" source="../../data/sprites/dyeworks/props/wall_plum_cloth_frame3.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="wall_plum_cloth_frame4"/>
  </properties>
  <image width="36" height="144" source="../../data/sprites/dyeworks/props/wall_plum_cloth_frame4.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="288" height="240" source="../../data/sprites/dyeworks/props/landmark_frame2.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="288" height="240" source="../../data/sprites/dyeworks/props/landmark_frame3.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="288" height="240" source="../../data/sprites/dyeworks/props/landmark_frame4.png"/>
 </tile>
</tileset>
