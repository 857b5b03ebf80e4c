<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="departure_props" tilewidth="176" tileheight="176" tilecount="42" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="suitcases"/>
  </properties>
  <image width="32" height="21" source="../../data/sprites/departure/props/suitcases.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="hatboxes"/>
  </properties>
  <image width="20" height="22" source="../../data/sprites/departure/props/hatboxes.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="carpet_bag"/>
  </properties>
  <image width="20" height="16" source="../../data/sprites/departure/props/carpet_bag.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="churns"/>
  </properties>
  <image width="26" height="20" source="../../data/sprites/departure/props/churns.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="mail_sacks"/>
  </properties>
  <image width="32" height="19" source="../../data/sprites/departure/props/mail_sacks.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="bicycle"/>
  </properties>
  <image width="36" height="23" source="../../data/sprites/departure/props/bicycle.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="barrow"/>
  </properties>
  <image width="44" height="32" source="../../data/sprites/departure/props/barrow.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="bench"/>
  </properties>
  <image width="42" height="20" source="../../data/sprites/departure/props/bench.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="canopy"/>
  </properties>
  <image width="96" height="92" source="../../data/sprites/departure/props/canopy.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="clock"/>
  </properties>
  <image width="28" height="72" source="../../data/sprites/departure/props/clock.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="flower_tub"/>
  </properties>
  <image width="22" height="22" source="../../data/sprites/departure/props/flower_tub.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="railings"/>
  </properties>
  <image width="48" height="20" source="../../data/sprites/departure/props/railings.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="gas_lamp"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="18" height="62" source="../../data/sprites/departure/props/gas_lamp.png"/>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="lantern"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="11" height="17" source="../../data/sprites/departure/props/lantern.png"/>
  <animation>
   <frame tileid="13" duration="170"/>
   <frame tileid="21" duration="170"/>
   <frame tileid="22" duration="170"/>
   <frame tileid="23" duration="170"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="hens"/>
  </properties>
  <image width="32" height="22" source="../../data/sprites/departure/props/hens.png"/>
  <animation>
   <frame tileid="14" duration="330"/>
   <frame tileid="24" duration="330"/>
   <frame tileid="25" duration="330"/>
   <frame tileid="26" duration="330"/>
  </animation>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="tea_urn"/>
  </properties>
  <image width="34" height="48" source="../../data/sprites/departure/props/tea_urn.png"/>
  <animation>
   <frame tileid="15" duration="200"/>
   <frame tileid="27" duration="200"/>
   <frame tileid="28" duration="200"/>
   <frame tileid="29" duration="200"/>
  </animation>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="reading_badger"/>
  </properties>
  <image width="42" height="37" source="../../data/sprites/departure/props/reading_badger.png"/>
  <animation>
   <frame tileid="16" duration="700"/>
   <frame tileid="30" duration="700"/>
   <frame tileid="31" duration="700"/>
   <frame tileid="32" duration="700"/>
  </animation>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="dozing_pig"/>
  </properties>
  <image width="42" height="37" source="../../data/sprites/departure/props/dozing_pig.png"/>
  <animation>
   <frame tileid="17" duration="600"/>
   <frame tileid="33" duration="600"/>
   <frame tileid="34" duration="600"/>
   <frame tileid="35" duration="600"/>
  </animation>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="waving_hare"/>
  </properties>
  <image width="28" height="34" source="../../data/sprites/departure/props/waving_hare.png"/>
  <animation>
   <frame tileid="18" duration="150"/>
   <frame tileid="36" duration="150"/>
   <frame tileid="37" duration="150"/>
   <frame tileid="38" duration="150"/>
  </animation>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="waving_family"/>
  </properties>
  <image width="62" height="38" source="../../data/sprites/departure/props/waving_family.png"/>
  <animation>
   <frame tileid="19" duration="170"/>
   <frame tileid="39" duration="170"/>
   <frame tileid="40" duration="170"/>
   <frame tileid="41" duration="170"/>
  </animation>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="176" height="176" source="../../data/sprites/departure/props/landmark.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="lantern_frame2"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="11" height="17" source="../../data/sprites/departure/props/lantern_frame2.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="lantern_frame3"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="11" height="17" source="../../data/sprites/departure/props/lantern_frame3.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="lantern_frame4"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="11" height="17" source="../../data/sprites/departure/props/lantern_frame4.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="hens_frame2"/>
  </properties>
  <image width="32" height="22" source="../../data/sprites/departure/props/hens_frame2.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="hens_frame3"/>
  </properties>
  <image width="32" height="22" source="../../data/sprites/departure/props/hens_frame3.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="hens_frame4"/>
  </properties>
  <image width="32" height="22" source="../../data/sprites/departure/props/hens_frame4.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="tea_urn_frame2"/>
  </properties>
  <image width="34" height="48" source="../../data/sprites/departure/props/tea_urn_frame2.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="tea_urn_frame3"/>
  </properties>
  <image width="34" height="48" source="../../data/sprites/departure/props/tea_urn_frame3.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="tea_urn_frame4"/>
  </properties>
  <image width="34" height="48" source="../../data/sprites/departure/props/tea_urn_frame4.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="reading_badger_frame2"/>
  </properties>
  <image width="42" height="37" source="../../data/sprites/departure/props/reading_badger_frame2.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="reading_badger_frame3"/>
  </properties>
  <image width="42" height="37" source="../../data/sprites/departure/props/reading_badger_frame3.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="reading_badger_frame4"/>
  </properties>
  <image width="42" height="37" source="../../data/sprites/departure/props/reading_badger_frame4.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="dozing_pig_frame2"/>
  </properties>
  <image width="42" height="37" source="../../data/sprites/departure/props/dozing_pig_frame2.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="dozing_pig_frame3"/>
  </properties>
  <image width="42" height="37" source="../../data/sprites/departure/props/dozing_pig_frame3.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="dozing_pig_frame4"/>
  </properties>
  <image width="42" height="37" source="../../data/sprites/departure/props/dozing_pig_frame4.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="waving_hare_frame2"/>
  </properties>
  <image width="28" height="34" source="../../data/sprites/departure/props/waving_hare_frame2.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="waving_hare_frame3"/>
  </properties>
  <image width="28" height="34" source="../../data/sprites/departure/props/waving_hare_frame3.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="waving_hare_frame4"/>
  </properties>
  <image width="28" height="34" source="../../data/sprites/departure/props/waving_hare_frame4.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="waving_family_frame2"/>
  </properties>
  <image width="62" height="38" source="../../data/sprites/departure/props/waving_family_frame2.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="waving_family_frame3"/>
  </properties>
  <image width="62" height="38" source="../../data/sprites/departure/props/waving_family_frame3.png"/>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="waving_family_frame4"/>
  </properties>
  <image width="62" height="38" source="../../data/sprites/departure/props/waving_family_frame4.png"/>
 </tile>
</tileset>
