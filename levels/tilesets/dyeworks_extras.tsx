<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="dyeworks_extras" tilewidth="16" tileheight="16" tilecount="96" columns="16">
 <image source="../../data/sprites/dyeworks/extras.png" width="256" height="96"/>
 <tile id="0">
  <properties>
   <property name="name" value="madder_roller_0"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="madder_roller_1"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="madder_roller_2"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="madder_plain_0"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="madder_plain_1"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="madder_plain_2"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="madder_figured_0"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="madder_figured_1"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="madder_figured_2"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="madder_border_0"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="madder_border_1"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="madder_border_2"/>
  </properties>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="madder_tassels_0"/>
  </properties>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="madder_tassels_1"/>
  </properties>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="madder_tassels_2"/>
  </properties>
 </tile>
 <tile id="15" type="slick">
  <properties>
   <property name="name" value="madder_hem"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="verdigris_roller_0"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="verdigris_roller_1"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="verdigris_roller_2"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="verdigris_plain_0"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="verdigris_plain_1"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="verdigris_plain_2"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="verdigris_figured_0"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="verdigris_figured_1"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="verdigris_figured_2"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="verdigris_border_0"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="verdigris_border_1"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="verdigris_border_2"/>
  </properties>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="verdigris_tassels_0"/>
  </properties>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="verdigris_tassels_1"/>
  </properties>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="verdigris_tassels_2"/>
  </properties>
 </tile>
 <tile id="31" type="slick">
  <properties>
   <property name="name" value="verdigris_hem"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="orchil_roller_0"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="orchil_roller_1"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="orchil_roller_2"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="orchil_plain_0"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="orchil_plain_1"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="orchil_plain_2"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="orchil_figured_0"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="orchil_figured_1"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="orchil_figured_2"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="orchil_border_0"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="orchil_border_1"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="orchil_border_2"/>
  </properties>
 </tile>
 <tile id="44" type="scenery">
  <properties>
   <property name="name" value="orchil_tassels_0"/>
  </properties>
 </tile>
 <tile id="45" type="scenery">
  <properties>
   <property name="name" value="orchil_tassels_1"/>
  </properties>
 </tile>
 <tile id="46" type="scenery">
  <properties>
   <property name="name" value="orchil_tassels_2"/>
  </properties>
 </tile>
 <tile id="47" type="slick">
  <properties>
   <property name="name" value="orchil_hem"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="safflower_roller_0"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="safflower_roller_1"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="safflower_roller_2"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="name" value="safflower_plain_0"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="safflower_plain_1"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="safflower_plain_2"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="safflower_figured_0"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="name" value="safflower_figured_1"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="safflower_figured_2"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="safflower_border_0"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="safflower_border_1"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="name" value="safflower_border_2"/>
  </properties>
 </tile>
 <tile id="60" type="scenery">
  <properties>
   <property name="name" value="safflower_tassels_0"/>
  </properties>
 </tile>
 <tile id="61" type="scenery">
  <properties>
   <property name="name" value="safflower_tassels_1"/>
  </properties>
 </tile>
 <tile id="62" type="scenery">
  <properties>
   <property name="name" value="safflower_tassels_2"/>
  </properties>
 </tile>
 <tile id="63" type="slick">
  <properties>
   <property name="name" value="safflower_hem"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="name" value="weld_roller_0"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="name" value="weld_roller_1"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="name" value="weld_roller_2"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="name" value="weld_plain_0"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="name" value="weld_plain_1"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="name" value="weld_plain_2"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="name" value="weld_figured_0"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="name" value="weld_figured_1"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="name" value="weld_figured_2"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="name" value="weld_border_0"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="name" value="weld_border_1"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="name" value="weld_border_2"/>
  </properties>
 </tile>
 <tile id="76" type="scenery">
  <properties>
   <property name="name" value="weld_tassels_0"/>
  </properties>
 </tile>
 <tile id="77" type="scenery">
  <properties>
   <property name="name" value="weld_tassels_1"/>
  </properties>
 </tile>
 <tile id="78" type="scenery">
  <properties>
   <property name="name" value="weld_tassels_2"/>
  </properties>
 </tile>
 <tile id="79" type="slick">
  <properties>
   <property name="name" value="weld_hem"/>
  </properties>
 </tile>
 <tile id="80" type="scenery">
  <properties>
   <property name="name" value="rope"/>
  </properties>
 </tile>
 <tile id="81" type="scenery">
  <properties>
   <property name="name" value="threads"/>
  </properties>
 </tile>
 <tile id="82" type="scenery">
  <properties>
   <property name="name" value="beam"/>
  </properties>
 </tile>
 <tile id="83" type="scenery">
  <properties>
   <property name="name" value="pulley"/>
  </properties>
 </tile>
 <tile id="84" type="scenery">
  <properties>
   <property name="name" value="pole"/>
  </properties>
 </tile>
 <tile id="85" type="scenery">
  <properties>
   <property name="name" value="pole_head"/>
  </properties>
 </tile>
 <tile id="86" type="scenery">
  <properties>
   <property name="name" value="trolley"/>
  </properties>
 </tile>
</tileset>
