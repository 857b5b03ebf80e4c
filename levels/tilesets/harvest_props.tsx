<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="harvest_props" tilewidth="128" tileheight="92" tilecount="43" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="churns"/>
  </properties>
  <image width="26" height="20" source="../../data/sprites/harvest/props/churns.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="hamper"/>
  </properties>
  <image width="24" height="18" source="../../data/sprites/harvest/props/hamper.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="mail_sacks"/>
  </properties>
  <image width="32" height="19" source="../../data/sprites/harvest/props/mail_sacks.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="bicycle"/>
  </properties>
  <image width="36" height="23" source="../../data/sprites/harvest/props/bicycle.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="sheaf"/>
  </properties>
  <image width="24" height="28" source="../../data/sprites/harvest/props/sheaf.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="pitchfork"/>
  </properties>
  <image width="34" height="32" source="../../data/sprites/harvest/props/pitchfork.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="apples"/>
  </properties>
  <image width="24" height="19" source="../../data/sprites/harvest/props/apples.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="marrows"/>
  </properties>
  <image width="34" height="16" source="../../data/sprites/harvest/props/marrows.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="beehive"/>
  </properties>
  <image width="20" height="20" source="../../data/sprites/harvest/props/beehive.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="cider"/>
  </properties>
  <image width="30" height="20" source="../../data/sprites/harvest/props/cider.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="lantern"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="11" height="17" source="../../data/sprites/harvest/props/lantern.png"/>
  <animation>
   <frame tileid="10" duration="170"/>
   <frame tileid="19" duration="170"/>
   <frame tileid="20" duration="170"/>
   <frame tileid="21" duration="170"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="hens"/>
  </properties>
  <image width="32" height="22" source="../../data/sprites/harvest/props/hens.png"/>
  <animation>
   <frame tileid="11" duration="330"/>
   <frame tileid="22" duration="330"/>
   <frame tileid="23" duration="330"/>
   <frame tileid="24" duration="330"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="scarecrow"/>
  </properties>
  <image width="40" height="48" source="../../data/sprites/harvest/props/scarecrow.png"/>
  <animation>
   <frame tileid="12" duration="110"/>
   <frame tileid="25" duration="110"/>
   <frame tileid="26" duration="110"/>
   <frame tileid="27" duration="110"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="sunflowers"/>
  </properties>
  <image width="30" height="40" source="../../data/sprites/harvest/props/sunflowers.png"/>
  <animation>
   <frame tileid="13" duration="140"/>
   <frame tileid="28" duration="140"/>
   <frame tileid="29" duration="140"/>
   <frame tileid="30" duration="140"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="cow"/>
  </properties>
  <image width="52" height="28" source="../../data/sprites/harvest/props/cow.png"/>
  <animation>
   <frame tileid="14" duration="380"/>
   <frame tileid="31" duration="380"/>
   <frame tileid="32" duration="380"/>
   <frame tileid="33" duration="380"/>
  </animation>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="dozing_hare"/>
  </properties>
  <image width="36" height="37" source="../../data/sprites/harvest/props/dozing_hare.png"/>
  <animation>
   <frame tileid="15" duration="600"/>
   <frame tileid="34" duration="600"/>
   <frame tileid="35" duration="600"/>
   <frame tileid="36" duration="600"/>
  </animation>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="reading_ewe"/>
  </properties>
  <image width="36" height="37" source="../../data/sprites/harvest/props/reading_ewe.png"/>
  <animation>
   <frame tileid="16" duration="700"/>
   <frame tileid="37" duration="700"/>
   <frame tileid="38" duration="700"/>
   <frame tileid="39" duration="700"/>
  </animation>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="waving_goose"/>
  </properties>
  <image width="28" height="31" source="../../data/sprites/harvest/props/waving_goose.png"/>
  <animation>
   <frame tileid="17" duration="150"/>
   <frame tileid="40" duration="150"/>
   <frame tileid="41" duration="150"/>
   <frame tileid="42" duration="150"/>
  </animation>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="128" height="92" source="../../data/sprites/harvest/props/landmark.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="lantern_frame2"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="11" height="17" source="../../data/sprites/harvest/props/lantern_frame2.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="lantern_frame3"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="11" height="17" source="../../data/sprites/harvest/props/lantern_frame3.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="lantern_frame4"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="11" height="17" source="../../data/sprites/harvest/props/lantern_frame4.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="hens_frame2"/>
  </properties>
  <image width="32" height="22" source="../../data/sprites/harvest/props/hens_frame2.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="hens_frame3"/>
  </properties>
  <image width="32" height="22" source="../../data/sprites/harvest/props/hens_frame3.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="hens_frame4"/>
  </properties>
  <image width="32" height="22" source="../../data/sprites/harvest/props/hens_frame4.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="scarecrow_frame2"/>
  </properties>
  <image width="40" height="48" source="../../data/sprites/harvest/props/scarecrow_frame2.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="scarecrow_frame3"/>
  </properties>
  <image width="40" height="48" source="../../data/sprites/harvest/props/scarecrow_frame3.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="scarecrow_frame4"/>
  </properties>
  <image width="40" height="48" source="../../data/sprites/harvest/props/scarecrow_frame4.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="sunflowers_frame2"/>
  </properties>
  <image width="30" height="40" source="../../data/sprites/harvest/props/sunflowers_frame2.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="sunflowers_frame3"/>
  </properties>
  <image width="30" height="40" source="../../data/sprites/harvest/props/sunflowers_frame3.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="sunflowers_frame4"/>
  </properties>
  <image width="30" height="40" source="../../data/sprites/harvest/props/sunflowers_frame4.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="cow_frame2"/>
  </properties>
  <image width="52" height="28" source="../../data/sprites/harvest/props/cow_frame2.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="cow_frame3"/>
  </properties>
  <image width="52" height="28" source="../../data/sprites/harvest/props/cow_frame3.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="cow_frame4"/>
  </properties>
  <image width="52" height="28" source="../../data/sprites/harvest/props/cow_frame4.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="dozing_hare_frame2"/>
  </properties>
  <image width="36" height="37" source="../../data/sprites/harvest/props/dozing_hare_frame2.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="dozing_hare_frame3"/>
  </properties>
  <image width="36" height="37" source="../../data/sprites/harvest/props/dozing_hare_frame3.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="dozing_hare_frame4"/>
  </properties>
  <image width="36" height="37" source="../../data/sprites/harvest/props/dozing_hare_frame4.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="reading_ewe_frame2"/>
  </properties>
  <image width="36" height="37" source="../../data/sprites/harvest/props/reading_ewe_frame2.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="reading_ewe_frame3"/>
  </properties>
  <image width="36" height="37" source="../../data/sprites/harvest/props/reading_ewe_frame3.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="reading_ewe_frame4"/>
  </properties>
  <image width="36" height="37" source="../../data/sprites/harvest/props/reading_ewe_frame4.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="waving_goose_frame2"/>
  </properties>
  <image width="28" height="31" source="../../data/sprites/harvest/props/waving_goose_frame2.png"/>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="waving_goose_frame3"/>
  </properties>
  <image width="28" height="31" source="../../data/sprites/harvest/props/waving_goose_frame3.png"/>
 </tile>
 <tile id="42" type="scenery">
  <properties>
   <property name="name" value="waving_goose_frame4"/>
  </properties>
  <image width="28" height="31" source="../../data/sprites/harvest/props/waving_goose_frame4.png"/>
 </tile>
</tileset>
