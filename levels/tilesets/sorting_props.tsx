<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="sorting_props" tilewidth="160" tileheight="288" tilecount="15" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="wall_window"/>
  </properties>
  <image width="160" height="288" source="../../data/sprites/sorting/props/wall_window.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="wall_pigeonholes"/>
  </properties>
  <image width="160" height="288" source="../../data/sprites/sorting/props/wall_pigeonholes.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="sacks"/>
  </properties>
  <image width="56" height="44" source="../../data/sprites/sorting/props/sacks.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="parcels"/>
  </properties>
  <image width="40" height="36" source="../../data/sprites/sorting/props/parcels.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="trolley"/>
  </properties>
  <image width="52" height="44" source="../../data/sprites/sorting/props/trolley.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="scales"/>
  </properties>
  <image width="36" height="56" source="../../data/sprites/sorting/props/scales.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="wheels"/>
  </properties>
  <image width="76" height="28" source="../../data/sprites/sorting/props/wheels.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="hung_sack"/>
  </properties>
  <image width="32" height="84" source="../../data/sprites/sorting/props/hung_sack.png"/>
  <animation>
   <frame tileid="7" duration="260"/>
   <frame tileid="9" duration="260"/>
   <frame tileid="10" duration="260"/>
   <frame tileid="11" duration="260"/>
  </animation>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="lamp"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="32" height="56" source="../../data/sprites/sorting/props/lamp.png"/>
  <animation>
   <frame tileid="8" duration="260"/>
   <frame tileid="12" duration="260"/>
   <frame tileid="13" duration="260"/>
   <frame tileid="14" duration="260"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="hung_sack_frame2"/>
  </properties>
  <image width="32" height="84" source="../../data/sprites/sorting/props/hung_sack_frame2.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="hung_sack_frame3"/>
  </properties>
  <image width="32" height="84" source="../../data/sprites/sorting/props/hung_sack_frame3.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="hung_sack_frame4"/>
  </properties>
  <image width="32" height="84" source="../../data/sprites/sorting/props/hung_sack_frame4.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="lamp_frame2"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="32" height="56" source="../../data/sprites/sorting/props/lamp_frame2.png"/>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="lamp_frame3"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="32" height="56" source="../../data/sprites/sorting/props/lamp_frame3.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="lamp_frame4"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="32" height="56" source="../../data/sprites/sorting/props/lamp_frame4.png"/>
 </tile>
</tileset>
