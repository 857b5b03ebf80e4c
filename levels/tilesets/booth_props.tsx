<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="booth_props" tilewidth="96" tileheight="304" tilecount="40" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="conductor"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/conductor.png"/>
  <animation>
   <frame tileid="0" duration="240"/>
   <frame tileid="13" duration="240"/>
   <frame tileid="14" duration="240"/>
   <frame tileid="15" duration="240"/>
  </animation>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="cellist"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/cellist.png"/>
  <animation>
   <frame tileid="1" duration="280"/>
   <frame tileid="16" duration="280"/>
   <frame tileid="17" duration="280"/>
   <frame tileid="18" duration="280"/>
  </animation>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="tuba_player"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/tuba_player.png"/>
  <animation>
   <frame tileid="2" duration="300"/>
   <frame tileid="19" duration="300"/>
   <frame tileid="20" duration="300"/>
   <frame tileid="21" duration="300"/>
  </animation>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="drummer"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/drummer.png"/>
  <animation>
   <frame tileid="3" duration="200"/>
   <frame tileid="22" duration="200"/>
   <frame tileid="23" duration="200"/>
   <frame tileid="24" duration="200"/>
  </animation>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="applauding_row"/>
  </properties>
  <image width="74" height="38" source="../../data/sprites/booth/props/applauding_row.png"/>
  <animation>
   <frame tileid="4" duration="130"/>
   <frame tileid="25" duration="130"/>
   <frame tileid="26" duration="130"/>
   <frame tileid="27" duration="130"/>
  </animation>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="music_stand"/>
  </properties>
  <image width="18" height="28" source="../../data/sprites/booth/props/music_stand.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="candelabrum"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="24" height="46" source="../../data/sprites/booth/props/candelabrum.png"/>
  <animation>
   <frame tileid="6" duration="170"/>
   <frame tileid="28" duration="170"/>
   <frame tileid="29" duration="170"/>
   <frame tileid="30" duration="170"/>
  </animation>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="strung_hare"/>
  </properties>
  <image width="44" height="176" source="../../data/sprites/booth/props/strung_hare.png"/>
  <animation>
   <frame tileid="7" duration="420"/>
   <frame tileid="31" duration="420"/>
   <frame tileid="32" duration="420"/>
   <frame tileid="33" duration="420"/>
  </animation>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="strung_pig"/>
  </properties>
  <image width="44" height="176" source="../../data/sprites/booth/props/strung_pig.png"/>
  <animation>
   <frame tileid="8" duration="380"/>
   <frame tileid="34" duration="380"/>
   <frame tileid="35" duration="380"/>
   <frame tileid="36" duration="380"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="strung_goose"/>
  </properties>
  <image width="44" height="176" source="../../data/sprites/booth/props/strung_goose.png"/>
  <animation>
   <frame tileid="9" duration="460"/>
   <frame tileid="37" duration="460"/>
   <frame tileid="38" duration="460"/>
   <frame tileid="39" duration="460"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="trunk"/>
  </properties>
  <image width="48" height="44" source="../../data/sprites/booth/props/trunk.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="curtain"/>
  </properties>
  <image width="56" height="304" source="../../data/sprites/booth/props/curtain.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="96" height="160" source="../../data/sprites/booth/props/landmark.png"/>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="conductor_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/conductor_frame2.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="conductor_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/conductor_frame3.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="conductor_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/conductor_frame4.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="cellist_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/cellist_frame2.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="cellist_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/cellist_frame3.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="cellist_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/cellist_frame4.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="tuba_player_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/tuba_player_frame2.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="tuba_player_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/tuba_player_frame3.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="tuba_player_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/tuba_player_frame4.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="drummer_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/drummer_frame2.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="drummer_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/drummer_frame3.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="drummer_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/booth/props/drummer_frame4.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="applauding_row_frame2"/>
  </properties>
  <image width="74" height="38" source="../../data/sprites/booth/props/applauding_row_frame2.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="applauding_row_frame3"/>
  </properties>
  <image width="74" height="38" source="../../data/sprites/booth/props/applauding_row_frame3.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="applauding_row_frame4"/>
  </properties>
  <image width="74" height="38" source="../../data/sprites/booth/props/applauding_row_frame4.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="candelabrum_frame2"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="24" height="46" source="../../data/sprites/booth/props/candelabrum_frame2.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="candelabrum_frame3"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="24" height="46" source="../../data/sprites/booth/props/candelabrum_frame3.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="candelabrum_frame4"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="24" height="46" source="../../data/sprites/booth/props/candelabrum_frame4.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="strung_hare_frame2"/>
  </properties>
  <image width="44" height="176" source="../../data/sprites/booth/props/strung_hare_frame2.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="strung_hare_frame3"/>
  </properties>
  <image width="44" height="176" source="../../data/sprites/booth/props/strung_hare_frame3.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="strung_hare_frame4"/>
  </properties>
  <image width="44" height="176" source="../../data/sprites/booth/props/strung_hare_frame4.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="strung_pig_frame2"/>
  </properties>
  <image width="44" height="176" source="../../data/sprites/booth/props/strung_pig_frame2.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="strung_pig_frame3"/>
  </properties>
  <image width="44" height="176" source="../../data/sprites/booth/props/strung_pig_frame3.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="strung_pig_frame4"/>
  </properties>
  <image width="44" height="176" source="../../data/sprites/booth/props/strung_pig_frame4.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="strung_goose_frame2"/>
  </properties>
  <image width="44" height="176" source="../../data/sprites/booth/props/strung_goose_frame2.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="strung_goose_frame3"/>
  </properties>
  <image width="44" height="176" source="../../data/sprites/booth/props/strung_goose_frame3.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="strung_goose_frame4"/>
  </properties>
  <image width="44" height="176" source="../../data/sprites/booth/props/strung_goose_frame4.png"/>
 </tile>
</tileset>
