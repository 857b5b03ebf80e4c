<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="mine_props" tilewidth="80" tileheight="80" tilecount="25" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="great_amethyst"/>
  </properties>
  <image width="80" height="80" source="../../../data/sprites/mine/props/great_amethyst.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="beryl_cluster"/>
  </properties>
  <image width="48" height="48" source="../../../data/sprites/mine/props/beryl_cluster.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="amethyst_rock"/>
  </properties>
  <image width="40" height="32" source="../../../data/sprites/mine/props/amethyst_rock.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="giant_mushroom"/>
  </properties>
  <image width="64" height="72" source="../../../data/sprites/mine/props/giant_mushroom.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="toadstools"/>
  </properties>
  <image width="24" height="24" source="../../../data/sprites/mine/props/toadstools.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="timber_frame"/>
  </properties>
  <image width="72" height="80" source="../../../data/sprites/mine/props/timber_frame.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="flowstone"/>
  </properties>
  <image width="40" height="56" source="../../../data/sprites/mine/props/flowstone.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="rubble"/>
  </properties>
  <image width="32" height="16" source="../../../data/sprites/mine/props/rubble.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="pick_and_shovel"/>
  </properties>
  <image width="32" height="32" source="../../../data/sprites/mine/props/pick_and_shovel.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="ore_sacks"/>
  </properties>
  <image width="32" height="24" source="../../../data/sprites/mine/props/ore_sacks.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="survey_tripod"/>
  </properties>
  <image width="24" height="40" source="../../../data/sprites/mine/props/survey_tripod.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="great_ammonite"/>
  </properties>
  <image width="48" height="44" source="../../../data/sprites/mine/props/great_ammonite.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="pump"/>
  </properties>
  <image width="40" height="56" source="../../../data/sprites/mine/props/pump.png"/>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="lamp_post"/>
  </properties>
  <image width="32" height="56" source="../../../data/sprites/mine/props/lamp_post.png"/>
  <animation>
   <frame tileid="13" duration="130"/>
   <frame tileid="16" duration="130"/>
   <frame tileid="17" duration="130"/>
   <frame tileid="18" duration="130"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="winding_gear"/>
  </properties>
  <image width="56" height="72" source="../../../data/sprites/mine/props/winding_gear.png"/>
  <animation>
   <frame tileid="14" duration="150"/>
   <frame tileid="19" duration="150"/>
   <frame tileid="20" duration="150"/>
   <frame tileid="21" duration="150"/>
  </animation>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="glow_caps"/>
  </properties>
  <image width="32" height="24" source="../../../data/sprites/mine/props/glow_caps.png"/>
  <animation>
   <frame tileid="15" duration="320"/>
   <frame tileid="22" duration="320"/>
   <frame tileid="23" duration="320"/>
   <frame tileid="24" duration="320"/>
  </animation>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame2"/>
  </properties>
  <image width="32" height="56" source="../../../data/sprites/mine/props/lamp_post_frame2.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame3"/>
  </properties>
  <image width="32" height="56" source="../../../data/sprites/mine/props/lamp_post_frame3.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame4"/>
  </properties>
  <image width="32" height="56" source="../../../data/sprites/mine/props/lamp_post_frame4.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="winding_gear_frame2"/>
  </properties>
  <image width="56" height="72" source="../../../data/sprites/mine/props/winding_gear_frame2.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="winding_gear_frame3"/>
  </properties>
  <image width="56" height="72" source="../../../data/sprites/mine/props/winding_gear_frame3.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="winding_gear_frame4"/>
  </properties>
  <image width="56" height="72" source="../../../data/sprites/mine/props/winding_gear_frame4.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="glow_caps_frame2"/>
  </properties>
  <image width="32" height="24" source="../../../data/sprites/mine/props/glow_caps_frame2.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="glow_caps_frame3"/>
  </properties>
  <image width="32" height="24" source="../../../data/sprites/mine/props/glow_caps_frame3.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="glow_caps_frame4"/>
  </properties>
  <image width="32" height="24" source="../../../data/sprites/mine/props/glow_caps_frame4.png"/>
 </tile>
</tileset>
