<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="start" color="#ffd040">
  <property name="facing" type="string" propertytype="facing" default="right"/>
 </objecttype>
 <objecttype name="checkpoint" color="#ffd040">
  <property name="facing" type="string" propertytype="facing" default="right"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="exit" color="#ffd040">
  <property name="level" type="string" default=""/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="sign" color="#ffd040">
  <property name="text" type="string" default=""/>
  <property name="reach" type="float" default="3"/>
  <property name="all_rows" type="bool" default="true"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="switch" color="#ffd040">
  <property name="door" type="object" default="0"/>
  <property name="mode" type="string" propertytype="mode" default="once"/>
  <property name="time" type="float" default="3"/>
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="door" color="#b0a090">
  <property name="time" type="float" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="coin" color="#ffd040">
  <property name="link" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="gem" color="#ffd040">
  <property name="link" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="dash_refill" color="#70b0ff">
  <property name="time" type="float" default="2.5"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="magnet" color="#70b0ff">
  <property name="time" type="float" default="10"/>
  <property name="link" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="shield" color="#70b0ff">
  <property name="time" type="float" default="20"/>
  <property name="link" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="multiplier" color="#70b0ff">
  <property name="time" type="float" default="10"/>
  <property name="factor" type="int" default="2"/>
  <property name="link" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="platform" color="#b0a090">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="4"/>
  <property name="phase" type="float" default="0"/>
  <property name="pause" type="float" default="0"/>
  <property name="ease" type="bool" default="false"/>
  <property name="on_signal" type="string" propertytype="on_signal" default="usual"/>
  <property name="waits" type="bool" default="false"/>
  <property name="one_way" type="bool" default="false"/>
  <property name="slick" type="bool" default="false"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="crumbler" color="#b0a090">
  <property name="delay" type="float" default="0.5"/>
  <property name="time" type="float" default="2"/>
  <property name="one_way" type="bool" default="false"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="spring" color="#70b0ff">
  <property name="height" type="float" default="8"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="crate" color="#c08040">
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="hurdle" color="#f04848">
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="beam" color="#f04848">
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="saw" color="#f04848">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="5"/>
  <property name="phase" type="float" default="0"/>
  <property name="pause" type="float" default="0"/>
  <property name="ease" type="bool" default="false"/>
  <property name="on_signal" type="string" propertytype="on_signal" default="usual"/>
  <property name="starts" type="string" propertytype="starts" default="always"/>
  <property name="distance" type="float" default="8"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="cart" color="#f04848">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="8"/>
  <property name="phase" type="float" default="0"/>
  <property name="pause" type="float" default="0"/>
  <property name="ease" type="bool" default="false"/>
  <property name="on_signal" type="string" propertytype="on_signal" default="usual"/>
  <property name="starts" type="string" propertytype="starts" default="always"/>
  <property name="distance" type="float" default="16"/>
  <property name="facing" type="string" propertytype="facing" default="left"/>
  <property name="returns" type="bool" default="false"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="walker" color="#f04848">
  <property name="speed" type="float" default="2.5"/>
  <property name="facing" type="string" propertytype="facing" default="left"/>
  <property name="path" type="object" default="0"/>
  <property name="link" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="hopper" color="#f04848">
  <property name="distance" type="float" default="12"/>
  <property name="tell" type="float" default="0.4"/>
  <property name="link" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="spitter" color="#f04848">
  <property name="period" type="float" default="2"/>
  <property name="phase" type="float" default="0"/>
  <property name="tell" type="float" default="0.5"/>
  <property name="distance" type="float" default="16"/>
  <property name="aims" type="bool" default="false"/>
  <property name="link" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="shield_bearer" color="#f04848">
  <property name="period" type="float" default="2"/>
  <property name="tell" type="float" default="0.6"/>
  <property name="distance" type="float" default="14"/>
  <property name="link" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="plate" color="#ffd040">
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="trigger" color="#ffd040">
  <property name="once" type="bool" default="true"/>
  <property name="all_rows" type="bool" default="true"/>
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="key" color="#ffd040">
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="lock" color="#b0a090">
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="group" color="#ffd040">
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
 </objecttype>
 <objecttype name="logic" color="#ffd040">
  <property name="rule" type="string" propertytype="rule" default="all"/>
  <property name="time" type="float" default="1"/>
  <property name="count" type="int" default="3"/>
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
 </objecttype>
 <objecttype name="timeline" color="#ffd040">
  <property name="steps" type="string" default=""/>
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
 </objecttype>
 <objecttype name="target" color="#f04848">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="4"/>
  <property name="phase" type="float" default="0"/>
  <property name="pause" type="float" default="0"/>
  <property name="ease" type="bool" default="false"/>
  <property name="on_signal" type="string" propertytype="on_signal" default="usual"/>
  <property name="health" type="int" default="3"/>
  <property name="weak_to" type="string" propertytype="weak_to" default="usual"/>
  <property name="deadly" type="bool" default="true"/>
  <property name="link" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="character" color="#ffd040">
  <property name="text" type="string" default=""/>
  <property name="title" type="string" default=""/>
  <property name="reach" type="float" default="2"/>
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="camera" color="#ffd040">
  <property name="shot" type="string" propertytype="shot" default="frame"/>
  <property name="zoom" type="float" default="1"/>
  <property name="speed" type="float" default="6"/>
  <property name="lead" type="float" default="1"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="lamp" color="#ffd040">
  <property name="radius" type="float" default="8"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="belt" color="#b0a090">
  <property name="speed" type="float" default="6"/>
  <property name="facing" type="string" propertytype="facing" default="right"/>
  <property name="when_on" type="string" propertytype="when_on" default="run"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="wind" color="#ffd040">
  <property name="direction" type="string" propertytype="direction" default="up"/>
  <property name="speed" type="float" default="8"/>
  <property name="all_rows" type="bool" default="false"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="ice" color="#ffd040">
  <property name="grip" type="float" default="0.25"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="block" color="#b0a090">
  <property name="broken_by" type="string" propertytype="broken_by" default="usual"/>
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="false_wall" color="#ffd040">
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="moving_terrain" color="#b0a090">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="phase" type="float" default="0"/>
  <property name="pause" type="float" default="0"/>
  <property name="ease" type="bool" default="false"/>
  <property name="on_signal" type="string" propertytype="on_signal" default="usual"/>
  <property name="waits" type="bool" default="false"/>
  <property name="layer" type="string" default=""/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="seesaw" color="#b0a090">
  <property name="drop" type="float" default="1.5"/>
  <property name="weight" type="float" default="2"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="pulley" color="#b0a090">
  <property name="partner" type="object" default="0"/>
  <property name="drop" type="float" default="4"/>
  <property name="weight" type="float" default="1"/>
  <property name="returns" type="bool" default="true"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="pendulum" color="#b0a090">
  <property name="length" type="float" default="6"/>
  <property name="swing" type="float" default="0"/>
  <property name="weight" type="float" default="1"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="barrel" color="#c08040">
  <property name="speed" type="float" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="charger" color="#f04848">
  <property name="range" type="float" default="12"/>
  <property name="path" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="left"/>
  <property name="speed" type="float" default="16"/>
  <property name="distance" type="float" default="12"/>
  <property name="tell" type="float" default="0.7"/>
  <property name="bounce" type="float" default="8"/>
  <property name="returns" type="bool" default="true"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="swooper" color="#f04848">
  <property name="span" type="float" default="5"/>
  <property name="height" type="float" default="6"/>
  <property name="rest" type="float" default="0.2"/>
  <property name="tell" type="float" default="0.6"/>
  <property name="time" type="float" default="1.6"/>
  <property name="phase" type="float" default="0"/>
  <property name="bounce" type="float" default="6"/>
  <property name="aims" type="bool" default="false"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="centipede" color="#f04848">
  <property name="range" type="float" default="8"/>
  <property name="path" type="object" default="0"/>
  <property name="into" type="string" propertytype="into" default="usual"/>
  <property name="length" type="float" default="7"/>
  <property name="bend" type="float" default="5"/>
  <property name="speed" type="float" default="4"/>
  <property name="phase" type="float" default="0"/>
  <property name="bounce" type="float" default="4"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="mole" color="#f04848">
  <property name="range" type="float" default="12"/>
  <property name="path" type="object" default="0"/>
  <property name="depth" type="float" default="4"/>
  <property name="tell" type="float" default="0.8"/>
  <property name="rest" type="float" default="1"/>
  <property name="bounce" type="float" default="8"/>
  <property name="time" type="float" default="4"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="thief" color="#70b0ff">
  <property name="range" type="float" default="16"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="12"/>
  <property name="distance" type="float" default="6"/>
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="critter" color="#ffd040">
  <property name="animal" type="string" propertytype="animal" default="rabbit"/>
  <property name="facing" type="string" propertytype="facing" default="left"/>
  <property name="link" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="phase" color="#ffd040">
  <property name="after" type="int" default="1"/>
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
 </objecttype>
 <objecttype name="doorkeeper" color="#f04848">
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="mirror_magpie" color="#f04848">
  <property name="path" type="object" default="0"/>
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="borer" color="#f04848">
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="inspector" color="#f04848">
  <property name="range" type="float" default="4"/>
  <property name="path" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="left"/>
  <property name="paces" type="bool" default="true"/>
  <property name="period" type="float" default="8"/>
  <property name="phase" type="float" default="0"/>
  <property name="distance" type="float" default="9"/>
  <property name="tell" type="float" default="0.6"/>
  <property name="link" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="terrier" color="#f04848">
  <property name="range" type="float" default="16"/>
  <property name="path" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="left"/>
  <property name="speed" type="float" default="12.5"/>
  <property name="distance" type="float" default="10"/>
  <property name="tell" type="float" default="0.5"/>
  <property name="bounce" type="float" default="7"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="train" color="#b0a090">
  <property name="gain" type="float" default="12"/>
  <property name="rise" type="float" default="0"/>
  <property name="speed" type="float" default="4"/>
  <property name="ease_time" type="float" default="1"/>
  <property name="pause" type="float" default="1"/>
  <property name="phase" type="float" default="0"/>
  <property name="passes" type="bool" default="false"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="track" color="#ffd040">
  <property name="speed" type="float" default="30"/>
  <property name="ease_time" type="float" default="4"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="sweeper" color="#f04848">
  <property name="range" type="float" default="20"/>
  <property name="path" type="object" default="0"/>
  <property name="period" type="float" default="4"/>
  <property name="phase" type="float" default="0"/>
  <property name="tell" type="float" default="1.6"/>
  <property name="speed" type="float" default="30"/>
  <property name="clears" type="bool" default="false"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="sorter" color="#f04848">
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="limelight" color="#ffd040">
  <property name="scale" type="float" default="2"/>
  <property name="reach" type="float" default="10"/>
  <property name="slick" type="bool" default="false"/>
  <property name="range" type="float" default="0"/>
  <property name="when_on" type="string" propertytype="when_on" default="shine"/>
  <property name="grown" type="float" default="3"/>
  <property name="period" type="float" default="0"/>
  <property name="share" type="float" default="0.5"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="4"/>
  <property name="phase" type="float" default="0"/>
  <property name="pause" type="float" default="0"/>
  <property name="ease" type="bool" default="false"/>
  <property name="on_signal" type="string" propertytype="on_signal" default="usual"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="cutout" color="#ffd040">
  <property name="range" type="float" default="0"/>
  <property name="colour" type="string" propertytype="colour" default="cream"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="phase" type="float" default="0"/>
  <property name="pause" type="float" default="0"/>
  <property name="ease" type="bool" default="false"/>
  <property name="on_signal" type="string" propertytype="on_signal" default="usual"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="shade" color="#f04848">
  <property name="range" type="float" default="20"/>
  <property name="path" type="object" default="0"/>
  <property name="height" type="float" default="12"/>
  <property name="speed" type="float" default="10"/>
  <property name="distance" type="float" default="14"/>
  <property name="tell" type="float" default="0.5"/>
  <property name="needs_light" type="bool" default="true"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="marionette" color="#f04848">
  <property name="range" type="float" default="10"/>
  <property name="path" type="object" default="0"/>
  <property name="height" type="float" default="6"/>
  <property name="speed" type="float" default="9"/>
  <property name="tell" type="float" default="0.7"/>
  <property name="dance" type="float" default="1.8"/>
  <property name="bounce" type="float" default="8"/>
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="puppeteer" color="#f04848">
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="echo" color="#ffd040">
  <property name="time" type="float" default="1.5"/>
  <property name="bounce" type="float" default="7"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="seedling" color="#ffd040">
  <property name="height" type="int" default="8"/>
  <property name="facing" type="string" propertytype="facing" default="right"/>
  <property name="can" type="float" default="-2"/>
  <property name="can_height" type="float" default="0"/>
  <property name="branches" type="bool" default="true"/>
  <property name="axe" type="bool" default="false"/>
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="planter" color="#ffd040">
  <property name="range" type="float" default="6"/>
  <property name="path" type="object" default="0"/>
  <property name="shape" type="string" propertytype="shape" default="stair"/>
  <property name="facing" type="string" propertytype="facing" default="right"/>
  <property name="speed" type="float" default="0"/>
  <property name="pause" type="float" default="1"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="tin_gardener" color="#f04848">
  <property name="range" type="float" default="5"/>
  <property name="path" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="left"/>
  <property name="speed" type="float" default="6"/>
  <property name="time" type="float" default="2.5"/>
  <property name="bounce" type="float" default="5"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="moth" color="#f04848">
  <property name="range" type="float" default="8"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="12"/>
  <property name="pause" type="float" default="0"/>
  <property name="patrol" type="float" default="2"/>
  <property name="time" type="float" default="4"/>
  <property name="height" type="float" default="4"/>
  <property name="rise" type="float" default="2"/>
  <property name="period" type="float" default="2.4"/>
  <property name="phase" type="float" default="0"/>
  <property name="bounce" type="float" default="7"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="water" color="#ffd040">
  <property name="flow" type="string" propertytype="flow" default="right"/>
  <property name="speed" type="float" default="14"/>
  <property name="current" type="float" default="6"/>
  <property name="when_on" type="string" propertytype="when_on" default="fill"/>
  <property name="lilies" type="int" default="0"/>
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="clock" color="#f04848">
  <property name="link" type="object" default="0"/>
  <property name="link2" type="object" default="0"/>
  <property name="link3" type="object" default="0"/>
  <property name="shown" type="string" propertytype="shown" default="usual"/>
  <property name="sprite" type="string" default=""/>
 </objecttype>
 <objecttype name="scenery" color="#80a080"/>
</objecttypes>
