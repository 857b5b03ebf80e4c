<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="auditorium_props" tilewidth="144" tileheight="168" tilecount="70" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="conductor"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/conductor.png"/>
  <animation>
   <frame tileid="0" duration="240"/>
   <frame tileid="22" duration="240"/>
   <frame tileid="23" duration="240"/>
   <frame tileid="24" duration="240"/>
  </animation>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="cellist"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/cellist.png"/>
  <animation>
   <frame tileid="1" duration="280"/>
   <frame tileid="25" duration="280"/>
   <frame tileid="26" duration="280"/>
   <frame tileid="27" duration="280"/>
  </animation>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="tuba_player"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/tuba_player.png"/>
  <animation>
   <frame tileid="2" duration="300"/>
   <frame tileid="28" duration="300"/>
   <frame tileid="29" duration="300"/>
   <frame tileid="30" duration="300"/>
  </animation>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="drummer"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/drummer.png"/>
  <animation>
   <frame tileid="3" duration="200"/>
   <frame tileid="31" duration="200"/>
   <frame tileid="32" duration="200"/>
   <frame tileid="33" duration="200"/>
  </animation>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="applauding_row"/>
  </properties>
  <image width="74" height="38" source="../../data/sprites/auditorium/props/applauding_row.png"/>
  <animation>
   <frame tileid="4" duration="130"/>
   <frame tileid="34" duration="130"/>
   <frame tileid="35" duration="130"/>
   <frame tileid="36" duration="130"/>
  </animation>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="music_stand"/>
  </properties>
  <image width="18" height="28" source="../../data/sprites/auditorium/props/music_stand.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="candelabrum"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="24" height="46" source="../../data/sprites/auditorium/props/candelabrum.png"/>
  <animation>
   <frame tileid="6" duration="170"/>
   <frame tileid="37" duration="170"/>
   <frame tileid="38" duration="170"/>
   <frame tileid="39" duration="170"/>
  </animation>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="usher"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/usher.png"/>
  <animation>
   <frame tileid="7" duration="420"/>
   <frame tileid="40" duration="420"/>
   <frame tileid="41" duration="420"/>
   <frame tileid="42" duration="420"/>
  </animation>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="ice_seller"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/ice_seller.png"/>
  <animation>
   <frame tileid="8" duration="380"/>
   <frame tileid="43" duration="380"/>
   <frame tileid="44" duration="380"/>
   <frame tileid="45" duration="380"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="diva"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/diva.png"/>
  <animation>
   <frame tileid="9" duration="300"/>
   <frame tileid="46" duration="300"/>
   <frame tileid="47" duration="300"/>
   <frame tileid="48" duration="300"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="dowager"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/dowager.png"/>
  <animation>
   <frame tileid="10" duration="520"/>
   <frame tileid="49" duration="520"/>
   <frame tileid="50" duration="520"/>
   <frame tileid="51" duration="520"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="ovation"/>
  </properties>
  <image width="58" height="38" source="../../data/sprites/auditorium/props/ovation.png"/>
  <animation>
   <frame tileid="11" duration="130"/>
   <frame tileid="52" duration="130"/>
   <frame tileid="53" duration="130"/>
   <frame tileid="54" duration="130"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="dozing_bear"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/auditorium/props/dozing_bear.png"/>
  <animation>
   <frame tileid="12" duration="600"/>
   <frame tileid="55" duration="600"/>
   <frame tileid="56" duration="600"/>
   <frame tileid="57" duration="600"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="reading_badger"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/auditorium/props/reading_badger.png"/>
  <animation>
   <frame tileid="13" duration="700"/>
   <frame tileid="58" duration="700"/>
   <frame tileid="59" duration="700"/>
   <frame tileid="60" duration="700"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="palm"/>
  </properties>
  <image width="42" height="46" source="../../data/sprites/auditorium/props/palm.png"/>
  <animation>
   <frame tileid="14" duration="240"/>
   <frame tileid="61" duration="240"/>
   <frame tileid="62" duration="240"/>
   <frame tileid="63" duration="240"/>
  </animation>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="harp"/>
  </properties>
  <image width="30" height="48" source="../../data/sprites/auditorium/props/harp.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="bust"/>
  </properties>
  <image width="22" height="44" source="../../data/sprites/auditorium/props/bust.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="bouquet"/>
  </properties>
  <image width="26" height="32" source="../../data/sprites/auditorium/props/bouquet.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="rope_stand"/>
  </properties>
  <image width="42" height="22" source="../../data/sprites/auditorium/props/rope_stand.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="wall_globes"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="28" height="26" source="../../data/sprites/auditorium/props/wall_globes.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="chandelier"/>
   <property name="glow" type="float" value="7"/>
  </properties>
  <image width="72" height="72" source="../../data/sprites/auditorium/props/chandelier.png"/>
  <animation>
   <frame tileid="20" duration="170"/>
   <frame tileid="64" duration="170"/>
   <frame tileid="65" duration="170"/>
   <frame tileid="66" duration="170"/>
  </animation>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
   <property name="glow" type="float" value="8"/>
  </properties>
  <image width="144" height="168" source="../../data/sprites/auditorium/props/landmark.png"/>
  <animation>
   <frame tileid="21" duration="150"/>
   <frame tileid="67" duration="150"/>
   <frame tileid="68" duration="150"/>
   <frame tileid="69" duration="150"/>
  </animation>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="conductor_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/conductor_frame2.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="conductor_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/conductor_frame3.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="conductor_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/conductor_frame4.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="cellist_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/cellist_frame2.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="cellist_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/cellist_frame3.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="cellist_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/cellist_frame4.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="tuba_player_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/tuba_player_frame2.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="tuba_player_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/tuba_player_frame3.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="tuba_player_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/tuba_player_frame4.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="drummer_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/drummer_frame2.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="drummer_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/drummer_frame3.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="drummer_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/drummer_frame4.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="applauding_row_frame2"/>
  </properties>
  <image width="74" height="38" source="../../data/sprites/auditorium/props/applauding_row_frame2.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="applauding_row_frame3"/>
  </properties>
  <image width="74" height="38" source="../../data/sprites/auditorium/props/applauding_row_frame3.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="applauding_row_frame4"/>
  </properties>
  <image width="74" height="38" source="../../data/sprites/auditorium/props/applauding_row_frame4.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="candelabrum_frame2"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="24" height="46" source="../../data/sprites/auditorium/props/candelabrum_frame2.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="candelabrum_frame3"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="24" height="46" source="../../data/sprites/auditorium/props/candelabrum_frame3.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="candelabrum_frame4"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="24" height="46" source="../../data/sprites/auditorium/props/candelabrum_frame4.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="usher_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/usher_frame2.png"/>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="usher_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/usher_frame3.png"/>
 </tile>
 <tile id="42" type="scenery">
  <properties>
   <property name="name" value="usher_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/usher_frame4.png"/>
 </tile>
 <tile id="43" type="scenery">
  <properties>
   <property name="name" value="ice_seller_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/ice_seller_frame2.png"/>
 </tile>
 <tile id="44" type="scenery">
  <properties>
   <property name="name" value="ice_seller_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/ice_seller_frame3.png"/>
 </tile>
 <tile id="45" type="scenery">
  <properties>
   <property name="name" value="ice_seller_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/ice_seller_frame4.png"/>
 </tile>
 <tile id="46" type="scenery">
  <properties>
   <property name="name" value="diva_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/diva_frame2.png"/>
 </tile>
 <tile id="47" type="scenery">
  <properties>
   <property name="name" value="diva_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/diva_frame3.png"/>
 </tile>
 <tile id="48" type="scenery">
  <properties>
   <property name="name" value="diva_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/diva_frame4.png"/>
 </tile>
 <tile id="49" type="scenery">
  <properties>
   <property name="name" value="dowager_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/dowager_frame2.png"/>
 </tile>
 <tile id="50" type="scenery">
  <properties>
   <property name="name" value="dowager_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/dowager_frame3.png"/>
 </tile>
 <tile id="51" type="scenery">
  <properties>
   <property name="name" value="dowager_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/auditorium/props/dowager_frame4.png"/>
 </tile>
 <tile id="52" type="scenery">
  <properties>
   <property name="name" value="ovation_frame2"/>
  </properties>
  <image width="58" height="38" source="../../data/sprites/auditorium/props/ovation_frame2.png"/>
 </tile>
 <tile id="53" type="scenery">
  <properties>
   <property name="name" value="ovation_frame3"/>
  </properties>
  <image width="58" height="38" source="../../data/sprites/auditorium/props/ovation_frame3.png"/>
 </tile>
 <tile id="54" type="scenery">
  <properties>
   <property name="name" value="ovation_frame4"/>
  </properties>
  <image width="58" height="38" source="../../data/sprites/auditorium/props/ovation_frame4.png"/>
 </tile>
 <tile id="55" type="scenery">
  <properties>
   <property name="name" value="dozing_bear_frame2"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/auditorium/props/dozing_bear_frame2.png"/>
 </tile>
 <tile id="56" type="scenery">
  <properties>
   <property name="name" value="dozing_bear_frame3"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/auditorium/props/dozing_bear_frame3.png"/>
 </tile>
 <tile id="57" type="scenery">
  <properties>
   <property name="name" value="dozing_bear_frame4"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/auditorium/props/dozing_bear_frame4.png"/>
 </tile>
 <tile id="58" type="scenery">
  <properties>
   <property name="name" value="reading_badger_frame2"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/auditorium/props/reading_badger_frame2.png"/>
 </tile>
 <tile id="59" type="scenery">
  <properties>
   <property name="name" value="reading_badger_frame3"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/auditorium/props/reading_badger_frame3.png"/>
 </tile>
 <tile id="60" type="scenery">
  <properties>
   <property name="name" value="reading_badger_frame4"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/auditorium/props/reading_badger_frame4.png"/>
 </tile>
 <tile id="61" type="scenery">
  <properties>
   <property name="name" value="palm_frame2"/>
  </properties>
  <image width="42" height="46" source="../../data/sprites/auditorium/props/palm_frame2.png"/>
 </tile>
 <tile id="62" type="scenery">
  <properties>
   <property name="name" value="palm_frame3"/>
  </properties>
  <image width="42" height="46" source="../../data/sprites/auditorium/props/palm_frame3.png"/>
 </tile>
 <tile id="63" type="scenery">
  <properties>
   <property name="name" value="palm_frame4"/>
  </properties>
  <image width="42" height="46" source="../../data/sprites/auditorium/props/palm_frame4.png"/>
 </tile>
 <tile id="64" type="scenery">
  <properties>
   <property name="name" value="chandelier_frame2"/>
   <property name="glow" type="float" value="7"/>
  </properties>
  <image width="72" height="72" source="../../data/sprites/auditorium/props/chandelier_frame2.png"/>
 </tile>
 <tile id="65" type="scenery">
  <properties>
   <property name="name" value="chandelier_frame3"/>
   <property name="glow" type="float" value="7"/>
  </properties>
  <image width="72" height="72" source="../../data/sprites/auditorium/props/chandelier_frame3.png"/>
 </tile>
 <tile id="66" type="scenery">
  <properties>
   <property name="name" value="chandelier_frame4"/>
   <property name="glow" type="float" value="7"/>
  </properties>
  <image width="72" height="72" source="../../data/sprites/auditorium/props/chandelier_frame4.png"/>
 </tile>
 <tile id="67" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
   <property name="glow" type="float" value="8"/>
  </properties>
  <image width="144" height="168" source="../../data/sprites/auditorium/props/landmark_frame2.png"/>
 </tile>
 <tile id="68" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
   <property name="glow" type="float" value="8"/>
  </properties>
  <image width="144" height="168" source="../../data/sprites/auditorium/props/landmark_frame3.png"/>
 </tile>
 <tile id="69" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
   <property name="glow" type="float" value="8"/>
  </properties>
  <image width="144" height="168" source="../../data/sprites/auditorium/props/landmark_frame4.png"/>
 </tile>
</tileset>
