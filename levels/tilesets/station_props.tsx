<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="station_props" tilewidth="336" tileheight="256" tilecount="21" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="roof_lantern"/>
  </properties>
  <image width="52" height="52" source="../../data/sprites/station/props/roof_lantern.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="cresting"/>
  </properties>
  <image width="64" height="24" source="../../data/sprites/station/props/cresting.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="finial"/>
  </properties>
  <image width="24" height="60" source="../../data/sprites/station/props/finial.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="pillar_clock"/>
  </properties>
  <image width="32" height="72" source="../../data/sprites/station/props/pillar_clock.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="nest"/>
  </properties>
  <image width="52" height="32" source="../../data/sprites/station/props/nest.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="luggage"/>
  </properties>
  <image width="44" height="44" source="../../data/sprites/station/props/luggage.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="wall_fanlight"/>
  </properties>
  <image width="80" height="40" source="../../data/sprites/station/props/wall_fanlight.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="vent_cowl"/>
  </properties>
  <image width="24" height="32" source="../../data/sprites/station/props/vent_cowl.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="steam_vent"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/station/props/steam_vent.png"/>
  <animation>
   <frame tileid="8" duration="150"/>
   <frame tileid="12" duration="150"/>
   <frame tileid="13" duration="150"/>
   <frame tileid="14" duration="150"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="globe_lamp"/>
  </properties>
  <image width="40" height="64" source="../../data/sprites/station/props/globe_lamp.png"/>
  <animation>
   <frame tileid="9" duration="210"/>
   <frame tileid="15" duration="210"/>
   <frame tileid="16" duration="210"/>
   <frame tileid="17" duration="210"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="semaphore"/>
  </properties>
  <image width="44" height="88" source="../../data/sprites/station/props/semaphore.png"/>
  <animation>
   <frame tileid="10" duration="700"/>
   <frame tileid="18" duration="700"/>
   <frame tileid="19" duration="700"/>
   <frame tileid="20" duration="700"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="336" height="256" source="../../data/sprites/station/props/landmark.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="steam_vent_frame2"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/station/props/steam_vent_frame2.png"/>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="steam_vent_frame3"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/station/props/steam_vent_frame3.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="steam_vent_frame4"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/station/props/steam_vent_frame4.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="globe_lamp_frame2"/>
  </properties>
  <image width="40" height="64" source="../../data/sprites/station/props/globe_lamp_frame2.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="globe_lamp_frame3"/>
  </properties>
  <image width="40" height="64" source="../../data/sprites/station/props/globe_lamp_frame3.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="globe_lamp_frame4"/>
  </properties>
  <image width="40" height="64" source="../../data/sprites/station/props/globe_lamp_frame4.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="semaphore_frame2"/>
  </properties>
  <image width="44" height="88" source="../../data/sprites/station/props/semaphore_frame2.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="semaphore_frame3"/>
  </properties>
  <image width="44" height="88" source="../../data/sprites/station/props/semaphore_frame3.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="semaphore_frame4"/>
  </properties>
  <image width="44" height="88" source="../../data/sprites/station/props/semaphore_frame4.png"/>
 </tile>
</tileset>
