<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="pullman_props" tilewidth="104" tileheight="60" tilecount="42" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="suitcases"/>
  </properties>
  <image width="32" height="21" source="../../data/sprites/pullman/props/suitcases.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="hatboxes"/>
  </properties>
  <image width="20" height="22" source="../../data/sprites/pullman/props/hatboxes.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="carpet_bag"/>
  </properties>
  <image width="20" height="16" source="../../data/sprites/pullman/props/carpet_bag.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="armchair"/>
  </properties>
  <image width="24" height="30" source="../../data/sprites/pullman/props/armchair.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="dessert_trolley"/>
  </properties>
  <image width="32" height="28" source="../../data/sprites/pullman/props/dessert_trolley.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="ice_bucket"/>
  </properties>
  <image width="16" height="28" source="../../data/sprites/pullman/props/ice_bucket.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="coat_stand"/>
  </properties>
  <image width="22" height="44" source="../../data/sprites/pullman/props/coat_stand.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="curtain"/>
  </properties>
  <image width="20" height="46" source="../../data/sprites/pullman/props/curtain.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="wall_rack"/>
  </properties>
  <image width="42" height="20" source="../../data/sprites/pullman/props/wall_rack.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="dinner_table"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="34" height="32" source="../../data/sprites/pullman/props/dinner_table.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="standard_lamp"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="22" height="44" source="../../data/sprites/pullman/props/standard_lamp.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="wall_lamp"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="14" height="19" source="../../data/sprites/pullman/props/wall_lamp.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="chandelier"/>
   <property name="glow" type="float" value="7"/>
  </properties>
  <image width="38" height="26" source="../../data/sprites/pullman/props/chandelier.png"/>
  <animation>
   <frame tileid="12" duration="260"/>
   <frame tileid="21" duration="260"/>
   <frame tileid="22" duration="260"/>
   <frame tileid="23" duration="260"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="diners"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="78" height="38" source="../../data/sprites/pullman/props/diners.png"/>
  <animation>
   <frame tileid="13" duration="520"/>
   <frame tileid="24" duration="520"/>
   <frame tileid="25" duration="520"/>
   <frame tileid="26" duration="520"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="palm"/>
  </properties>
  <image width="42" height="46" source="../../data/sprites/pullman/props/palm.png"/>
  <animation>
   <frame tileid="14" duration="240"/>
   <frame tileid="27" duration="240"/>
   <frame tileid="28" duration="240"/>
   <frame tileid="29" duration="240"/>
  </animation>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="bunks"/>
  </properties>
  <image width="50" height="50" source="../../data/sprites/pullman/props/bunks.png"/>
  <animation>
   <frame tileid="15" duration="650"/>
   <frame tileid="30" duration="650"/>
   <frame tileid="31" duration="650"/>
   <frame tileid="32" duration="650"/>
  </animation>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="gramophone"/>
  </properties>
  <image width="34" height="42" source="../../data/sprites/pullman/props/gramophone.png"/>
  <animation>
   <frame tileid="16" duration="220"/>
   <frame tileid="33" duration="220"/>
   <frame tileid="34" duration="220"/>
   <frame tileid="35" duration="220"/>
  </animation>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="reading_badger"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/pullman/props/reading_badger.png"/>
  <animation>
   <frame tileid="17" duration="700"/>
   <frame tileid="36" duration="700"/>
   <frame tileid="37" duration="700"/>
   <frame tileid="38" duration="700"/>
  </animation>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="dozing_bear"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/pullman/props/dozing_bear.png"/>
  <animation>
   <frame tileid="18" duration="600"/>
   <frame tileid="39" duration="600"/>
   <frame tileid="40" duration="600"/>
   <frame tileid="41" duration="600"/>
  </animation>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
   <property name="glow" type="float" value="8"/>
  </properties>
  <image width="104" height="60" source="../../data/sprites/pullman/props/landmark.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="long_table"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="62" height="52" source="../../data/sprites/pullman/props/long_table.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="chandelier_frame2"/>
   <property name="glow" type="float" value="7"/>
  </properties>
  <image width="38" height="26" source="../../data/sprites/pullman/props/chandelier_frame2.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="chandelier_frame3"/>
   <property name="glow" type="float" value="7"/>
  </properties>
  <image width="38" height="26" source="../../data/sprites/pullman/props/chandelier_frame3.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="chandelier_frame4"/>
   <property name="glow" type="float" value="7"/>
  </properties>
  <image width="38" height="26" source="../../data/sprites/pullman/props/chandelier_frame4.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="diners_frame2"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="78" height="38" source="../../data/sprites/pullman/props/diners_frame2.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="diners_frame3"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="78" height="38" source="../../data/sprites/pullman/props/diners_frame3.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="diners_frame4"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="78" height="38" source="../../data/sprites/pullman/props/diners_frame4.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="palm_frame2"/>
  </properties>
  <image width="42" height="46" source="../../data/sprites/pullman/props/palm_frame2.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="palm_frame3"/>
  </properties>
  <image width="42" height="46" source="../../data/sprites/pullman/props/palm_frame3.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="palm_frame4"/>
  </properties>
  <image width="42" height="46" source="../../data/sprites/pullman/props/palm_frame4.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="bunks_frame2"/>
  </properties>
  <image width="50" height="50" source="../../data/sprites/pullman/props/bunks_frame2.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="bunks_frame3"/>
  </properties>
  <image width="50" height="50" source="../../data/sprites/pullman/props/bunks_frame3.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="bunks_frame4"/>
  </properties>
  <image width="50" height="50" source="../../data/sprites/pullman/props/bunks_frame4.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="gramophone_frame2"/>
  </properties>
  <image width="34" height="42" source="../../data/sprites/pullman/props/gramophone_frame2.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="gramophone_frame3"/>
  </properties>
  <image width="34" height="42" source="../../data/sprites/pullman/props/gramophone_frame3.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="gramophone_frame4"/>
  </properties>
  <image width="34" height="42" source="../../data/sprites/pullman/props/gramophone_frame4.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="reading_badger_frame2"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/pullman/props/reading_badger_frame2.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="reading_badger_frame3"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/pullman/props/reading_badger_frame3.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="reading_badger_frame4"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/pullman/props/reading_badger_frame4.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="dozing_bear_frame2"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/pullman/props/dozing_bear_frame2.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="dozing_bear_frame3"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/pullman/props/dozing_bear_frame3.png"/>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="dozing_bear_frame4"/>
  </properties>
  <image width="31" height="38" source="../../data/sprites/pullman/props/dozing_bear_frame4.png"/>
 </tile>
</tileset>
