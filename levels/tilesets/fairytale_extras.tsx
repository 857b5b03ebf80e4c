<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fairytale_extras" tilewidth="16" tileheight="16" tilecount="64" columns="16">
 <image source="../../data/sprites/fairytale/extras.png" width="256" height="64"/>
 <tile id="0">
  <properties>
   <property name="name" value="forest_0"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="forest_1"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="forest_2"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="forest_3"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="forest_4"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="forest_5"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="forest_6"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="forest_7"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="forest_8"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="forest_9"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="forest_10"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="forest_11"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="forest_12"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="forest_13"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="forest_14"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="forest_15"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="castle_0"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="castle_1"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="castle_2"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="castle_3"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="castle_4"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="castle_5"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="castle_6"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="castle_7"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="castle_8"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="castle_9"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="castle_10"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="castle_11"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="castle_12"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="castle_13"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="castle_14"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="castle_15"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="cloud_0"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="cloud_1"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="cloud_2"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="cloud_3"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="cloud_4"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="cloud_5"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="cloud_6"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="cloud_7"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="cloud_8"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="cloud_9"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="cloud_10"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="cloud_11"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="cloud_12"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="cloud_13"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="cloud_14"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="cloud_15"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="forest_blossom"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="castle_window"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="cloud_bird"/>
  </properties>
 </tile>
 <tile id="51" type="scenery">
  <properties>
   <property name="name" value="wire"/>
  </properties>
 </tile>
 <tile id="52" type="scenery">
  <properties>
   <property name="name" value="shackle"/>
  </properties>
 </tile>
</tileset>
