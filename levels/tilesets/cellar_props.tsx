<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cellar_props" tilewidth="216" tileheight="156" tilecount="45" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="throne"/>
  </properties>
  <image width="30" height="48" source="../../data/sprites/cellar/props/throne.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="armour"/>
  </properties>
  <image width="24" height="48" source="../../data/sprites/cellar/props/armour.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="harp"/>
  </properties>
  <image width="32" height="50" source="../../data/sprites/cellar/props/harp.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="double_bass"/>
  </properties>
  <image width="24" height="54" source="../../data/sprites/cellar/props/double_bass.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="swan_boat"/>
  </properties>
  <image width="62" height="46" source="../../data/sprites/cellar/props/swan_boat.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="dress_form"/>
  </properties>
  <image width="26" height="44" source="../../data/sprites/cellar/props/dress_form.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="wig_stands"/>
  </properties>
  <image width="34" height="30" source="../../data/sprites/cellar/props/wig_stands.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="kettledrum"/>
  </properties>
  <image width="28" height="24" source="../../data/sprites/cellar/props/kettledrum.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="wall_masks"/>
  </properties>
  <image width="42" height="22" source="../../data/sprites/cellar/props/wall_masks.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="wall_cobweb"/>
  </properties>
  <image width="30" height="30" source="../../data/sprites/cellar/props/wall_cobweb.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="rope_coil"/>
  </properties>
  <image width="30" height="12" source="../../data/sprites/cellar/props/rope_coil.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="costume_rail"/>
  </properties>
  <image width="52" height="40" source="../../data/sprites/cellar/props/costume_rail.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="hamper"/>
  </properties>
  <image width="24" height="18" source="../../data/sprites/cellar/props/hamper.png"/>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="wall_cage_lamp"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="18" height="34" source="../../data/sprites/cellar/props/wall_cage_lamp.png"/>
  <animation>
   <frame tileid="13" duration="420"/>
   <frame tileid="21" duration="420"/>
   <frame tileid="22" duration="420"/>
   <frame tileid="23" duration="420"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="boiler"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="34" height="60" source="../../data/sprites/cellar/props/boiler.png"/>
  <animation>
   <frame tileid="14" duration="150"/>
   <frame tileid="24" duration="150"/>
   <frame tileid="25" duration="150"/>
   <frame tileid="26" duration="150"/>
  </animation>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="cauldron"/>
   <property name="glow" type="float" value="3"/>
  </properties>
  <image width="28" height="42" source="../../data/sprites/cellar/props/cauldron.png"/>
  <animation>
   <frame tileid="15" duration="220"/>
   <frame tileid="27" duration="220"/>
   <frame tileid="28" duration="220"/>
   <frame tileid="29" duration="220"/>
  </animation>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="mouse_theatre"/>
   <property name="glow" type="float" value="2"/>
  </properties>
  <image width="46" height="28" source="../../data/sprites/cellar/props/mouse_theatre.png"/>
  <animation>
   <frame tileid="16" duration="260"/>
   <frame tileid="30" duration="260"/>
   <frame tileid="31" duration="260"/>
   <frame tileid="32" duration="260"/>
  </animation>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="pantomime_horse"/>
  </properties>
  <image width="50" height="42" source="../../data/sprites/cellar/props/pantomime_horse.png"/>
  <animation>
   <frame tileid="17" duration="380"/>
   <frame tileid="33" duration="380"/>
   <frame tileid="34" duration="380"/>
   <frame tileid="35" duration="380"/>
  </animation>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="dust_sheet"/>
  </properties>
  <image width="32" height="46" source="../../data/sprites/cellar/props/dust_sheet.png"/>
  <animation>
   <frame tileid="18" duration="700"/>
   <frame tileid="36" duration="700"/>
   <frame tileid="37" duration="700"/>
   <frame tileid="38" duration="700"/>
  </animation>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="understudy"/>
  </properties>
  <image width="26" height="37" source="../../data/sprites/cellar/props/understudy.png"/>
  <animation>
   <frame tileid="19" duration="640"/>
   <frame tileid="39" duration="640"/>
   <frame tileid="40" duration="640"/>
   <frame tileid="41" duration="640"/>
  </animation>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
   <property name="glow" type="float" value="8"/>
  </properties>
  <image width="216" height="156" source="../../data/sprites/cellar/props/landmark.png"/>
  <animation>
   <frame tileid="20" duration="240"/>
   <frame tileid="42" duration="240"/>
   <frame tileid="43" duration="240"/>
   <frame tileid="44" duration="240"/>
  </animation>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="wall_cage_lamp_frame2"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="18" height="34" source="../../data/sprites/cellar/props/wall_cage_lamp_frame2.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="wall_cage_lamp_frame3"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="18" height="34" source="../../data/sprites/cellar/props/wall_cage_lamp_frame3.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="wall_cage_lamp_frame4"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="18" height="34" source="../../data/sprites/cellar/props/wall_cage_lamp_frame4.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="boiler_frame2"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="34" height="60" source="../../data/sprites/cellar/props/boiler_frame2.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="boiler_frame3"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="34" height="60" source="../../data/sprites/cellar/props/boiler_frame3.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="boiler_frame4"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="34" height="60" source="../../data/sprites/cellar/props/boiler_frame4.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="cauldron_frame2"/>
   <property name="glow" type="float" value="3"/>
  </properties>
  <image width="28" height="42" source="../../data/sprites/cellar/props/cauldron_frame2.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="cauldron_frame3"/>
   <property name="glow" type="float" value="3"/>
  </properties>
  <image width="28" height="42" source="../../data/sprites/cellar/props/cauldron_frame3.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="cauldron_frame4"/>
   <property name="glow" type="float" value="3"/>
  </properties>
  <image width="28" height="42" source="../../data/sprites/cellar/props/cauldron_frame4.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="mouse_theatre_frame2"/>
   <property name="glow" type="float" value="2"/>
  </properties>
  <image width="46" height="28" source="../../data/sprites/cellar/props/mouse_theatre_frame2.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="mouse_theatre_frame3"/>
   <property name="glow" type="float" value="2"/>
  </properties>
  <image width="46" height="28" source="../../data/sprites/cellar/props/mouse_theatre_frame3.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="mouse_theatre_frame4"/>
   <property name="glow" type="float" value="2"/>
  </properties>
  <image width="46" height="28" source="../../data/sprites/cellar/props/mouse_theatre_frame4.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="pantomime_horse_frame2"/>
  </properties>
  <image width="50" height="42" source="../../data/sprites/cellar/props/pantomime_horse_frame2.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="pantomime_horse_frame3"/>
  </properties>
  <image width="50" height="42" source="../../data/sprites/cellar/props/pantomime_horse_frame3.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="pantomime_horse_frame4"/>
  </properties>
  <image width="50" height="42" source="../../data/sprites/cellar/props/pantomime_horse_frame4.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="dust_sheet_frame2"/>
  </properties>
  <image width="32" height="46" source="../../data/sprites/cellar/props/dust_sheet_frame2.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="dust_sheet_frame3"/>
  </properties>
  <image width="32" height="46" source="../../data/sprites/cellar/props/dust_sheet_frame3.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="dust_sheet_frame4"/>
  </properties>
  <image width="32" height="46" source="../../data/sprites/cellar/props/dust_sheet_frame4.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="understudy_frame2"/>
  </properties>
  <image width="26" height="37" source="../../data/sprites/cellar/props/understudy_frame2.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="understudy_frame3"/>
  </properties>
  <image width="26" height="37" source="../../data/sprites/cellar/props/understudy_frame3.png"/>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="understudy_frame4"/>
  </properties>
  <image width="26" height="37" source="../../data/sprites/cellar/props/understudy_frame4.png"/>
 </tile>
 <tile id="42" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
   <property name="glow" type="float" value="8"/>
  </properties>
  <image width="216" height="156" source="../../data/sprites/cellar/props/landmark_frame2.png"/>
 </tile>
 <tile id="43" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
   <property name="glow" type="float" value="8"/>
  </properties>
  <image width="216" height="156" source="../../data/sprites/cellar/props/landmark_frame3.png"/>
 </tile>
 <tile id="44" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
   <property name="glow" type="float" value="8"/>
  </properties>
  <image width="216" height="156" source="../../data/sprites/cellar/props/landmark_frame4.png"/>
 </tile>
</tileset>
