<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="shaft_props" tilewidth="272" tileheight="256" tilecount="32" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="barrel"/>
  </properties>
  <image width="22" height="26" source="../../data/sprites/shaft/props/barrel.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="windlass"/>
  </properties>
  <image width="52" height="48" source="../../data/sprites/shaft/props/windlass.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="kibble"/>
  </properties>
  <image width="28" height="72" source="../../data/sprites/shaft/props/kibble.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="boiler"/>
  </properties>
  <image width="52" height="68" source="../../data/sprites/shaft/props/boiler.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="signal_bell"/>
  </properties>
  <image width="32" height="52" source="../../data/sprites/shaft/props/signal_bell.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="ferns"/>
  </properties>
  <image width="40" height="26" source="../../data/sprites/shaft/props/ferns.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="rope_coil"/>
  </properties>
  <image width="28" height="14" source="../../data/sprites/shaft/props/rope_coil.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="bush"/>
  </properties>
  <image width="52" height="32" source="../../data/sprites/shaft/props/bush.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="lamp_post"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/shaft/props/lamp_post.png"/>
  <animation>
   <frame tileid="8" duration="140"/>
   <frame tileid="14" duration="140"/>
   <frame tileid="15" duration="140"/>
   <frame tileid="16" duration="140"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="spout"/>
  </properties>
  <image width="44" height="56" source="../../data/sprites/shaft/props/spout.png"/>
  <animation>
   <frame tileid="9" duration="90"/>
   <frame tileid="17" duration="90"/>
   <frame tileid="18" duration="90"/>
   <frame tileid="19" duration="90"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="waterfall"/>
  </properties>
  <image width="12" height="96" source="../../data/sprites/shaft/props/waterfall.png"/>
  <animation>
   <frame tileid="10" duration="80"/>
   <frame tileid="20" duration="80"/>
   <frame tileid="21" duration="80"/>
   <frame tileid="22" duration="80"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="water_wheel"/>
  </properties>
  <image width="72" height="72" source="../../data/sprites/shaft/props/water_wheel.png"/>
  <animation>
   <frame tileid="11" duration="130"/>
   <frame tileid="23" duration="130"/>
   <frame tileid="24" duration="130"/>
   <frame tileid="25" duration="130"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="canary"/>
  </properties>
  <image width="24" height="44" source="../../data/sprites/shaft/props/canary.png"/>
  <animation>
   <frame tileid="12" duration="260"/>
   <frame tileid="26" duration="260"/>
   <frame tileid="27" duration="260"/>
   <frame tileid="28" duration="260"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="272" height="256" source="../../data/sprites/shaft/props/landmark.png"/>
  <animation>
   <frame tileid="13" duration="130"/>
   <frame tileid="29" duration="130"/>
   <frame tileid="30" duration="130"/>
   <frame tileid="31" duration="130"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame2"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/shaft/props/lamp_post_frame2.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame3"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/shaft/props/lamp_post_frame3.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame4"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/shaft/props/lamp_post_frame4.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="spout_frame2"/>
  </properties>
  <image width="44" height="56" source="../../data/sprites/shaft/props/spout_frame2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="spout_frame3"/>
  </properties>
  <image width="44" height="56" source="../../data/sprites/shaft/props/spout_frame3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="spout_frame4"/>
  </properties>
  <image width="44" height="56" source="../../data/sprites/shaft/props/spout_frame4.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="waterfall_frame2"/>
  </properties>
  <image width="12" height="96" source="../../data/sprites/shaft/props/waterfall_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="waterfall_frame3"/>
  </properties>
  <image width="12" height="96" source="../../data/sprites/shaft/props/waterfall_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="waterfall_frame4"/>
  </properties>
  <image width="12" height="96" source="../../data/sprites/shaft/props/waterfall_frame4.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="water_wheel_frame2"/>
  </properties>
  <image width="72" height="72" source="../../data/sprites/shaft/props/water_wheel_frame2.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="water_wheel_frame3"/>
  </properties>
  <image width="72" height="72" source="../../data/sprites/shaft/props/water_wheel_frame3.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="water_wheel_frame4"/>
  </properties>
  <image width="72" height="72" source="../../data/sprites/shaft/props/water_wheel_frame4.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="canary_frame2"/>
  </properties>
  <image width="24" height="44" source="../../data/sprites/shaft/props/canary_frame2.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="canary_frame3"/>
  </properties>
  <image width="24" height="44" source="../../data/sprites/shaft/props/canary_frame3.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="canary_frame4"/>
  </properties>
  <image width="24" height="44" source="../../data/sprites/shaft/props/canary_frame4.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="272" height="256" source="../../data/sprites/shaft/props/landmark_frame2.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="272" height="256" source="../../data/sprites/shaft/props/landmark_frame3.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="272" height="256" source="../../data/sprites/shaft/props/landmark_frame4.png"/>
 </tile>
</tileset>
