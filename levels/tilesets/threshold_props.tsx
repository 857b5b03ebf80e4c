<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="threshold_props" tilewidth="232" tileheight="260" tilecount="22" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="brazier"/>
  </properties>
  <image width="28" height="48" source="../../data/sprites/threshold/props/brazier.png"/>
  <animation>
   <frame tileid="0" duration="110"/>
   <frame tileid="13" duration="110"/>
   <frame tileid="14" duration="110"/>
   <frame tileid="15" duration="110"/>
  </animation>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="beacon"/>
  </properties>
  <image width="40" height="104" source="../../data/sprites/threshold/props/beacon.png"/>
  <animation>
   <frame tileid="1" duration="120"/>
   <frame tileid="16" duration="120"/>
   <frame tileid="17" duration="120"/>
   <frame tileid="18" duration="120"/>
  </animation>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="moon_pillar"/>
  </properties>
  <image width="28" height="104" source="../../data/sprites/threshold/props/moon_pillar.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="topiary"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/threshold/props/topiary.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="bell_frame"/>
  </properties>
  <image width="56" height="72" source="../../data/sprites/threshold/props/bell_frame.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="moondial"/>
  </properties>
  <image width="28" height="36" source="../../data/sprites/threshold/props/moondial.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="moonflowers"/>
  </properties>
  <image width="28" height="18" source="../../data/sprites/threshold/props/moonflowers.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="boot_scraper"/>
  </properties>
  <image width="32" height="14" source="../../data/sprites/threshold/props/boot_scraper.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="fox_statue"/>
  </properties>
  <image width="44" height="68" source="../../data/sprites/threshold/props/fox_statue.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="cypress"/>
  </properties>
  <image width="24" height="72" source="../../data/sprites/threshold/props/cypress.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="urn"/>
  </properties>
  <image width="16" height="24" source="../../data/sprites/threshold/props/urn.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="banner"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/threshold/props/banner.png"/>
  <animation>
   <frame tileid="11" duration="180"/>
   <frame tileid="19" duration="180"/>
   <frame tileid="20" duration="180"/>
   <frame tileid="21" duration="180"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="232" height="260" source="../../data/sprites/threshold/props/landmark.png"/>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="brazier_frame2"/>
  </properties>
  <image width="28" height="48" source="../../data/sprites/threshold/props/brazier_frame2.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="brazier_frame3"/>
  </properties>
  <image width="28" height="48" source="../../data/sprites/threshold/props/brazier_frame3.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="brazier_frame4"/>
  </properties>
  <image width="28" height="48" source="../../data/sprites/threshold/props/brazier_frame4.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="beacon_frame2"/>
  </properties>
  <image width="40" height="104" source="../../data/sprites/threshold/props/beacon_frame2.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="beacon_frame3"/>
  </properties>
  <image width="40" height="104" source="../../data/sprites/threshold/props/beacon_frame3.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="beacon_frame4"/>
  </properties>
  <image width="40" height="104" source="../../data/sprites/threshold/props/beacon_frame4.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="banner_frame2"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/threshold/props/banner_frame2.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="banner_frame3"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/threshold/props/banner_frame3.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="banner_frame4"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/threshold/props/banner_frame4.png"/>
 </tile>
</tileset>
