<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terminus_props" tilewidth="184" tileheight="256" tilecount="23" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="track"/>
  </properties>
  <image width="64" height="16" source="../../data/sprites/terminus/props/track.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="trestle"/>
  </properties>
  <image width="64" height="64" source="../../data/sprites/terminus/props/trestle.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="buffers"/>
  </properties>
  <image width="44" height="44" source="../../data/sprites/terminus/props/buffers.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="lamp_standard"/>
  </properties>
  <image width="48" height="76" source="../../data/sprites/terminus/props/lamp_standard.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="pendant"/>
  </properties>
  <image width="20" height="52" source="../../data/sprites/terminus/props/pendant.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="bench"/>
  </properties>
  <image width="48" height="26" source="../../data/sprites/terminus/props/bench.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="luggage"/>
  </properties>
  <image width="44" height="40" source="../../data/sprites/terminus/props/luggage.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="palm"/>
  </properties>
  <image width="48" height="56" source="../../data/sprites/terminus/props/palm.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="kiosk"/>
  </properties>
  <image width="56" height="84" source="../../data/sprites/terminus/props/kiosk.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="weighing_machine"/>
  </properties>
  <image width="24" height="48" source="../../data/sprites/terminus/props/weighing_machine.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="milk_churns"/>
  </properties>
  <image width="30" height="26" source="../../data/sprites/terminus/props/milk_churns.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="signal"/>
  </properties>
  <image width="44" height="88" source="../../data/sprites/terminus/props/signal.png"/>
  <animation>
   <frame tileid="11" duration="700"/>
   <frame tileid="14" duration="700"/>
   <frame tileid="15" duration="700"/>
   <frame tileid="16" duration="700"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="departures"/>
  </properties>
  <image width="56" height="72" source="../../data/sprites/terminus/props/departures.png"/>
  <animation>
   <frame tileid="12" duration="240"/>
   <frame tileid="17" duration="240"/>
   <frame tileid="18" duration="240"/>
   <frame tileid="19" duration="240"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="184" height="256" source="../../data/sprites/terminus/props/landmark.png"/>
  <animation>
   <frame tileid="13" duration="350"/>
   <frame tileid="20" duration="350"/>
   <frame tileid="21" duration="350"/>
   <frame tileid="22" duration="350"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="signal_frame2"/>
  </properties>
  <image width="44" height="88" source="../../data/sprites/terminus/props/signal_frame2.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="signal_frame3"/>
  </properties>
  <image width="44" height="88" source="../../data/sprites/terminus/props/signal_frame3.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="signal_frame4"/>
  </properties>
  <image width="44" height="88" source="../../data/sprites/terminus/props/signal_frame4.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="departures_frame2"/>
  </properties>
  <image width="56" height="72" source="../../data/sprites/terminus/props/departures_frame2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="departures_frame3"/>
  </properties>
  <image width="56" height="72" source="../../data/sprites/terminus/props/departures_frame3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="departures_frame4"/>
  </properties>
  <image width="56" height="72" source="../../data/sprites/terminus/props/departures_frame4.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="184" height="256" source="../../data/sprites/terminus/props/landmark_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="184" height="256" source="../../data/sprites/terminus/props/landmark_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="184" height="256" source="../../data/sprites/terminus/props/landmark_frame4.png"/>
 </tile>
</tileset>
