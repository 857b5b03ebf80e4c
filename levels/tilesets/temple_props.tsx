<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="temple_props" tilewidth="360" tileheight="252" tilecount="28" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="palm"/>
  </properties>
  <image width="88" height="116" source="../../data/sprites/temple/props/palm.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="banana"/>
  </properties>
  <image width="72" height="68" source="../../data/sprites/temple/props/banana.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="bamboo"/>
  </properties>
  <image width="44" height="88" source="../../data/sprites/temple/props/bamboo.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="orchids"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/temple/props/orchids.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="stela"/>
  </properties>
  <image width="28" height="64" source="../../data/sprites/temple/props/stela.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="totem"/>
  </properties>
  <image width="44" height="108" source="../../data/sprites/temple/props/totem.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="hanging_lianas"/>
  </properties>
  <image width="64" height="64" source="../../data/sprites/temple/props/hanging_lianas.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="elephant_ears"/>
  </properties>
  <image width="40" height="30" source="../../data/sprites/temple/props/elephant_ears.png"/>
  <animation>
   <frame tileid="7" duration="200"/>
   <frame tileid="12" duration="200"/>
   <frame tileid="13" duration="200"/>
   <frame tileid="14" duration="200"/>
  </animation>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="frog_spout"/>
  </properties>
  <image width="40" height="52" source="../../data/sprites/temple/props/frog_spout.png"/>
  <animation>
   <frame tileid="8" duration="100"/>
   <frame tileid="15" duration="100"/>
   <frame tileid="16" duration="100"/>
   <frame tileid="17" duration="100"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="spirit_lamp"/>
  </properties>
  <image width="24" height="48" source="../../data/sprites/temple/props/spirit_lamp.png"/>
  <animation>
   <frame tileid="9" duration="120"/>
   <frame tileid="18" duration="120"/>
   <frame tileid="19" duration="120"/>
   <frame tileid="20" duration="120"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="fern"/>
  </properties>
  <image width="32" height="20" source="../../data/sprites/temple/props/fern.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="360" height="252" source="../../data/sprites/temple/props/landmark.png"/>
  <animation>
   <frame tileid="11" duration="380"/>
   <frame tileid="21" duration="380"/>
   <frame tileid="22" duration="380"/>
   <frame tileid="23" duration="380"/>
   <frame tileid="24" duration="380"/>
   <frame tileid="25" duration="380"/>
   <frame tileid="26" duration="380"/>
   <frame tileid="27" duration="380"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="elephant_ears_frame2"/>
  </properties>
  <image width="40" height="30" source="../../data/sprites/temple/props/elephant_ears_frame2.png"/>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="elephant_ears_frame3"/>
  </properties>
  <image width="40" height="30" source="../../data/sprites/temple/props/elephant_ears_frame3.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="elephant_ears_frame4"/>
  </properties>
  <image width="40" height="30" source="../../data/sprites/temple/props/elephant_ears_frame4.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="frog_spout_frame2"/>
  </properties>
  <image width="40" height="52" source="../../data/sprites/temple/props/frog_spout_frame2.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="frog_spout_frame3"/>
  </properties>
  <image width="40" height="52" source="../../data/sprites/temple/props/frog_spout_frame3.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="frog_spout_frame4"/>
  </properties>
  <image width="40" height="52" source="../../data/sprites/temple/props/frog_spout_frame4.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="spirit_lamp_frame2"/>
  </properties>
  <image width="24" height="48" source="../../data/sprites/temple/props/spirit_lamp_frame2.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="spirit_lamp_frame3"/>
  </properties>
  <image width="24" height="48" source="../../data/sprites/temple/props/spirit_lamp_frame3.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="spirit_lamp_frame4"/>
  </properties>
  <image width="24" height="48" source="../../data/sprites/temple/props/spirit_lamp_frame4.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="360" height="252" source="../../data/sprites/temple/props/landmark_frame2.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="360" height="252" source="../../data/sprites/temple/props/landmark_frame3.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="360" height="252" source="../../data/sprites/temple/props/landmark_frame4.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="landmark_frame5"/>
  </properties>
  <image width="360" height="252" source="../../data/sprites/temple/props/landmark_frame5.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="landmark_frame6"/>
  </properties>
  <image width="360" height="252" source="../../data/sprites/temple/props/landmark_frame6.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="landmark_frame7"/>
  </properties>
  <image width="360" height="252" source="../../data/sprites/temple/props/landmark_frame7.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="landmark_frame8"/>
  </properties>
  <image width="360" height="252" source="../../data/sprites/temple/props/landmark_frame8.png"/>
 </tile>
</tileset>
