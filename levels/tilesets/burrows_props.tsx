<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="burrows_props" tilewidth="272" tileheight="256" tilecount="24" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="tall_blewit"/>
  </properties>
  <image width="60" height="72" source="../../data/sprites/burrows/props/tall_blewit.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="ink_caps"/>
  </properties>
  <image width="32" height="40" source="../../data/sprites/burrows/props/ink_caps.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="mushroom_bed"/>
  </properties>
  <image width="60" height="24" source="../../data/sprites/burrows/props/mushroom_bed.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="oyster_log"/>
  </properties>
  <image width="40" height="48" source="../../data/sprites/burrows/props/oyster_log.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="basket"/>
  </properties>
  <image width="28" height="26" source="../../data/sprites/burrows/props/basket.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="barrow"/>
  </properties>
  <image width="44" height="28" source="../../data/sprites/burrows/props/barrow.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="watering_can"/>
  </properties>
  <image width="30" height="20" source="../../data/sprites/burrows/props/watering_can.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="hanging_roots"/>
  </properties>
  <image width="56" height="72" source="../../data/sprites/burrows/props/hanging_roots.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="cottage"/>
  </properties>
  <image width="96" height="88" source="../../data/sprites/burrows/props/cottage.png"/>
  <animation>
   <frame tileid="8" duration="240"/>
   <frame tileid="12" duration="240"/>
   <frame tileid="13" duration="240"/>
   <frame tileid="14" duration="240"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="washing"/>
  </properties>
  <image width="72" height="40" source="../../data/sprites/burrows/props/washing.png"/>
  <animation>
   <frame tileid="9" duration="260"/>
   <frame tileid="15" duration="260"/>
   <frame tileid="16" duration="260"/>
   <frame tileid="17" duration="260"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="lamp_post"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/burrows/props/lamp_post.png"/>
  <animation>
   <frame tileid="10" duration="140"/>
   <frame tileid="18" duration="140"/>
   <frame tileid="19" duration="140"/>
   <frame tileid="20" duration="140"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="272" height="256" source="../../data/sprites/burrows/props/landmark.png"/>
  <animation>
   <frame tileid="11" duration="220"/>
   <frame tileid="21" duration="220"/>
   <frame tileid="22" duration="220"/>
   <frame tileid="23" duration="220"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="cottage_frame2"/>
  </properties>
  <image width="96" height="88" source="../../data/sprites/burrows/props/cottage_frame2.png"/>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="cottage_frame3"/>
  </properties>
  <image width="96" height="88" source="../../data/sprites/burrows/props/cottage_frame3.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="cottage_frame4"/>
  </properties>
  <image width="96" height="88" source="../../data/sprites/burrows/props/cottage_frame4.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="washing_frame2"/>
  </properties>
  <image width="72" height="40" source="../../data/sprites/burrows/props/washing_frame2.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="washing_frame3"/>
  </properties>
  <image width="72" height="40" source="../../data/sprites/burrows/props/washing_frame3.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="washing_frame4"/>
  </properties>
  <image width="72" height="40" source="../../data/sprites/burrows/props/washing_frame4.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame2"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/burrows/props/lamp_post_frame2.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame3"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/burrows/props/lamp_post_frame3.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame4"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/burrows/props/lamp_post_frame4.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="272" height="256" source="../../data/sprites/burrows/props/landmark_frame2.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="272" height="256" source="../../data/sprites/burrows/props/landmark_frame3.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="272" height="256" source="../../data/sprites/burrows/props/landmark_frame4.png"/>
 </tile>
</tileset>
