<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="crypt_props" tilewidth="253" tileheight="249" tilecount="22" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="candles"/>
  </properties>
  <image width="28" height="24" source="../../data/sprites/crypt/props/candles.png"/>
  <animation>
   <frame tileid="0" duration="130"/>
   <frame tileid="13" duration="130"/>
   <frame tileid="14" duration="130"/>
   <frame tileid="15" duration="130"/>
  </animation>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="candelabrum"/>
  </properties>
  <image width="32" height="56" source="../../data/sprites/crypt/props/candelabrum.png"/>
  <animation>
   <frame tileid="1" duration="130"/>
   <frame tileid="16" duration="130"/>
   <frame tileid="17" duration="130"/>
   <frame tileid="18" duration="130"/>
  </animation>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="hanging_lamp"/>
  </properties>
  <image width="24" height="56" source="../../data/sprites/crypt/props/hanging_lamp.png"/>
  <animation>
   <frame tileid="2" duration="120"/>
   <frame tileid="19" duration="120"/>
   <frame tileid="20" duration="120"/>
   <frame tileid="21" duration="120"/>
  </animation>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="sarcophagus"/>
  </properties>
  <image width="30" height="60" source="../../data/sprites/crypt/props/sarcophagus.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="headstone"/>
  </properties>
  <image width="22" height="28" source="../../data/sprites/crypt/props/headstone.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="pier"/>
  </properties>
  <image width="32" height="96" source="../../data/sprites/crypt/props/pier.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="amphorae"/>
  </properties>
  <image width="36" height="32" source="../../data/sprites/crypt/props/amphorae.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="hanging_roots"/>
  </properties>
  <image width="56" height="64" source="../../data/sprites/crypt/props/hanging_roots.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="hanging_cobweb"/>
  </properties>
  <image width="32" height="32" source="../../data/sprites/crypt/props/hanging_cobweb.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="ink_caps"/>
  </properties>
  <image width="22" height="16" source="../../data/sprites/crypt/props/ink_caps.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="fox_statue"/>
  </properties>
  <image width="44" height="68" source="../../data/sprites/crypt/props/fox_statue.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="urn"/>
  </properties>
  <image width="16" height="24" source="../../data/sprites/crypt/props/urn.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="253" height="249" source="../../data/sprites/crypt/props/landmark.png"/>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="candles_frame2"/>
  </properties>
  <image width="28" height="24" source="../../data/sprites/crypt/props/candles_frame2.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="candles_frame3"/>
  </properties>
  <image width="28" height="24" source="../../data/sprites/crypt/props/candles_frame3.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="candles_frame4"/>
  </properties>
  <image width="28" height="24" source="../../data/sprites/crypt/props/candles_frame4.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="candelabrum_frame2"/>
  </properties>
  <image width="32" height="56" source="../../data/sprites/crypt/props/candelabrum_frame2.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="candelabrum_frame3"/>
  </properties>
  <image width="32" height="56" source="../../data/sprites/crypt/props/candelabrum_frame3.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="candelabrum_frame4"/>
  </properties>
  <image width="32" height="56" source="../../data/sprites/crypt/props/candelabrum_frame4.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="hanging_lamp_frame2"/>
  </properties>
  <image width="24" height="56" source="../../data/sprites/crypt/props/hanging_lamp_frame2.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="hanging_lamp_frame3"/>
  </properties>
  <image width="24" height="56" source="../../data/sprites/crypt/props/hanging_lamp_frame3.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="hanging_lamp_frame4"/>
  </properties>
  <image width="24" height="56" source="../../data/sprites/crypt/props/hanging_lamp_frame4.png"/>
 </tile>
</tileset>
