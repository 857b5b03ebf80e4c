<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="256" tileheight="288" tilecount="73" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="start">
  <image width="16" height="32" source="things/start.png"/>
 </tile>
 <tile id="1" type="checkpoint">
  <image width="16" height="32" source="things/checkpoint.png"/>
 </tile>
 <tile id="2" type="exit">
  <image width="16" height="32" source="things/exit.png"/>
 </tile>
 <tile id="3" type="sign">
  <image width="16" height="16" source="things/sign.png"/>
 </tile>
 <tile id="4" type="switch">
  <image width="16" height="16" source="things/switch.png"/>
 </tile>
 <tile id="5" type="door">
  <image width="16" height="48" source="things/door.png"/>
 </tile>
 <tile id="6" type="coin">
  <image width="16" height="16" source="things/coin.png"/>
 </tile>
 <tile id="7" type="gem">
  <image width="16" height="16" source="things/gem.png"/>
 </tile>
 <tile id="8" type="dash_refill">
  <image width="16" height="16" source="things/dash_refill.png"/>
 </tile>
 <tile id="9" type="magnet">
  <image width="16" height="16" source="things/magnet.png"/>
 </tile>
 <tile id="10" type="shield">
  <image width="16" height="16" source="things/shield.png"/>
 </tile>
 <tile id="11" type="multiplier">
  <image width="16" height="16" source="things/multiplier.png"/>
 </tile>
 <tile id="12" type="platform">
  <image width="48" height="8" source="things/platform.png"/>
 </tile>
 <tile id="13" type="crumbler">
  <image width="32" height="8" source="things/crumbler.png"/>
 </tile>
 <tile id="14" type="spring">
  <image width="16" height="8" source="things/spring.png"/>
 </tile>
 <tile id="15" type="crate">
  <image width="16" height="16" source="things/crate.png"/>
 </tile>
 <tile id="16" type="hurdle">
  <image width="16" height="16" source="things/hurdle.png"/>
 </tile>
 <tile id="17" type="beam">
  <image width="16" height="64" source="things/beam.png"/>
 </tile>
 <tile id="18" type="saw">
  <image width="24" height="24" source="things/saw.png"/>
 </tile>
 <tile id="19" type="cart">
  <image width="48" height="24" source="things/cart.png"/>
 </tile>
 <tile id="20" type="walker">
  <image width="16" height="16" source="things/walker.png"/>
 </tile>
 <tile id="21" type="hopper">
  <image width="16" height="16" source="things/hopper.png"/>
 </tile>
 <tile id="22" type="spitter">
  <image width="16" height="20" source="things/spitter.png"/>
 </tile>
 <tile id="23" type="shield_bearer">
  <image width="16" height="28" source="things/shield_bearer.png"/>
 </tile>
 <tile id="24" type="plate">
  <image width="24" height="4" source="things/plate.png"/>
 </tile>
 <tile id="25" type="trigger">
  <image width="16" height="16" source="things/trigger.png"/>
 </tile>
 <tile id="26" type="key">
  <image width="16" height="16" source="things/key.png"/>
 </tile>
 <tile id="27" type="lock">
  <image width="16" height="48" source="things/lock.png"/>
 </tile>
 <tile id="28" type="group">
  <image width="16" height="16" source="things/group.png"/>
 </tile>
 <tile id="29" type="logic">
  <image width="16" height="16" source="things/logic.png"/>
 </tile>
 <tile id="30" type="timeline">
  <image width="16" height="16" source="things/timeline.png"/>
 </tile>
 <tile id="31" type="target">
  <image width="24" height="24" source="things/target.png"/>
 </tile>
 <tile id="32" type="character">
  <image width="16" height="32" source="things/character.png"/>
 </tile>
 <tile id="33" type="camera">
  <image width="16" height="16" source="things/camera.png"/>
 </tile>
 <tile id="34" type="lamp">
  <image width="16" height="32" source="things/lamp.png"/>
 </tile>
 <tile id="35" type="belt">
  <image width="64" height="16" source="things/belt.png"/>
 </tile>
 <tile id="36" type="wind">
  <image width="16" height="16" source="things/wind.png"/>
 </tile>
 <tile id="37" type="ice">
  <image width="16" height="16" source="things/ice.png"/>
 </tile>
 <tile id="38" type="block">
  <image width="16" height="16" source="things/block.png"/>
 </tile>
 <tile id="39" type="false_wall">
  <image width="16" height="16" source="things/false_wall.png"/>
 </tile>
 <tile id="40" type="moving_terrain">
  <image width="64" height="64" source="things/moving_terrain.png"/>
 </tile>
 <tile id="41" type="seesaw">
  <image width="96" height="8" source="things/seesaw.png"/>
 </tile>
 <tile id="42" type="pulley">
  <image width="48" height="8" source="things/pulley.png"/>
 </tile>
 <tile id="43" type="pendulum">
  <image width="48" height="8" source="things/pendulum.png"/>
 </tile>
 <tile id="44" type="barrel">
  <image width="16" height="16" source="things/barrel.png"/>
 </tile>
 <tile id="45" type="charger">
  <image width="28" height="20" source="things/charger.png"/>
 </tile>
 <tile id="46" type="swooper">
  <image width="24" height="16" source="things/swooper.png"/>
 </tile>
 <tile id="47" type="centipede">
  <image width="16" height="12" source="things/centipede.png"/>
 </tile>
 <tile id="48" type="mole">
  <image width="16" height="24" source="things/mole.png"/>
 </tile>
 <tile id="49" type="thief">
  <image width="16" height="20" source="things/thief.png"/>
 </tile>
 <tile id="50" type="critter">
  <image width="16" height="16" source="things/critter.png"/>
 </tile>
 <tile id="51" type="phase">
  <image width="16" height="16" source="things/phase.png"/>
 </tile>
 <tile id="52" type="doorkeeper">
  <image width="192" height="288" source="things/doorkeeper.png"/>
 </tile>
 <tile id="53" type="mirror_magpie">
  <image width="64" height="48" source="things/mirror_magpie.png"/>
 </tile>
 <tile id="54" type="borer">
  <image width="208" height="112" source="things/borer.png"/>
 </tile>
 <tile id="55" type="inspector">
  <image width="16" height="48" source="things/inspector.png"/>
 </tile>
 <tile id="56" type="terrier">
  <image width="20" height="16" source="things/terrier.png"/>
 </tile>
 <tile id="57" type="train">
  <image width="64" height="64" source="things/train.png"/>
 </tile>
 <tile id="58" type="track">
  <image width="16" height="16" source="things/track.png"/>
 </tile>
 <tile id="59" type="sweeper">
  <image width="16" height="32" source="things/sweeper.png"/>
 </tile>
 <tile id="60" type="sorter">
  <image width="256" height="272" source="things/sorter.png"/>
 </tile>
 <tile id="61" type="limelight">
  <image width="16" height="16" source="things/limelight.png"/>
 </tile>
 <tile id="62" type="cutout">
  <image width="32" height="32" source="things/cutout.png"/>
 </tile>
 <tile id="63" type="shade">
  <image width="32" height="24" source="things/shade.png"/>
 </tile>
 <tile id="64" type="marionette">
  <image width="16" height="32" source="things/marionette.png"/>
 </tile>
 <tile id="65" type="puppeteer">
  <image width="128" height="176" source="things/puppeteer.png"/>
 </tile>
 <tile id="66" type="echo">
  <image width="16" height="16" source="things/echo.png"/>
 </tile>
 <tile id="67" type="seedling">
  <image width="16" height="16" source="things/seedling.png"/>
 </tile>
 <tile id="68" type="planter">
  <image width="16" height="24" source="things/planter.png"/>
 </tile>
 <tile id="69" type="tin_gardener">
  <image width="20" height="32" source="things/tin_gardener.png"/>
 </tile>
 <tile id="70" type="moth">
  <image width="48" height="12" source="things/moth.png"/>
 </tile>
 <tile id="71" type="water">
  <image width="64" height="16" source="things/water.png"/>
 </tile>
 <tile id="72" type="clock">
  <image width="224" height="288" source="things/clock.png"/>
 </tile>
</tileset>
