<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="quarry_props" tilewidth="336" tileheight="224" tilecount="26" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="track"/>
  </properties>
  <image width="64" height="16" source="../../data/sprites/quarry/props/track.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="trestle"/>
  </properties>
  <image width="64" height="64" source="../../data/sprites/quarry/props/trestle.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="buffers"/>
  </properties>
  <image width="44" height="44" source="../../data/sprites/quarry/props/buffers.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="tall_fir"/>
  </properties>
  <image width="67" height="104" source="../../data/sprites/quarry/props/tall_fir.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="young_fir"/>
  </properties>
  <image width="32" height="48" source="../../data/sprites/quarry/props/young_fir.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="derrick"/>
  </properties>
  <image width="84" height="100" source="../../data/sprites/quarry/props/derrick.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="snow_fox"/>
  </properties>
  <image width="36" height="40" source="../../data/sprites/quarry/props/snow_fox.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="rocks"/>
  </properties>
  <image width="44" height="26" source="../../data/sprites/quarry/props/rocks.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="barrow"/>
  </properties>
  <image width="44" height="28" source="../../data/sprites/quarry/props/barrow.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="snow_fence"/>
  </properties>
  <image width="52" height="26" source="../../data/sprites/quarry/props/snow_fence.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="hut"/>
  </properties>
  <image width="72" height="92" source="../../data/sprites/quarry/props/hut.png"/>
  <animation>
   <frame tileid="10" duration="220"/>
   <frame tileid="14" duration="220"/>
   <frame tileid="15" duration="220"/>
   <frame tileid="16" duration="220"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="windsock"/>
  </properties>
  <image width="32" height="52" source="../../data/sprites/quarry/props/windsock.png"/>
  <animation>
   <frame tileid="11" duration="130"/>
   <frame tileid="17" duration="130"/>
   <frame tileid="18" duration="130"/>
   <frame tileid="19" duration="130"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="lamp_post"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/quarry/props/lamp_post.png"/>
  <animation>
   <frame tileid="12" duration="140"/>
   <frame tileid="20" duration="140"/>
   <frame tileid="21" duration="140"/>
   <frame tileid="22" duration="140"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="336" height="224" source="../../data/sprites/quarry/props/landmark.png"/>
  <animation>
   <frame tileid="13" duration="200"/>
   <frame tileid="23" duration="200"/>
   <frame tileid="24" duration="200"/>
   <frame tileid="25" duration="200"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="hut_frame2"/>
  </properties>
  <image width="72" height="92" source="../../data/sprites/quarry/props/hut_frame2.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="hut_frame3"/>
  </properties>
  <image width="72" height="92" source="../../data/sprites/quarry/props/hut_frame3.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="hut_frame4"/>
  </properties>
  <image width="72" height="92" source="../../data/sprites/quarry/props/hut_frame4.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="windsock_frame2"/>
  </properties>
  <image width="32" height="52" source="../../data/sprites/quarry/props/windsock_frame2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="windsock_frame3"/>
  </properties>
  <image width="32" height="52" source="../../data/sprites/quarry/props/windsock_frame3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="windsock_frame4"/>
  </properties>
  <image width="32" height="52" source="../../data/sprites/quarry/props/windsock_frame4.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame2"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/quarry/props/lamp_post_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame3"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/quarry/props/lamp_post_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame4"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/quarry/props/lamp_post_frame4.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="336" height="224" source="../../data/sprites/quarry/props/landmark_frame2.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="336" height="224" source="../../data/sprites/quarry/props/landmark_frame3.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="336" height="224" source="../../data/sprites/quarry/props/landmark_frame4.png"/>
 </tile>
</tileset>
