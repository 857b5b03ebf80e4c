<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="chimneys_props" tilewidth="368" tileheight="240" tilecount="29" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="brick_mouth"/>
  </properties>
  <image width="48" height="32" source="../../data/sprites/chimneys/props/brick_mouth.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="iron_mouth"/>
  </properties>
  <image width="32" height="32" source="../../data/sprites/chimneys/props/iron_mouth.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="wide_mouth"/>
  </properties>
  <image width="64" height="32" source="../../data/sprites/chimneys/props/wide_mouth.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="pots"/>
  </properties>
  <image width="44" height="44" source="../../data/sprites/chimneys/props/pots.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="derrick"/>
  </properties>
  <image width="80" height="96" source="../../data/sprites/chimneys/props/derrick.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="bollard"/>
  </properties>
  <image width="36" height="20" source="../../data/sprites/chimneys/props/bollard.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="mail_sacks"/>
  </properties>
  <image width="36" height="28" source="../../data/sprites/chimneys/props/mail_sacks.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="wall_pipes"/>
  </properties>
  <image width="80" height="80" source="../../data/sprites/chimneys/props/wall_pipes.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="vent_cowl"/>
  </properties>
  <image width="24" height="32" source="../../data/sprites/chimneys/props/vent_cowl.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="whistle"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/chimneys/props/whistle.png"/>
  <animation>
   <frame tileid="9" duration="130"/>
   <frame tileid="14" duration="130"/>
   <frame tileid="15" duration="130"/>
   <frame tileid="16" duration="130"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="dock_lamp"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/chimneys/props/dock_lamp.png"/>
  <animation>
   <frame tileid="10" duration="170"/>
   <frame tileid="17" duration="170"/>
   <frame tileid="18" duration="170"/>
   <frame tileid="19" duration="170"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="windsock"/>
  </properties>
  <image width="40" height="56" source="../../data/sprites/chimneys/props/windsock.png"/>
  <animation>
   <frame tileid="11" duration="120"/>
   <frame tileid="20" duration="120"/>
   <frame tileid="21" duration="120"/>
   <frame tileid="22" duration="120"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="wall_fan"/>
  </properties>
  <image width="48" height="48" source="../../data/sprites/chimneys/props/wall_fan.png"/>
  <animation>
   <frame tileid="12" duration="90"/>
   <frame tileid="23" duration="90"/>
   <frame tileid="24" duration="90"/>
   <frame tileid="25" duration="90"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="368" height="240" source="../../data/sprites/chimneys/props/landmark.png"/>
  <animation>
   <frame tileid="13" duration="90"/>
   <frame tileid="26" duration="90"/>
   <frame tileid="27" duration="90"/>
   <frame tileid="28" duration="90"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="whistle_frame2"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/chimneys/props/whistle_frame2.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="whistle_frame3"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/chimneys/props/whistle_frame3.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="whistle_frame4"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/chimneys/props/whistle_frame4.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="dock_lamp_frame2"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/chimneys/props/dock_lamp_frame2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="dock_lamp_frame3"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/chimneys/props/dock_lamp_frame3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="dock_lamp_frame4"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/chimneys/props/dock_lamp_frame4.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="windsock_frame2"/>
  </properties>
  <image width="40" height="56" source="../../data/sprites/chimneys/props/windsock_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="windsock_frame3"/>
  </properties>
  <image width="40" height="56" source="../../data/sprites/chimneys/props/windsock_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="windsock_frame4"/>
  </properties>
  <image width="40" height="56" source="../../data/sprites/chimneys/props/windsock_frame4.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="wall_fan_frame2"/>
  </properties>
  <image width="48" height="48" source="../../data/sprites/chimneys/props/wall_fan_frame2.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="wall_fan_frame3"/>
  </properties>
  <image width="48" height="48" source="../../data/sprites/chimneys/props/wall_fan_frame3.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="wall_fan_frame4"/>
  </properties>
  <image width="48" height="48" source="../../data/sprites/chimneys/props/wall_fan_frame4.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="368" height="240" source="../../data/sprites/chimneys/props/landmark_frame2.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="368" height="240" source="../../data/sprites/chimneys/props/landmark_frame3.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="368" height="240" source="../../data/sprites/chimneys/props/landmark_frame4.png"/>
 </tile>
</tileset>
