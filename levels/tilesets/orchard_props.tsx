<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="orchard_props" tilewidth="208" tileheight="244" tilecount="34" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="post_office"/>
  </properties>
  <image width="148" height="128" source="../../data/sprites/orchard/props/post_office.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="cherry_tree"/>
  </properties>
  <image width="120" height="112" source="../../data/sprites/orchard/props/cherry_tree.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="apple_tree"/>
  </properties>
  <image width="96" height="88" source="../../data/sprites/orchard/props/apple_tree.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="sapling"/>
  </properties>
  <image width="40" height="48" source="../../data/sprites/orchard/props/sapling.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="hawthorn"/>
  </properties>
  <image width="44" height="26" source="../../data/sprites/orchard/props/hawthorn.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="daffodils"/>
  </properties>
  <image width="26" height="15" source="../../data/sprites/orchard/props/daffodils.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="foxgloves"/>
  </properties>
  <image width="20" height="28" source="../../data/sprites/orchard/props/foxgloves.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="field_gate"/>
  </properties>
  <image width="44" height="28" source="../../data/sprites/orchard/props/field_gate.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="well"/>
  </properties>
  <image width="44" height="56" source="../../data/sprites/orchard/props/well.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="scarecrow"/>
  </properties>
  <image width="36" height="52" source="../../data/sprites/orchard/props/scarecrow.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="beehive"/>
  </properties>
  <image width="32" height="34" source="../../data/sprites/orchard/props/beehive.png"/>
  <animation>
   <frame tileid="10" duration="140"/>
   <frame tileid="14" duration="140"/>
   <frame tileid="15" duration="140"/>
   <frame tileid="16" duration="140"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="washing_line"/>
  </properties>
  <image width="84" height="46" source="../../data/sprites/orchard/props/washing_line.png"/>
  <animation>
   <frame tileid="11" duration="220"/>
   <frame tileid="17" duration="220"/>
   <frame tileid="18" duration="220"/>
   <frame tileid="19" duration="220"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="tall_grass"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/orchard/props/tall_grass.png"/>
  <animation>
   <frame tileid="12" duration="260"/>
   <frame tileid="20" duration="260"/>
   <frame tileid="21" duration="260"/>
   <frame tileid="22" duration="260"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark.png"/>
  <animation>
   <frame tileid="13" duration="130"/>
   <frame tileid="23" duration="130"/>
   <frame tileid="24" duration="130"/>
   <frame tileid="25" duration="130"/>
   <frame tileid="26" duration="130"/>
   <frame tileid="27" duration="130"/>
   <frame tileid="28" duration="130"/>
   <frame tileid="29" duration="130"/>
   <frame tileid="30" duration="130"/>
   <frame tileid="31" duration="130"/>
   <frame tileid="32" duration="130"/>
   <frame tileid="33" duration="130"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="beehive_frame2"/>
  </properties>
  <image width="32" height="34" source="../../data/sprites/orchard/props/beehive_frame2.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="beehive_frame3"/>
  </properties>
  <image width="32" height="34" source="../../data/sprites/orchard/props/beehive_frame3.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="beehive_frame4"/>
  </properties>
  <image width="32" height="34" source="../../data/sprites/orchard/props/beehive_frame4.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="washing_line_frame2"/>
  </properties>
  <image width="84" height="46" source="../../data/sprites/orchard/props/washing_line_frame2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="washing_line_frame3"/>
  </properties>
  <image width="84" height="46" source="../../data/sprites/orchard/props/washing_line_frame3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="washing_line_frame4"/>
  </properties>
  <image width="84" height="46" source="../../data/sprites/orchard/props/washing_line_frame4.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="tall_grass_frame2"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/orchard/props/tall_grass_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="tall_grass_frame3"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/orchard/props/tall_grass_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="tall_grass_frame4"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/orchard/props/tall_grass_frame4.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame2.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame3.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame4.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="landmark_frame5"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame5.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="landmark_frame6"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame6.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="landmark_frame7"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame7.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="landmark_frame8"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame8.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="landmark_frame9"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame9.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="landmark_frame10"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame10.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="landmark_frame11"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame11.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="landmark_frame12"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame12.png"/>
 </tile>
</tileset>
