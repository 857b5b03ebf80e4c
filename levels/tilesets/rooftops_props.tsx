<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="rooftops_props" tilewidth="176" tileheight="248" tilecount="32" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="water_tower"/>
  </properties>
  <image width="56" height="96" source="../../data/sprites/rooftops/props/water_tower.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="chimney_stack"/>
  </properties>
  <image width="32" height="56" source="../../data/sprites/rooftops/props/chimney_stack.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="cupola"/>
  </properties>
  <image width="48" height="80" source="../../data/sprites/rooftops/props/cupola.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="gargoyle"/>
  </properties>
  <image width="40" height="48" source="../../data/sprites/rooftops/props/gargoyle.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="aerial"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/rooftops/props/aerial.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="stair_door"/>
  </properties>
  <image width="48" height="56" source="../../data/sprites/rooftops/props/stair_door.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="vent_cowl"/>
  </properties>
  <image width="24" height="32" source="../../data/sprites/rooftops/props/vent_cowl.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="pigeon_loft"/>
  </properties>
  <image width="32" height="56" source="../../data/sprites/rooftops/props/pigeon_loft.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="potted_bay"/>
  </properties>
  <image width="24" height="32" source="../../data/sprites/rooftops/props/potted_bay.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="telescope"/>
  </properties>
  <image width="32" height="32" source="../../data/sprites/rooftops/props/telescope.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="skylight"/>
  </properties>
  <image width="40" height="24" source="../../data/sprites/rooftops/props/skylight.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="stovepipe"/>
  </properties>
  <image width="40" height="56" source="../../data/sprites/rooftops/props/stovepipe.png"/>
  <animation>
   <frame tileid="11" duration="170"/>
   <frame tileid="17" duration="170"/>
   <frame tileid="18" duration="170"/>
   <frame tileid="19" duration="170"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="street_lamp"/>
  </properties>
  <image width="24" height="64" source="../../data/sprites/rooftops/props/street_lamp.png"/>
  <animation>
   <frame tileid="12" duration="150"/>
   <frame tileid="20" duration="150"/>
   <frame tileid="21" duration="150"/>
   <frame tileid="22" duration="150"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="neon_sign"/>
  </properties>
  <image width="24" height="72" source="../../data/sprites/rooftops/props/neon_sign.png"/>
  <animation>
   <frame tileid="13" duration="420"/>
   <frame tileid="23" duration="420"/>
   <frame tileid="24" duration="420"/>
   <frame tileid="25" duration="420"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="washing_line"/>
  </properties>
  <image width="72" height="48" source="../../data/sprites/rooftops/props/washing_line.png"/>
  <animation>
   <frame tileid="14" duration="120"/>
   <frame tileid="26" duration="120"/>
   <frame tileid="27" duration="120"/>
   <frame tileid="28" duration="120"/>
  </animation>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="weathervane"/>
  </properties>
  <image width="24" height="48" source="../../data/sprites/rooftops/props/weathervane.png"/>
  <animation>
   <frame tileid="15" duration="190"/>
   <frame tileid="29" duration="190"/>
   <frame tileid="30" duration="190"/>
   <frame tileid="31" duration="190"/>
  </animation>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="176" height="248" source="../../data/sprites/rooftops/props/landmark.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="stovepipe_frame2"/>
  </properties>
  <image width="40" height="56" source="../../data/sprites/rooftops/props/stovepipe_frame2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="stovepipe_frame3"/>
  </properties>
  <image width="40" height="56" source="../../data/sprites/rooftops/props/stovepipe_frame3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="stovepipe_frame4"/>
  </properties>
  <image width="40" height="56" source="../../data/sprites/rooftops/props/stovepipe_frame4.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="street_lamp_frame2"/>
  </properties>
  <image width="24" height="64" source="../../data/sprites/rooftops/props/street_lamp_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="street_lamp_frame3"/>
  </properties>
  <image width="24" height="64" source="../../data/sprites/rooftops/props/street_lamp_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="street_lamp_frame4"/>
  </properties>
  <image width="24" height="64" source="../../data/sprites/rooftops/props/street_lamp_frame4.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="neon_sign_frame2"/>
  </properties>
  <image width="24" height="72" source="../../data/sprites/rooftops/props/neon_sign_frame2.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="neon_sign_frame3"/>
  </properties>
  <image width="24" height="72" source="../../data/sprites/rooftops/props/neon_sign_frame3.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="neon_sign_frame4"/>
  </properties>
  <image width="24" height="72" source="../../data/sprites/rooftops/props/neon_sign_frame4.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="washing_line_frame2"/>
  </properties>
  <image width="72" height="48" source="../../data/sprites/rooftops/props/washing_line_frame2.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="washing_line_frame3"/>
  </properties>
  <image width="72" height="48" source="../../data/sprites/rooftops/props/washing_line_frame3.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="washing_line_frame4"/>
  </properties>
  <image width="72" height="48" source="../../data/sprites/rooftops/props/washing_line_frame4.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="weathervane_frame2"/>
  </properties>
  <image width="24" height="48" source="../../data/sprites/rooftops/props/weathervane_frame2.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="weathervane_frame3"/>
  </properties>
  <image width="24" height="48" source="../../data/sprites/rooftops/props/weathervane_frame3.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="weathervane_frame4"/>
  </properties>
  <image width="24" height="48" source="../../data/sprites/rooftops/props/weathervane_frame4.png"/>
 </tile>
</tileset>
