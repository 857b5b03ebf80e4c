<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terraces_props" tilewidth="392" tileheight="216" tilecount="25" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="maple"/>
  </properties>
  <image width="108" height="96" source="../../data/sprites/terraces/props/maple.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="poplar"/>
  </properties>
  <image width="50" height="108" source="../../data/sprites/terraces/props/poplar.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="sumac"/>
  </properties>
  <image width="40" height="22" source="../../data/sprites/terraces/props/sumac.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="hoodoo"/>
  </properties>
  <image width="40" height="84" source="../../data/sprites/terraces/props/hoodoo.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="sheaf"/>
  </properties>
  <image width="24" height="30" source="../../data/sprites/terraces/props/sheaf.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="ram_column"/>
  </properties>
  <image width="44" height="88" source="../../data/sprites/terraces/props/ram_column.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="mask_stone"/>
  </properties>
  <image width="28" height="36" source="../../data/sprites/terraces/props/mask_stone.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="grapevine"/>
  </properties>
  <image width="60" height="40" source="../../data/sprites/terraces/props/grapevine.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="pampas"/>
  </properties>
  <image width="44" height="44" source="../../data/sprites/terraces/props/pampas.png"/>
  <animation>
   <frame tileid="8" duration="130"/>
   <frame tileid="13" duration="130"/>
   <frame tileid="14" duration="130"/>
   <frame tileid="15" duration="130"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="pennant"/>
  </properties>
  <image width="44" height="68" source="../../data/sprites/terraces/props/pennant.png"/>
  <animation>
   <frame tileid="9" duration="90"/>
   <frame tileid="16" duration="90"/>
   <frame tileid="17" duration="90"/>
   <frame tileid="18" duration="90"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="tall_grass"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/terraces/props/tall_grass.png"/>
  <animation>
   <frame tileid="10" duration="120"/>
   <frame tileid="19" duration="120"/>
   <frame tileid="20" duration="120"/>
   <frame tileid="21" duration="120"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="column_stump"/>
  </properties>
  <image width="24" height="32" source="../../data/sprites/terraces/props/column_stump.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="392" height="216" source="../../data/sprites/terraces/props/landmark.png"/>
  <animation>
   <frame tileid="12" duration="110"/>
   <frame tileid="22" duration="110"/>
   <frame tileid="23" duration="110"/>
   <frame tileid="24" duration="110"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="pampas_frame2"/>
  </properties>
  <image width="44" height="44" source="../../data/sprites/terraces/props/pampas_frame2.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="pampas_frame3"/>
  </properties>
  <image width="44" height="44" source="../../data/sprites/terraces/props/pampas_frame3.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="pampas_frame4"/>
  </properties>
  <image width="44" height="44" source="../../data/sprites/terraces/props/pampas_frame4.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="pennant_frame2"/>
  </properties>
  <image width="44" height="68" source="../../data/sprites/terraces/props/pennant_frame2.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="pennant_frame3"/>
  </properties>
  <image width="44" height="68" source="../../data/sprites/terraces/props/pennant_frame3.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="pennant_frame4"/>
  </properties>
  <image width="44" height="68" source="../../data/sprites/terraces/props/pennant_frame4.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="tall_grass_frame2"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/terraces/props/tall_grass_frame2.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="tall_grass_frame3"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/terraces/props/tall_grass_frame3.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="tall_grass_frame4"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/terraces/props/tall_grass_frame4.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="392" height="216" source="../../data/sprites/terraces/props/landmark_frame2.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="392" height="216" source="../../data/sprites/terraces/props/landmark_frame3.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="392" height="216" source="../../data/sprites/terraces/props/landmark_frame4.png"/>
 </tile>
</tileset>
