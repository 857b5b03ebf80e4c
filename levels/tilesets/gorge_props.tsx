<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="gorge_props" tilewidth="280" tileheight="260" tilecount="22" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="fir"/>
  </properties>
  <image width="48" height="92" source="../../data/sprites/gorge/props/fir.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="stone_pine"/>
  </properties>
  <image width="100" height="92" source="../../data/sprites/gorge/props/stone_pine.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="juniper"/>
  </properties>
  <image width="44" height="20" source="../../data/sprites/gorge/props/juniper.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="cairn"/>
  </properties>
  <image width="26" height="30" source="../../data/sprites/gorge/props/cairn.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="milestone"/>
  </properties>
  <image width="16" height="22" source="../../data/sprites/gorge/props/milestone.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="broken_span"/>
  </properties>
  <image width="100" height="112" source="../../data/sprites/gorge/props/broken_span.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="bridge_post"/>
  </properties>
  <image width="28" height="36" source="../../data/sprites/gorge/props/bridge_post.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="gentians"/>
  </properties>
  <image width="26" height="13" source="../../data/sprites/gorge/props/gentians.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="shrine"/>
  </properties>
  <image width="32" height="48" source="../../data/sprites/gorge/props/shrine.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="fountain"/>
  </properties>
  <image width="40" height="56" source="../../data/sprites/gorge/props/fountain.png"/>
  <animation>
   <frame tileid="9" duration="110"/>
   <frame tileid="13" duration="110"/>
   <frame tileid="14" duration="110"/>
   <frame tileid="15" duration="110"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="flags"/>
  </properties>
  <image width="72" height="56" source="../../data/sprites/gorge/props/flags.png"/>
  <animation>
   <frame tileid="10" duration="160"/>
   <frame tileid="16" duration="160"/>
   <frame tileid="17" duration="160"/>
   <frame tileid="18" duration="160"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="fern"/>
  </properties>
  <image width="32" height="20" source="../../data/sprites/gorge/props/fern.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="280" height="260" source="../../data/sprites/gorge/props/landmark.png"/>
  <animation>
   <frame tileid="12" duration="110"/>
   <frame tileid="19" duration="110"/>
   <frame tileid="20" duration="110"/>
   <frame tileid="21" duration="110"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="fountain_frame2"/>
  </properties>
  <image width="40" height="56" source="../../data/sprites/gorge/props/fountain_frame2.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="fountain_frame3"/>
  </properties>
  <image width="40" height="56" source="../../data/sprites/gorge/props/fountain_frame3.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="fountain_frame4"/>
  </properties>
  <image width="40" height="56" source="../../data/sprites/gorge/props/fountain_frame4.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="flags_frame2"/>
  </properties>
  <image width="72" height="56" source="../../data/sprites/gorge/props/flags_frame2.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="flags_frame3"/>
  </properties>
  <image width="72" height="56" source="../../data/sprites/gorge/props/flags_frame3.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="flags_frame4"/>
  </properties>
  <image width="72" height="56" source="../../data/sprites/gorge/props/flags_frame4.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="280" height="260" source="../../data/sprites/gorge/props/landmark_frame2.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="280" height="260" source="../../data/sprites/gorge/props/landmark_frame3.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="280" height="260" source="../../data/sprites/gorge/props/landmark_frame4.png"/>
 </tile>
</tileset>
