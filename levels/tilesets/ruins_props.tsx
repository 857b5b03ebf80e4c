<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ruins_props" tilewidth="272" tileheight="248" tilecount="26" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="oak"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/ruins/props/oak.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="wisteria"/>
  </properties>
  <image width="64" height="72" source="../../data/sprites/ruins/props/wisteria.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="cypress"/>
  </properties>
  <image width="24" height="72" source="../../data/sprites/ruins/props/cypress.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="ruined_arch"/>
  </properties>
  <image width="80" height="80" source="../../data/sprites/ruins/props/ruined_arch.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="column"/>
  </properties>
  <image width="24" height="64" source="../../data/sprites/ruins/props/column.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="column_stump"/>
  </properties>
  <image width="24" height="32" source="../../data/sprites/ruins/props/column_stump.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="fox_statue"/>
  </properties>
  <image width="44" height="68" source="../../data/sprites/ruins/props/fox_statue.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="obelisk"/>
  </properties>
  <image width="24" height="56" source="../../data/sprites/ruins/props/obelisk.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="ruined_wall"/>
  </properties>
  <image width="56" height="56" source="../../data/sprites/ruins/props/ruined_wall.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="bush"/>
  </properties>
  <image width="40" height="24" source="../../data/sprites/ruins/props/bush.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="fern"/>
  </properties>
  <image width="32" height="20" source="../../data/sprites/ruins/props/fern.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="flowers"/>
  </properties>
  <image width="24" height="16" source="../../data/sprites/ruins/props/flowers.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="urn"/>
  </properties>
  <image width="16" height="24" source="../../data/sprites/ruins/props/urn.png"/>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="stone_lantern"/>
  </properties>
  <image width="24" height="40" source="../../data/sprites/ruins/props/stone_lantern.png"/>
  <animation>
   <frame tileid="13" duration="140"/>
   <frame tileid="17" duration="140"/>
   <frame tileid="18" duration="140"/>
   <frame tileid="19" duration="140"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="banner"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/ruins/props/banner.png"/>
  <animation>
   <frame tileid="14" duration="180"/>
   <frame tileid="20" duration="180"/>
   <frame tileid="21" duration="180"/>
   <frame tileid="22" duration="180"/>
  </animation>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="tall_grass"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/ruins/props/tall_grass.png"/>
  <animation>
   <frame tileid="15" duration="260"/>
   <frame tileid="23" duration="260"/>
   <frame tileid="24" duration="260"/>
   <frame tileid="25" duration="260"/>
  </animation>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="272" height="248" source="../../data/sprites/ruins/props/landmark.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="stone_lantern_frame2"/>
  </properties>
  <image width="24" height="40" source="../../data/sprites/ruins/props/stone_lantern_frame2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="stone_lantern_frame3"/>
  </properties>
  <image width="24" height="40" source="../../data/sprites/ruins/props/stone_lantern_frame3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="stone_lantern_frame4"/>
  </properties>
  <image width="24" height="40" source="../../data/sprites/ruins/props/stone_lantern_frame4.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="banner_frame2"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/ruins/props/banner_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="banner_frame3"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/ruins/props/banner_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="banner_frame4"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/ruins/props/banner_frame4.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="tall_grass_frame2"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/ruins/props/tall_grass_frame2.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="tall_grass_frame3"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/ruins/props/tall_grass_frame3.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="tall_grass_frame4"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/ruins/props/tall_grass_frame4.png"/>
 </tile>
</tileset>
