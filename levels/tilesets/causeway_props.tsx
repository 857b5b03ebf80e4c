<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="causeway_props" tilewidth="176" tileheight="136" tilecount="44" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="lobster_pots"/>
  </properties>
  <image width="48" height="32" source="../../data/sprites/causeway/props/lobster_pots.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="lashed_boat"/>
  </properties>
  <image width="80" height="32" source="../../data/sprites/causeway/props/lashed_boat.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="anchor"/>
  </properties>
  <image width="32" height="36" source="../../data/sprites/causeway/props/anchor.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="rope_coil"/>
  </properties>
  <image width="32" height="14" source="../../data/sprites/causeway/props/rope_coil.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="oars"/>
  </properties>
  <image width="32" height="48" source="../../data/sprites/causeway/props/oars.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="ships_wheel"/>
  </properties>
  <image width="32" height="36" source="../../data/sprites/causeway/props/ships_wheel.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="diving_helmet"/>
  </properties>
  <image width="28" height="24" source="../../data/sprites/causeway/props/diving_helmet.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="puffins"/>
  </properties>
  <image width="36" height="16" source="../../data/sprites/causeway/props/puffins.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="storm_lantern"/>
   <property name="glow" type="float" value="3"/>
  </properties>
  <image width="12" height="16" source="../../data/sprites/causeway/props/storm_lantern.png"/>
  <animation>
   <frame tileid="8" duration="130"/>
   <frame tileid="17" duration="130"/>
   <frame tileid="18" duration="130"/>
   <frame tileid="19" duration="130"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="hanging_lantern"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="28" height="44" source="../../data/sprites/causeway/props/hanging_lantern.png"/>
  <animation>
   <frame tileid="9" duration="130"/>
   <frame tileid="20" duration="130"/>
   <frame tileid="21" duration="130"/>
   <frame tileid="22" duration="130"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="gull"/>
  </properties>
  <image width="24" height="18" source="../../data/sprites/causeway/props/gull.png"/>
  <animation>
   <frame tileid="10" duration="140"/>
   <frame tileid="23" duration="140"/>
   <frame tileid="24" duration="140"/>
   <frame tileid="25" duration="140"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="windsock"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/causeway/props/windsock.png"/>
  <animation>
   <frame tileid="11" duration="70"/>
   <frame tileid="26" duration="70"/>
   <frame tileid="27" duration="70"/>
   <frame tileid="28" duration="70"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="signal_flags"/>
  </properties>
  <image width="28" height="64" source="../../data/sprites/causeway/props/signal_flags.png"/>
  <animation>
   <frame tileid="12" duration="80"/>
   <frame tileid="29" duration="80"/>
   <frame tileid="30" duration="80"/>
   <frame tileid="31" duration="80"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="drying_net"/>
  </properties>
  <image width="64" height="40" source="../../data/sprites/causeway/props/drying_net.png"/>
  <animation>
   <frame tileid="13" duration="110"/>
   <frame tileid="32" duration="110"/>
   <frame tileid="33" duration="110"/>
   <frame tileid="34" duration="110"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="kippers"/>
  </properties>
  <image width="56" height="32" source="../../data/sprites/causeway/props/kippers.png"/>
  <animation>
   <frame tileid="14" duration="100"/>
   <frame tileid="35" duration="100"/>
   <frame tileid="36" duration="100"/>
   <frame tileid="37" duration="100"/>
  </animation>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="umbrella"/>
  </properties>
  <image width="36" height="36" source="../../data/sprites/causeway/props/umbrella.png"/>
  <animation>
   <frame tileid="15" duration="80"/>
   <frame tileid="38" duration="80"/>
   <frame tileid="39" duration="80"/>
   <frame tileid="40" duration="80"/>
  </animation>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="176" height="136" source="../../data/sprites/causeway/props/landmark.png"/>
  <animation>
   <frame tileid="16" duration="110"/>
   <frame tileid="41" duration="110"/>
   <frame tileid="42" duration="110"/>
   <frame tileid="43" duration="110"/>
  </animation>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="storm_lantern_frame2"/>
   <property name="glow" type="float" value="3"/>
  </properties>
  <image width="12" height="16" source="../../data/sprites/causeway/props/storm_lantern_frame2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="storm_lantern_frame3"/>
   <property name="glow" type="float" value="3"/>
  </properties>
  <image width="12" height="16" source="../../data/sprites/causeway/props/storm_lantern_frame3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="storm_lantern_frame4"/>
   <property name="glow" type="float" value="3"/>
  </properties>
  <image width="12" height="16" source="../../data/sprites/causeway/props/storm_lantern_frame4.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="hanging_lantern_frame2"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="28" height="44" source="../../data/sprites/causeway/props/hanging_lantern_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="hanging_lantern_frame3"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="28" height="44" source="../../data/sprites/causeway/props/hanging_lantern_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="hanging_lantern_frame4"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="28" height="44" source="../../data/sprites/causeway/props/hanging_lantern_frame4.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="gull_frame2"/>
  </properties>
  <image width="24" height="18" source="../../data/sprites/causeway/props/gull_frame2.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="gull_frame3"/>
  </properties>
  <image width="24" height="18" source="../../data/sprites/causeway/props/gull_frame3.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="gull_frame4"/>
  </properties>
  <image width="24" height="18" source="../../data/sprites/causeway/props/gull_frame4.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="windsock_frame2"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/causeway/props/windsock_frame2.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="windsock_frame3"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/causeway/props/windsock_frame3.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="windsock_frame4"/>
  </properties>
  <image width="44" height="48" source="../../data/sprites/causeway/props/windsock_frame4.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="signal_flags_frame2"/>
  </properties>
  <image width="28" height="64" source="../../data/sprites/causeway/props/signal_flags_frame2.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="signal_flags_frame3"/>
  </properties>
  <image width="28" height="64" source="../../data/sprites/causeway/props/signal_flags_frame3.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="signal_flags_frame4"/>
  </properties>
  <image width="28" height="64" source="../../data/sprites/causeway/props/signal_flags_frame4.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="drying_net_frame2"/>
  </properties>
  <image width="64" height="40" source="../../data/sprites/causeway/props/drying_net_frame2.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="drying_net_frame3"/>
  </properties>
  <image width="64" height="40" source="../../data/sprites/causeway/props/drying_net_frame3.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="drying_net_frame4"/>
  </properties>
  <image width="64" height="40" source="../../data/sprites/causeway/props/drying_net_frame4.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="kippers_frame2"/>
  </properties>
  <image width="56" height="32" source="../../data/sprites/causeway/props/kippers_frame2.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="kippers_frame3"/>
  </properties>
  <image width="56" height="32" source="../../data/sprites/causeway/props/kippers_frame3.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="kippers_frame4"/>
  </properties>
  <image width="56" height="32" source="../../data/sprites/causeway/props/kippers_frame4.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="umbrella_frame2"/>
  </properties>
  <image width="36" height="36" source="../../data/sprites/causeway/props/umbrella_frame2.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="umbrella_frame3"/>
  </properties>
  <image width="36" height="36" source="../../data/sprites/causeway/props/umbrella_frame3.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="umbrella_frame4"/>
  </properties>
  <image width="36" height="36" source="../../data/sprites/causeway/props/umbrella_frame4.png"/>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="176" height="136" source="../../data/sprites/causeway/props/landmark_frame2.png"/>
 </tile>
 <tile id="42" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="176" height="136" source="../../data/sprites/causeway/props/landmark_frame3.png"/>
 </tile>
 <tile id="43" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="176" height="136" source="../../data/sprites/causeway/props/landmark_frame4.png"/>
 </tile>
</tileset>
