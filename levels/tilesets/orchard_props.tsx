<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="orchard_props" tilewidth="208" tileheight="244" tilecount="59" columns="0">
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
   <frame tileid="15" duration="140"/>
   <frame tileid="16" duration="140"/>
   <frame tileid="17" duration="140"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="washing_line"/>
  </properties>
  <image width="84" height="46" source="../../data/sprites/orchard/props/washing_line.png"/>
  <animation>
   <frame tileid="11" duration="220"/>
   <frame tileid="18" duration="220"/>
   <frame tileid="19" duration="220"/>
   <frame tileid="20" duration="220"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="tall_grass"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/orchard/props/tall_grass.png"/>
  <animation>
   <frame tileid="12" duration="260"/>
   <frame tileid="21" duration="260"/>
   <frame tileid="22" duration="260"/>
   <frame tileid="23" duration="260"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark.png"/>
  <animation>
   <frame tileid="13" duration="50"/>
   <frame tileid="24" duration="50"/>
   <frame tileid="25" duration="50"/>
   <frame tileid="26" duration="50"/>
   <frame tileid="27" duration="50"/>
   <frame tileid="28" duration="50"/>
   <frame tileid="29" duration="50"/>
   <frame tileid="30" duration="50"/>
   <frame tileid="31" duration="50"/>
   <frame tileid="32" duration="50"/>
   <frame tileid="33" duration="50"/>
   <frame tileid="34" duration="50"/>
   <frame tileid="35" duration="50"/>
   <frame tileid="36" duration="50"/>
   <frame tileid="37" duration="50"/>
   <frame tileid="38" duration="50"/>
   <frame tileid="39" duration="50"/>
   <frame tileid="40" duration="50"/>
   <frame tileid="41" duration="50"/>
   <frame tileid="42" duration="50"/>
   <frame tileid="43" duration="50"/>
   <frame tileid="44" duration="50"/>
   <frame tileid="45" duration="50"/>
   <frame tileid="46" duration="50"/>
   <frame tileid="47" duration="50"/>
   <frame tileid="48" duration="50"/>
   <frame tileid="49" duration="50"/>
   <frame tileid="50" duration="50"/>
   <frame tileid="51" duration="50"/>
   <frame tileid="52" duration="50"/>
   <frame tileid="53" duration="50"/>
   <frame tileid="54" duration="50"/>
   <frame tileid="55" duration="50"/>
   <frame tileid="56" duration="50"/>
   <frame tileid="57" duration="50"/>
   <frame tileid="58" duration="50"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="trunk"/>
  </properties>
  <image width="72" height="112" source="../../data/sprites/orchard/props/trunk.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="beehive_frame2"/>
  </properties>
  <image width="32" height="34" source="../../data/sprites/orchard/props/beehive_frame2.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="beehive_frame3"/>
  </properties>
  <image width="32" height="34" source="../../data/sprites/orchard/props/beehive_frame3.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="beehive_frame4"/>
  </properties>
  <image width="32" height="34" source="../../data/sprites/orchard/props/beehive_frame4.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="washing_line_frame2"/>
  </properties>
  <image width="84" height="46" source="../../data/sprites/orchard/props/washing_line_frame2.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="washing_line_frame3"/>
  </properties>
  <image width="84" height="46" source="../../data/sprites/orchard/props/washing_line_frame3.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="washing_line_frame4"/>
  </properties>
  <image width="84" height="46" source="../../data/sprites/orchard/props/washing_line_frame4.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="tall_grass_frame2"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/orchard/props/tall_grass_frame2.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="tall_grass_frame3"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/orchard/props/tall_grass_frame3.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="tall_grass_frame4"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/orchard/props/tall_grass_frame4.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame2.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame3.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame4.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="landmark_frame5"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame5.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="landmark_frame6"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame6.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="landmark_frame7"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame7.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="landmark_frame8"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame8.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="landmark_frame9"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame9.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="landmark_frame10"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame10.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="landmark_frame11"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame11.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="landmark_frame12"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame12.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="landmark_frame13"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame13.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="landmark_frame14"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame14.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="landmark_frame15"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame15.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="landmark_frame16"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame16.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="landmark_frame17"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame17.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="landmark_frame18"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame18.png"/>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="landmark_frame19"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame19.png"/>
 </tile>
 <tile id="42" type="scenery">
  <properties>
   <property name="name" value="landmark_frame20"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame20.png"/>
 </tile>
 <tile id="43" type="scenery">
  <properties>
   <property name="name" value="landmark_frame21"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame21.png"/>
 </tile>
 <tile id="44" type="scenery">
  <properties>
   <property name="name" value="landmark_frame22"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame22.png"/>
 </tile>
 <tile id="45" type="scenery">
  <properties>
   <property name="name" value="landmark_frame23"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame23.png"/>
 </tile>
 <tile id="46" type="scenery">
  <properties>
   <property name="name" value="landmark_frame24"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame24.png"/>
 </tile>
 <tile id="47" type="scenery">
  <properties>
   <property name="name" value="landmark_frame25"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame25.png"/>
 </tile>
 <tile id="48" type="scenery">
  <properties>
   <property name="name" value="landmark_frame26"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame26.png"/>
 </tile>
 <tile id="49" type="scenery">
  <properties>
   <property name="name" value="landmark_frame27"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame27.png"/>
 </tile>
 <tile id="50" type="scenery">
  <properties>
   <property name="name" value="landmark_frame28"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame28.png"/>
 </tile>
 <tile id="51" type="scenery">
  <properties>
   <property name="name" value="landmark_frame29"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame29.png"/>
 </tile>
 <tile id="52" type="scenery">
  <properties>
   <property name="name" value="landmark_frame30"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame30.png"/>
 </tile>
 <tile id="53" type="scenery">
  <properties>
   <property name="name" value="landmark_frame31"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame31.png"/>
 </tile>
 <tile id="54" type="scenery">
  <properties>
   <property name="name" value="landmark_frame32"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame32.png"/>
 </tile>
 <tile id="55" type="scenery">
  <properties>
   <property name="name" value="landmark_frame33"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame33.png"/>
 </tile>
 <tile id="56" type="scenery">
  <properties>
   <property name="name" value="landmark_frame34"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame34.png"/>
 </tile>
 <tile id="57" type="scenery">
  <properties>
   <property name="name" value="landmark_frame35"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame35.png"/>
 </tile>
 <tile id="58" type="scenery">
  <properties>
   <property name="name" value="landmark_frame36"/>
  </properties>
  <image width="208" height="244" source="../../data/sprites/orchard/props/landmark_frame36.png"/>
 </tile>
</tileset>
