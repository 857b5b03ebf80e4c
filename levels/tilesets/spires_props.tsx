<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="spires_props" tilewidth="112" tileheight="260" tilecount="25" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="pinnacle"/>
  </properties>
  <image width="24" height="72" source="../../data/sprites/spires/props/pinnacle.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="fleche"/>
  </properties>
  <image width="36" height="112" source="../../data/sprites/spires/props/fleche.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="angel"/>
  </properties>
  <image width="44" height="64" source="../../data/sprites/spires/props/angel.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="balustrade"/>
  </properties>
  <image width="64" height="28" source="../../data/sprites/spires/props/balustrade.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="jack_ladder"/>
  </properties>
  <image width="32" height="80" source="../../data/sprites/spires/props/jack_ladder.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="wall_rose"/>
  </properties>
  <image width="64" height="64" source="../../data/sprites/spires/props/wall_rose.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="wall_lancets"/>
  </properties>
  <image width="64" height="80" source="../../data/sprites/spires/props/wall_lancets.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="gargoyle"/>
  </properties>
  <image width="40" height="48" source="../../data/sprites/spires/props/gargoyle.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="bell"/>
  </properties>
  <image width="48" height="68" source="../../data/sprites/spires/props/bell.png"/>
  <animation>
   <frame tileid="8" duration="240"/>
   <frame tileid="13" duration="240"/>
   <frame tileid="14" duration="240"/>
   <frame tileid="15" duration="240"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="wall_banner"/>
  </properties>
  <image width="32" height="80" source="../../data/sprites/spires/props/wall_banner.png"/>
  <animation>
   <frame tileid="9" duration="200"/>
   <frame tileid="16" duration="200"/>
   <frame tileid="17" duration="200"/>
   <frame tileid="18" duration="200"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="streamer"/>
  </properties>
  <image width="48" height="64" source="../../data/sprites/spires/props/streamer.png"/>
  <animation>
   <frame tileid="10" duration="110"/>
   <frame tileid="19" duration="110"/>
   <frame tileid="20" duration="110"/>
   <frame tileid="21" duration="110"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="weathervane"/>
  </properties>
  <image width="24" height="48" source="../../data/sprites/spires/props/weathervane.png"/>
  <animation>
   <frame tileid="11" duration="190"/>
   <frame tileid="22" duration="190"/>
   <frame tileid="23" duration="190"/>
   <frame tileid="24" duration="190"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="112" height="260" source="../../data/sprites/spires/props/landmark.png"/>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="bell_frame2"/>
  </properties>
  <image width="48" height="68" source="../../data/sprites/spires/props/bell_frame2.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="bell_frame3"/>
  </properties>
  <image width="48" height="68" source="../../data/sprites/spires/props/bell_frame3.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="bell_frame4"/>
  </properties>
  <image width="48" height="68" source="../../data/sprites/spires/props/bell_frame4.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="wall_banner_frame2"/>
  </properties>
  <image width="32" height="80" source="../../data/sprites/spires/props/wall_banner_frame2.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="wall_banner_frame3"/>
  </properties>
  <image width="32" height="80" source="../../data/sprites/spires/props/wall_banner_frame3.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="wall_banner_frame4"/>
  </properties>
  <image width="32" height="80" source="../../data/sprites/spires/props/wall_banner_frame4.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="streamer_frame2"/>
  </properties>
  <image width="48" height="64" source="../../data/sprites/spires/props/streamer_frame2.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="streamer_frame3"/>
  </properties>
  <image width="48" height="64" source="../../data/sprites/spires/props/streamer_frame3.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="streamer_frame4"/>
  </properties>
  <image width="48" height="64" source="../../data/sprites/spires/props/streamer_frame4.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="weathervane_frame2"/>
  </properties>
  <image width="24" height="48" source="../../data/sprites/spires/props/weathervane_frame2.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="weathervane_frame3"/>
  </properties>
  <image width="24" height="48" source="../../data/sprites/spires/props/weathervane_frame3.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="weathervane_frame4"/>
  </properties>
  <image width="24" height="48" source="../../data/sprites/spires/props/weathervane_frame4.png"/>
 </tile>
</tileset>
