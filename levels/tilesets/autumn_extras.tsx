<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="autumn_extras" tilewidth="16" tileheight="16" tilecount="16" columns="16">
 <image source="../../data/sprites/autumn/extras.png" width="256" height="16"/>
 <tile id="0">
  <properties>
   <property name="name" value="hedge_0"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="hedge_1"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="hedge_2"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="hedge_3"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="hedge_4"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="hedge_5"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="hedge_6"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="hedge_7"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="hedge_8"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="hedge_9"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="hedge_10"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="hedge_11"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="hedge_12"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="hedge_13"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="hedge_14"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="hedge_15"/>
  </properties>
 </tile>
</tileset>
