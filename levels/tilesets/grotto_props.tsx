<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="grotto_props" tilewidth="272" tileheight="212" tilecount="28" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="glow_fern"/>
  </properties>
  <image width="44" height="30" source="../../data/sprites/grotto/props/glow_fern.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="tree_fern"/>
  </properties>
  <image width="76" height="88" source="../../data/sprites/grotto/props/tree_fern.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="small_geode"/>
  </properties>
  <image width="52" height="46" source="../../data/sprites/grotto/props/small_geode.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="rose_quartz"/>
  </properties>
  <image width="36" height="40" source="../../data/sprites/grotto/props/rose_quartz.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="dripstone"/>
  </properties>
  <image width="40" height="64" source="../../data/sprites/grotto/props/dripstone.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="boat"/>
  </properties>
  <image width="84" height="48" source="../../data/sprites/grotto/props/boat.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="mooring_post"/>
  </properties>
  <image width="32" height="30" source="../../data/sprites/grotto/props/mooring_post.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="cairn"/>
  </properties>
  <image width="28" height="36" source="../../data/sprites/grotto/props/cairn.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="glow_worms"/>
  </properties>
  <image width="64" height="72" source="../../data/sprites/grotto/props/glow_worms.png"/>
  <animation>
   <frame tileid="8" duration="260"/>
   <frame tileid="13" duration="260"/>
   <frame tileid="14" duration="260"/>
   <frame tileid="15" duration="260"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="bell_flowers"/>
  </properties>
  <image width="48" height="52" source="../../data/sprites/grotto/props/bell_flowers.png"/>
  <animation>
   <frame tileid="9" duration="300"/>
   <frame tileid="16" duration="300"/>
   <frame tileid="17" duration="300"/>
   <frame tileid="18" duration="300"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="glow_reeds"/>
  </properties>
  <image width="36" height="40" source="../../data/sprites/grotto/props/glow_reeds.png"/>
  <animation>
   <frame tileid="10" duration="280"/>
   <frame tileid="19" duration="280"/>
   <frame tileid="20" duration="280"/>
   <frame tileid="21" duration="280"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="lamp_post"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/grotto/props/lamp_post.png"/>
  <animation>
   <frame tileid="11" duration="140"/>
   <frame tileid="22" duration="140"/>
   <frame tileid="23" duration="140"/>
   <frame tileid="24" duration="140"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="272" height="212" source="../../data/sprites/grotto/props/landmark.png"/>
  <animation>
   <frame tileid="12" duration="220"/>
   <frame tileid="25" duration="220"/>
   <frame tileid="26" duration="220"/>
   <frame tileid="27" duration="220"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="glow_worms_frame2"/>
  </properties>
  <image width="64" height="72" source="../../data/sprites/grotto/props/glow_worms_frame2.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="glow_worms_frame3"/>
  </properties>
  <image width="64" height="72" source="../../data/sprites/grotto/props/glow_worms_frame3.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="glow_worms_frame4"/>
  </properties>
  <image width="64" height="72" source="../../data/sprites/grotto/props/glow_worms_frame4.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="bell_flowers_frame2"/>
  </properties>
  <image width="48" height="52" source="../../data/sprites/grotto/props/bell_flowers_frame2.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="bell_flowers_frame3"/>
  </properties>
  <image width="48" height="52" source="../../data/sprites/grotto/props/bell_flowers_frame3.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="bell_flowers_frame4"/>
  </properties>
  <image width="48" height="52" source="../../data/sprites/grotto/props/bell_flowers_frame4.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="glow_reeds_frame2"/>
  </properties>
  <image width="36" height="40" source="../../data/sprites/grotto/props/glow_reeds_frame2.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="glow_reeds_frame3"/>
  </properties>
  <image width="36" height="40" source="../../data/sprites/grotto/props/glow_reeds_frame3.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="glow_reeds_frame4"/>
  </properties>
  <image width="36" height="40" source="../../data/sprites/grotto/props/glow_reeds_frame4.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame2"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/grotto/props/lamp_post_frame2.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame3"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/grotto/props/lamp_post_frame3.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame4"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/grotto/props/lamp_post_frame4.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="272" height="212" source="../../data/sprites/grotto/props/landmark_frame2.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="272" height="212" source="../../data/sprites/grotto/props/landmark_frame3.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="272" height="212" source="../../data/sprites/grotto/props/landmark_frame4.png"/>
 </tile>
</tileset>
