<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="seascape_props" tilewidth="204" tileheight="124" tilecount="66" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="conductor"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/conductor.png"/>
  <animation>
   <frame tileid="0" duration="240"/>
   <frame tileid="21" duration="240"/>
   <frame tileid="22" duration="240"/>
   <frame tileid="23" duration="240"/>
  </animation>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="cellist"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/cellist.png"/>
  <animation>
   <frame tileid="1" duration="280"/>
   <frame tileid="24" duration="280"/>
   <frame tileid="25" duration="280"/>
   <frame tileid="26" duration="280"/>
  </animation>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="tuba_player"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/tuba_player.png"/>
  <animation>
   <frame tileid="2" duration="300"/>
   <frame tileid="27" duration="300"/>
   <frame tileid="28" duration="300"/>
   <frame tileid="29" duration="300"/>
  </animation>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="drummer"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/drummer.png"/>
  <animation>
   <frame tileid="3" duration="200"/>
   <frame tileid="30" duration="200"/>
   <frame tileid="31" duration="200"/>
   <frame tileid="32" duration="200"/>
  </animation>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="applauding_row"/>
  </properties>
  <image width="74" height="38" source="../../data/sprites/seascape/props/applauding_row.png"/>
  <animation>
   <frame tileid="4" duration="130"/>
   <frame tileid="33" duration="130"/>
   <frame tileid="34" duration="130"/>
   <frame tileid="35" duration="130"/>
  </animation>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="music_stand"/>
  </properties>
  <image width="18" height="28" source="../../data/sprites/seascape/props/music_stand.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="candelabrum"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="24" height="46" source="../../data/sprites/seascape/props/candelabrum.png"/>
  <animation>
   <frame tileid="6" duration="170"/>
   <frame tileid="36" duration="170"/>
   <frame tileid="37" duration="170"/>
   <frame tileid="38" duration="170"/>
  </animation>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="pirate"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/pirate.png"/>
  <animation>
   <frame tileid="7" duration="320"/>
   <frame tileid="39" duration="320"/>
   <frame tileid="40" duration="320"/>
   <frame tileid="41" duration="320"/>
  </animation>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="neptune"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/neptune.png"/>
  <animation>
   <frame tileid="8" duration="420"/>
   <frame tileid="42" duration="420"/>
   <frame tileid="43" duration="420"/>
   <frame tileid="44" duration="420"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="mermaid"/>
  </properties>
  <image width="42" height="36" source="../../data/sprites/seascape/props/mermaid.png"/>
  <animation>
   <frame tileid="9" duration="380"/>
   <frame tileid="45" duration="380"/>
   <frame tileid="46" duration="380"/>
   <frame tileid="47" duration="380"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="sailor_in_a_tub"/>
  </properties>
  <image width="42" height="38" source="../../data/sprites/seascape/props/sailor_in_a_tub.png"/>
  <animation>
   <frame tileid="10" duration="340"/>
   <frame tileid="48" duration="340"/>
   <frame tileid="49" duration="340"/>
   <frame tileid="50" duration="340"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="wind_machine"/>
  </properties>
  <image width="54" height="48" source="../../data/sprites/seascape/props/wind_machine.png"/>
  <animation>
   <frame tileid="11" duration="160"/>
   <frame tileid="51" duration="160"/>
   <frame tileid="52" duration="160"/>
   <frame tileid="53" duration="160"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="palm"/>
  </properties>
  <image width="52" height="68" source="../../data/sprites/seascape/props/palm.png"/>
  <animation>
   <frame tileid="12" duration="280"/>
   <frame tileid="54" duration="280"/>
   <frame tileid="55" duration="280"/>
   <frame tileid="56" duration="280"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="seaweed"/>
  </properties>
  <image width="24" height="34" source="../../data/sprites/seascape/props/seaweed.png"/>
  <animation>
   <frame tileid="13" duration="260"/>
   <frame tileid="57" duration="260"/>
   <frame tileid="58" duration="260"/>
   <frame tileid="59" duration="260"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="bunting"/>
  </properties>
  <image width="80" height="24" source="../../data/sprites/seascape/props/bunting.png"/>
  <animation>
   <frame tileid="14" duration="240"/>
   <frame tileid="60" duration="240"/>
   <frame tileid="61" duration="240"/>
   <frame tileid="62" duration="240"/>
  </animation>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="anchor"/>
  </properties>
  <image width="28" height="34" source="../../data/sprites/seascape/props/anchor.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="lifebelt"/>
  </properties>
  <image width="22" height="32" source="../../data/sprites/seascape/props/lifebelt.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="helm"/>
  </properties>
  <image width="30" height="36" source="../../data/sprites/seascape/props/helm.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="coral"/>
  </properties>
  <image width="28" height="24" source="../../data/sprites/seascape/props/coral.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="ships_lantern"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="22" height="46" source="../../data/sprites/seascape/props/ships_lantern.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
   <property name="glow" type="float" value="6"/>
  </properties>
  <image width="204" height="124" source="../../data/sprites/seascape/props/landmark.png"/>
  <animation>
   <frame tileid="20" duration="300"/>
   <frame tileid="63" duration="300"/>
   <frame tileid="64" duration="300"/>
   <frame tileid="65" duration="300"/>
  </animation>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="conductor_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/conductor_frame2.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="conductor_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/conductor_frame3.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="conductor_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/conductor_frame4.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="cellist_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/cellist_frame2.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="cellist_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/cellist_frame3.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="cellist_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/cellist_frame4.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="tuba_player_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/tuba_player_frame2.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="tuba_player_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/tuba_player_frame3.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="tuba_player_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/tuba_player_frame4.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="drummer_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/drummer_frame2.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="drummer_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/drummer_frame3.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="drummer_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/drummer_frame4.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="applauding_row_frame2"/>
  </properties>
  <image width="74" height="38" source="../../data/sprites/seascape/props/applauding_row_frame2.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="applauding_row_frame3"/>
  </properties>
  <image width="74" height="38" source="../../data/sprites/seascape/props/applauding_row_frame3.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="applauding_row_frame4"/>
  </properties>
  <image width="74" height="38" source="../../data/sprites/seascape/props/applauding_row_frame4.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="candelabrum_frame2"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="24" height="46" source="../../data/sprites/seascape/props/candelabrum_frame2.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="candelabrum_frame3"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="24" height="46" source="../../data/sprites/seascape/props/candelabrum_frame3.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="candelabrum_frame4"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="24" height="46" source="../../data/sprites/seascape/props/candelabrum_frame4.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="pirate_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/pirate_frame2.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="pirate_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/pirate_frame3.png"/>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="pirate_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/pirate_frame4.png"/>
 </tile>
 <tile id="42" type="scenery">
  <properties>
   <property name="name" value="neptune_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/neptune_frame2.png"/>
 </tile>
 <tile id="43" type="scenery">
  <properties>
   <property name="name" value="neptune_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/neptune_frame3.png"/>
 </tile>
 <tile id="44" type="scenery">
  <properties>
   <property name="name" value="neptune_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/seascape/props/neptune_frame4.png"/>
 </tile>
 <tile id="45" type="scenery">
  <properties>
   <property name="name" value="mermaid_frame2"/>
  </properties>
  <image width="42" height="36" source="../../data/sprites/seascape/props/mermaid_frame2.png"/>
 </tile>
 <tile id="46" type="scenery">
  <properties>
   <property name="name" value="mermaid_frame3"/>
  </properties>
  <image width="42" height="36" source="../../data/sprites/seascape/props/mermaid_frame3.png"/>
 </tile>
 <tile id="47" type="scenery">
  <properties>
   <property name="name" value="mermaid_frame4"/>
  </properties>
  <image width="42" height="36" source="../../data/sprites/seascape/props/mermaid_frame4.png"/>
 </tile>
 <tile id="48" type="scenery">
  <properties>
   <property name="name" value="sailor_in_a_tub_frame2"/>
  </properties>
  <image width="42" height="38" source="../../data/sprites/seascape/props/sailor_in_a_tub_frame2.png"/>
 </tile>
 <tile id="49" type="scenery">
  <properties>
   <property name="name" value="sailor_in_a_tub_frame3"/>
  </properties>
  <image width="42" height="38" source="../../data/sprites/seascape/props/sailor_in_a_tub_frame3.png"/>
 </tile>
 <tile id="50" type="scenery">
  <properties>
   <property name="name" value="sailor_in_a_tub_frame4"/>
  </properties>
  <image width="42" height="38" source="../../data/sprites/seascape/props/sailor_in_a_tub_frame4.png"/>
 </tile>
 <tile id="51" type="scenery">
  <properties>
   <property name="name" value="wind_machine_frame2"/>
  </properties>
  <image width="54" height="48" source="../../data/sprites/seascape/props/wind_machine_frame2.png"/>
 </tile>
 <tile id="52" type="scenery">
  <properties>
   <property name="name" value="wind_machine_frame3"/>
  </properties>
  <image width="54" height="48" source="../../data/sprites/seascape/props/wind_machine_frame3.png"/>
 </tile>
 <tile id="53" type="scenery">
  <properties>
   <property name="name" value="wind_machine_frame4"/>
  </properties>
  <image width="54" height="48" source="../../data/sprites/seascape/props/wind_machine_frame4.png"/>
 </tile>
 <tile id="54" type="scenery">
  <properties>
   <property name="name" value="palm_frame2"/>
  </properties>
  <image width="52" height="68" source="../../data/sprites/seascape/props/palm_frame2.png"/>
 </tile>
 <tile id="55" type="scenery">
  <properties>
   <property name="name" value="palm_frame3"/>
  </properties>
  <image width="52" height="68" source="../../data/sprites/seascape/props/palm_frame3.png"/>
 </tile>
 <tile id="56" type="scenery">
  <properties>
   <property name="name" value="palm_frame4"/>
  </properties>
  <image width="52" height="68" source="../../data/sprites/seascape/props/palm_frame4.png"/>
 </tile>
 <tile id="57" type="scenery">
  <properties>
   <property name="name" value="seaweed_frame2"/>
  </properties>
  <image width="24" height="34" source="../../data/sprites/seascape/props/seaweed_frame2.png"/>
 </tile>
 <tile id="58" type="scenery">
  <properties>
   <property name="name" value="seaweed_frame3"/>
  </properties>
  <image width="24" height="34" source="../../data/sprites/seascape/props/seaweed_frame3.png"/>
 </tile>
 <tile id="59" type="scenery">
  <properties>
   <property name="name" value="seaweed_frame4"/>
  </properties>
  <image width="24" height="34" source="../../data/sprites/seascape/props/seaweed_frame4.png"/>
 </tile>
 <tile id="60" type="scenery">
  <properties>
   <property name="name" value="bunting_frame2"/>
  </properties>
  <image width="80" height="24" source="../../data/sprites/seascape/props/bunting_frame2.png"/>
 </tile>
 <tile id="61" type="scenery">
  <properties>
   <property name="name" value="bunting_frame3"/>
  </properties>
  <image width="80" height="24" source="../../data/sprites/seascape/props/bunting_frame3.png"/>
 </tile>
 <tile id="62" type="scenery">
  <properties>
   <property name="name" value="bunting_frame4"/>
  </properties>
  <image width="80" height="24" source="../../data/sprites/seascape/props/bunting_frame4.png"/>
 </tile>
 <tile id="63" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
   <property name="glow" type="float" value="6"/>
  </properties>
  <image width="204" height="124" source="../../data/sprites/seascape/props/landmark_frame2.png"/>
 </tile>
 <tile id="64" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
   <property name="glow" type="float" value="6"/>
  </properties>
  <image width="204" height="124" source="../../data/sprites/seascape/props/landmark_frame3.png"/>
 </tile>
 <tile id="65" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
   <property name="glow" type="float" value="6"/>
  </properties>
  <image width="204" height="124" source="../../data/sprites/seascape/props/landmark_frame4.png"/>
 </tile>
</tileset>
