<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="alps_props" tilewidth="128" tileheight="136" tilecount="41" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="skis"/>
  </properties>
  <image width="32" height="44" source="../../data/sprites/alps/props/skis.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="cheeses"/>
  </properties>
  <image width="44" height="26" source="../../data/sprites/alps/props/cheeses.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="churns"/>
  </properties>
  <image width="32" height="24" source="../../data/sprites/alps/props/churns.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="sledge"/>
  </properties>
  <image width="44" height="18" source="../../data/sprites/alps/props/sledge.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="alphorn"/>
  </properties>
  <image width="64" height="36" source="../../data/sprites/alps/props/alphorn.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="fir"/>
  </properties>
  <image width="48" height="72" source="../../data/sprites/alps/props/fir.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="sapling"/>
  </properties>
  <image width="28" height="42" source="../../data/sprites/alps/props/sapling.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="rucksack"/>
  </properties>
  <image width="24" height="26" source="../../data/sprites/alps/props/rucksack.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="geraniums"/>
  </properties>
  <image width="32" height="18" source="../../data/sprites/alps/props/geraniums.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="cow"/>
  </properties>
  <image width="64" height="44" source="../../data/sprites/alps/props/cow.png"/>
  <animation>
   <frame tileid="9" duration="200"/>
   <frame tileid="17" duration="200"/>
   <frame tileid="18" duration="200"/>
   <frame tileid="19" duration="200"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="goat"/>
  </properties>
  <image width="36" height="34" source="../../data/sprites/alps/props/goat.png"/>
  <animation>
   <frame tileid="10" duration="140"/>
   <frame tileid="20" duration="140"/>
   <frame tileid="21" duration="140"/>
   <frame tileid="22" duration="140"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="st_bernard"/>
  </properties>
  <image width="36" height="32" source="../../data/sprites/alps/props/st_bernard.png"/>
  <animation>
   <frame tileid="11" duration="160"/>
   <frame tileid="23" duration="160"/>
   <frame tileid="24" duration="160"/>
   <frame tileid="25" duration="160"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="marmot"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/alps/props/marmot.png"/>
  <animation>
   <frame tileid="12" duration="320"/>
   <frame tileid="26" duration="320"/>
   <frame tileid="27" duration="320"/>
   <frame tileid="28" duration="320"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="snowman"/>
  </properties>
  <image width="44" height="44" source="../../data/sprites/alps/props/snowman.png"/>
  <animation>
   <frame tileid="13" duration="90"/>
   <frame tileid="29" duration="90"/>
   <frame tileid="30" duration="90"/>
   <frame tileid="31" duration="90"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="flag"/>
  </properties>
  <image width="36" height="52" source="../../data/sprites/alps/props/flag.png"/>
  <animation>
   <frame tileid="14" duration="80"/>
   <frame tileid="32" duration="80"/>
   <frame tileid="33" duration="80"/>
   <frame tileid="34" duration="80"/>
  </animation>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="spindrift"/>
  </properties>
  <image width="48" height="16" source="../../data/sprites/alps/props/spindrift.png"/>
  <animation>
   <frame tileid="15" duration="80"/>
   <frame tileid="35" duration="80"/>
   <frame tileid="36" duration="80"/>
   <frame tileid="37" duration="80"/>
  </animation>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="128" height="136" source="../../data/sprites/alps/props/landmark.png"/>
  <animation>
   <frame tileid="16" duration="260"/>
   <frame tileid="38" duration="260"/>
   <frame tileid="39" duration="260"/>
   <frame tileid="40" duration="260"/>
  </animation>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="cow_frame2"/>
  </properties>
  <image width="64" height="44" source="../../data/sprites/alps/props/cow_frame2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="cow_frame3"/>
  </properties>
  <image width="64" height="44" source="../../data/sprites/alps/props/cow_frame3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="cow_frame4"/>
  </properties>
  <image width="64" height="44" source="../../data/sprites/alps/props/cow_frame4.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="goat_frame2"/>
  </properties>
  <image width="36" height="34" source="../../data/sprites/alps/props/goat_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="goat_frame3"/>
  </properties>
  <image width="36" height="34" source="../../data/sprites/alps/props/goat_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="goat_frame4"/>
  </properties>
  <image width="36" height="34" source="../../data/sprites/alps/props/goat_frame4.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="st_bernard_frame2"/>
  </properties>
  <image width="36" height="32" source="../../data/sprites/alps/props/st_bernard_frame2.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="st_bernard_frame3"/>
  </properties>
  <image width="36" height="32" source="../../data/sprites/alps/props/st_bernard_frame3.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="st_bernard_frame4"/>
  </properties>
  <image width="36" height="32" source="../../data/sprites/alps/props/st_bernard_frame4.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="marmot_frame2"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/alps/props/marmot_frame2.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="marmot_frame3"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/alps/props/marmot_frame3.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="marmot_frame4"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/alps/props/marmot_frame4.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="snowman_frame2"/>
  </properties>
  <image width="44" height="44" source="../../data/sprites/alps/props/snowman_frame2.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="snowman_frame3"/>
  </properties>
  <image width="44" height="44" source="../../data/sprites/alps/props/snowman_frame3.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="snowman_frame4"/>
  </properties>
  <image width="44" height="44" source="../../data/sprites/alps/props/snowman_frame4.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="flag_frame2"/>
  </properties>
  <image width="36" height="52" source="../../data/sprites/alps/props/flag_frame2.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="flag_frame3"/>
  </properties>
  <image width="36" height="52" source="../../data/sprites/alps/props/flag_frame3.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="flag_frame4"/>
  </properties>
  <image width="36" height="52" source="../../data/sprites/alps/props/flag_frame4.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="spindrift_frame2"/>
  </properties>
  <image width="48" height="16" source="../../data/sprites/alps/props/spindrift_frame2.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="spindrift_frame3"/>
  </properties>
  <image width="48" height="16" source="../../data/sprites/alps/props/spindrift_frame3.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="spindrift_frame4"/>
  </properties>
  <image width="48" height="16" source="../../data/sprites/alps/props/spindrift_frame4.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="128" height="136" source="../../data/sprites/alps/props/landmark_frame2.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="128" height="136" source="../../data/sprites/alps/props/landmark_frame3.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="128" height="136" source="../../data/sprites/alps/props/landmark_frame4.png"/>
 </tile>
</tileset>
