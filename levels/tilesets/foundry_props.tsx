<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="foundry_props" tilewidth="288" tileheight="260" tilecount="28" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="anvil"/>
  </properties>
  <image width="36" height="28" source="../../data/sprites/foundry/props/anvil.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="ladle"/>
  </properties>
  <image width="48" height="88" source="../../data/sprites/foundry/props/ladle.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="hook"/>
  </properties>
  <image width="20" height="64" source="../../data/sprites/foundry/props/hook.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="cast_bell"/>
  </properties>
  <image width="48" height="48" source="../../data/sprites/foundry/props/cast_bell.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="coke_barrow"/>
  </properties>
  <image width="44" height="28" source="../../data/sprites/foundry/props/coke_barrow.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="coke_heap"/>
  </properties>
  <image width="44" height="32" source="../../data/sprites/foundry/props/coke_heap.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="tongs"/>
  </properties>
  <image width="36" height="40" source="../../data/sprites/foundry/props/tongs.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="quench_tub"/>
  </properties>
  <image width="22" height="26" source="../../data/sprites/foundry/props/quench_tub.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="lamp_post"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/foundry/props/lamp_post.png"/>
  <animation>
   <frame tileid="8" duration="140"/>
   <frame tileid="13" duration="140"/>
   <frame tileid="14" duration="140"/>
   <frame tileid="15" duration="140"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="forge"/>
  </properties>
  <image width="44" height="80" source="../../data/sprites/foundry/props/forge.png"/>
  <animation>
   <frame tileid="9" duration="110"/>
   <frame tileid="16" duration="110"/>
   <frame tileid="17" duration="110"/>
   <frame tileid="18" duration="110"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="flywheel"/>
  </properties>
  <image width="68" height="68" source="../../data/sprites/foundry/props/flywheel.png"/>
  <animation>
   <frame tileid="10" duration="90"/>
   <frame tileid="19" duration="90"/>
   <frame tileid="20" duration="90"/>
   <frame tileid="21" duration="90"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="steam_vent"/>
  </properties>
  <image width="36" height="68" source="../../data/sprites/foundry/props/steam_vent.png"/>
  <animation>
   <frame tileid="11" duration="150"/>
   <frame tileid="22" duration="150"/>
   <frame tileid="23" duration="150"/>
   <frame tileid="24" duration="150"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="288" height="260" source="../../data/sprites/foundry/props/landmark.png"/>
  <animation>
   <frame tileid="12" duration="120"/>
   <frame tileid="25" duration="120"/>
   <frame tileid="26" duration="120"/>
   <frame tileid="27" duration="120"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame2"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/foundry/props/lamp_post_frame2.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame3"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/foundry/props/lamp_post_frame3.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="lamp_post_frame4"/>
  </properties>
  <image width="32" height="60" source="../../data/sprites/foundry/props/lamp_post_frame4.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="forge_frame2"/>
  </properties>
  <image width="44" height="80" source="../../data/sprites/foundry/props/forge_frame2.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="forge_frame3"/>
  </properties>
  <image width="44" height="80" source="../../data/sprites/foundry/props/forge_frame3.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="forge_frame4"/>
  </properties>
  <image width="44" height="80" source="../../data/sprites/foundry/props/forge_frame4.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="flywheel_frame2"/>
  </properties>
  <image width="68" height="68" source="../../data/sprites/foundry/props/flywheel_frame2.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="flywheel_frame3"/>
  </properties>
  <image width="68" height="68" source="../../data/sprites/foundry/props/flywheel_frame3.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="flywheel_frame4"/>
  </properties>
  <image width="68" height="68" source="../../data/sprites/foundry/props/flywheel_frame4.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="steam_vent_frame2"/>
  </properties>
  <image width="36" height="68" source="../../data/sprites/foundry/props/steam_vent_frame2.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="steam_vent_frame3"/>
  </properties>
  <image width="36" height="68" source="../../data/sprites/foundry/props/steam_vent_frame3.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="steam_vent_frame4"/>
  </properties>
  <image width="36" height="68" source="../../data/sprites/foundry/props/steam_vent_frame4.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="288" height="260" source="../../data/sprites/foundry/props/landmark_frame2.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="288" height="260" source="../../data/sprites/foundry/props/landmark_frame3.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="288" height="260" source="../../data/sprites/foundry/props/landmark_frame4.png"/>
 </tile>
</tileset>
