<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="flies_props" tilewidth="184" tileheight="176" tilecount="44" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="pin_rail"/>
  </properties>
  <image width="58" height="40" source="../../data/sprites/flies/props/pin_rail.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="rope_coil"/>
  </properties>
  <image width="30" height="12" source="../../data/sprites/flies/props/rope_coil.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="stepladder"/>
  </properties>
  <image width="26" height="50" source="../../data/sprites/flies/props/stepladder.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="paint_pots"/>
  </properties>
  <image width="30" height="22" source="../../data/sprites/flies/props/paint_pots.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="rolled_cloths"/>
  </properties>
  <image width="30" height="58" source="../../data/sprites/flies/props/rolled_cloths.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="fire_buckets"/>
  </properties>
  <image width="36" height="32" source="../../data/sprites/flies/props/fire_buckets.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="costume_rail"/>
  </properties>
  <image width="52" height="40" source="../../data/sprites/flies/props/costume_rail.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="hamper"/>
  </properties>
  <image width="24" height="18" source="../../data/sprites/flies/props/hamper.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="wall_tackle"/>
  </properties>
  <image width="16" height="64" source="../../data/sprites/flies/props/wall_tackle.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="wall_rope"/>
  </properties>
  <image width="2" height="64" source="../../data/sprites/flies/props/wall_rope.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="wall_cloth"/>
  </properties>
  <image width="144" height="110" source="../../data/sprites/flies/props/wall_cloth.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="ghost_light"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="18" height="50" source="../../data/sprites/flies/props/ghost_light.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="wall_cage_lamp"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="18" height="34" source="../../data/sprites/flies/props/wall_cage_lamp.png"/>
  <animation>
   <frame tileid="12" duration="420"/>
   <frame tileid="20" duration="420"/>
   <frame tileid="21" duration="420"/>
   <frame tileid="22" duration="420"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="prompt_desk"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="44" height="40" source="../../data/sprites/flies/props/prompt_desk.png"/>
  <animation>
   <frame tileid="13" duration="640"/>
   <frame tileid="23" duration="640"/>
   <frame tileid="24" duration="640"/>
   <frame tileid="25" duration="640"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="thunder_sheet"/>
  </properties>
  <image width="38" height="58" source="../../data/sprites/flies/props/thunder_sheet.png"/>
  <animation>
   <frame tileid="14" duration="110"/>
   <frame tileid="26" duration="110"/>
   <frame tileid="27" duration="110"/>
   <frame tileid="28" duration="110"/>
  </animation>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="wind_machine"/>
  </properties>
  <image width="38" height="36" source="../../data/sprites/flies/props/wind_machine.png"/>
  <animation>
   <frame tileid="15" duration="140"/>
   <frame tileid="29" duration="140"/>
   <frame tileid="30" duration="140"/>
   <frame tileid="31" duration="140"/>
  </animation>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="flyman"/>
  </properties>
  <image width="30" height="64" source="../../data/sprites/flies/props/flyman.png"/>
  <animation>
   <frame tileid="16" duration="240"/>
   <frame tileid="32" duration="240"/>
   <frame tileid="33" duration="240"/>
   <frame tileid="34" duration="240"/>
  </animation>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="tea_break"/>
  </properties>
  <image width="44" height="40" source="../../data/sprites/flies/props/tea_break.png"/>
  <animation>
   <frame tileid="17" duration="420"/>
   <frame tileid="35" duration="420"/>
   <frame tileid="36" duration="420"/>
   <frame tileid="37" duration="420"/>
  </animation>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="wall_fairy"/>
  </properties>
  <image width="38" height="72" source="../../data/sprites/flies/props/wall_fairy.png"/>
  <animation>
   <frame tileid="18" duration="300"/>
   <frame tileid="38" duration="300"/>
   <frame tileid="39" duration="300"/>
   <frame tileid="40" duration="300"/>
  </animation>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
   <property name="glow" type="float" value="9"/>
  </properties>
  <image width="184" height="176" source="../../data/sprites/flies/props/landmark.png"/>
  <animation>
   <frame tileid="19" duration="260"/>
   <frame tileid="41" duration="260"/>
   <frame tileid="42" duration="260"/>
   <frame tileid="43" duration="260"/>
  </animation>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="wall_cage_lamp_frame2"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="18" height="34" source="../../data/sprites/flies/props/wall_cage_lamp_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="wall_cage_lamp_frame3"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="18" height="34" source="../../data/sprites/flies/props/wall_cage_lamp_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="wall_cage_lamp_frame4"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="18" height="34" source="../../data/sprites/flies/props/wall_cage_lamp_frame4.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="prompt_desk_frame2"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="44" height="40" source="../../data/sprites/flies/props/prompt_desk_frame2.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="prompt_desk_frame3"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="44" height="40" source="../../data/sprites/flies/props/prompt_desk_frame3.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="prompt_desk_frame4"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="44" height="40" source="../../data/sprites/flies/props/prompt_desk_frame4.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="thunder_sheet_frame2"/>
  </properties>
  <image width="38" height="58" source="../../data/sprites/flies/props/thunder_sheet_frame2.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="thunder_sheet_frame3"/>
  </properties>
  <image width="38" height="58" source="../../data/sprites/flies/props/thunder_sheet_frame3.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="thunder_sheet_frame4"/>
  </properties>
  <image width="38" height="58" source="../../data/sprites/flies/props/thunder_sheet_frame4.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="wind_machine_frame2"/>
  </properties>
  <image width="38" height="36" source="../../data/sprites/flies/props/wind_machine_frame2.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="wind_machine_frame3"/>
  </properties>
  <image width="38" height="36" source="../../data/sprites/flies/props/wind_machine_frame3.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="wind_machine_frame4"/>
  </properties>
  <image width="38" height="36" source="../../data/sprites/flies/props/wind_machine_frame4.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="flyman_frame2"/>
  </properties>
  <image width="30" height="64" source="../../data/sprites/flies/props/flyman_frame2.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="flyman_frame3"/>
  </properties>
  <image width="30" height="64" source="../../data/sprites/flies/props/flyman_frame3.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="flyman_frame4"/>
  </properties>
  <image width="30" height="64" source="../../data/sprites/flies/props/flyman_frame4.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="tea_break_frame2"/>
  </properties>
  <image width="44" height="40" source="../../data/sprites/flies/props/tea_break_frame2.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="tea_break_frame3"/>
  </properties>
  <image width="44" height="40" source="../../data/sprites/flies/props/tea_break_frame3.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="tea_break_frame4"/>
  </properties>
  <image width="44" height="40" source="../../data/sprites/flies/props/tea_break_frame4.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="wall_fairy_frame2"/>
  </properties>
  <image width="38" height="72" source="../../data/sprites/flies/props/wall_fairy_frame2.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="wall_fairy_frame3"/>
  </properties>
  <image width="38" height="72" source="../../data/sprites/flies/props/wall_fairy_frame3.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="wall_fairy_frame4"/>
  </properties>
  <image width="38" height="72" source="../../data/sprites/flies/props/wall_fairy_frame4.png"/>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
   <property name="glow" type="float" value="9"/>
  </properties>
  <image width="184" height="176" source="../../data/sprites/flies/props/landmark_frame2.png"/>
 </tile>
 <tile id="42" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
   <property name="glow" type="float" value="9"/>
  </properties>
  <image width="184" height="176" source="../../data/sprites/flies/props/landmark_frame3.png"/>
 </tile>
 <tile id="43" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
   <property name="glow" type="float" value="9"/>
  </properties>
  <image width="184" height="176" source="../../data/sprites/flies/props/landmark_frame4.png"/>
 </tile>
</tileset>
