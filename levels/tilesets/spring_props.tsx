<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="spring_props" tilewidth="208" tileheight="288" tilecount="51" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="apple_tree"/>
  </properties>
  <image width="80" height="80" source="../../data/sprites/spring/props/apple_tree.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="great_tree"/>
  </properties>
  <image width="128" height="128" source="../../data/sprites/spring/props/great_tree.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="maple"/>
  </properties>
  <image width="64" height="80" source="../../data/sprites/spring/props/maple.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="cypress"/>
  </properties>
  <image width="32" height="96" source="../../data/sprites/spring/props/cypress.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="rose_bush"/>
  </properties>
  <image width="48" height="32" source="../../data/sprites/spring/props/rose_bush.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="border"/>
  </properties>
  <image width="48" height="32" source="../../data/sprites/spring/props/border.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="willow"/>
  </properties>
  <image width="112" height="112" source="../../data/sprites/spring/props/willow.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="palm"/>
  </properties>
  <image width="96" height="128" source="../../data/sprites/spring/props/palm.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="fern"/>
  </properties>
  <image width="48" height="40" source="../../data/sprites/spring/props/fern.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="reeds"/>
  </properties>
  <image width="32" height="40" source="../../data/sprites/spring/props/reeds.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="fox_statue"/>
  </properties>
  <image width="80" height="64" source="../../data/sprites/spring/props/fox_statue.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="magpie_statue"/>
  </properties>
  <image width="80" height="64" source="../../data/sprites/spring/props/magpie_statue.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="sundial"/>
  </properties>
  <image width="32" height="32" source="../../data/sprites/spring/props/sundial.png"/>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="armillary"/>
  </properties>
  <image width="48" height="56" source="../../data/sprites/spring/props/armillary.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="urn"/>
  </properties>
  <image width="48" height="48" source="../../data/sprites/spring/props/urn.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="birdbath"/>
  </properties>
  <image width="32" height="32" source="../../data/sprites/spring/props/birdbath.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="obelisk"/>
  </properties>
  <image width="48" height="96" source="../../data/sprites/spring/props/obelisk.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="column"/>
  </properties>
  <image width="48" height="80" source="../../data/sprites/spring/props/column.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="lamp_post"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="32" height="64" source="../../data/sprites/spring/props/lamp_post.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="cog"/>
  </properties>
  <image width="64" height="64" source="../../data/sprites/spring/props/cog.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="bell"/>
  </properties>
  <image width="64" height="64" source="../../data/sprites/spring/props/bell.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="fountain"/>
  </properties>
  <image width="64" height="64" source="../../data/sprites/spring/props/fountain.png"/>
  <animation>
   <frame tileid="21" duration="110"/>
   <frame tileid="45" duration="110"/>
   <frame tileid="46" duration="110"/>
   <frame tileid="47" duration="110"/>
  </animation>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="bench"/>
  </properties>
  <image width="48" height="32" source="../../data/sprites/spring/props/bench.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="beehive"/>
  </properties>
  <image width="32" height="40" source="../../data/sprites/spring/props/beehive.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="wheelbarrow"/>
  </properties>
  <image width="48" height="32" source="../../data/sprites/spring/props/wheelbarrow.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="pumpkin"/>
  </properties>
  <image width="32" height="32" source="../../data/sprites/spring/props/pumpkin.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="scarecrow"/>
  </properties>
  <image width="48" height="56" source="../../data/sprites/spring/props/scarecrow.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="dovecote"/>
  </properties>
  <image width="48" height="80" source="../../data/sprites/spring/props/dovecote.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="fence"/>
  </properties>
  <image width="48" height="24" source="../../data/sprites/spring/props/fence.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="well"/>
  </properties>
  <image width="64" height="64" source="../../data/sprites/spring/props/well.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="rose_arch"/>
  </properties>
  <image width="64" height="72" source="../../data/sprites/spring/props/rose_arch.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="garden_arch"/>
  </properties>
  <image width="96" height="96" source="../../data/sprites/spring/props/garden_arch.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="gate"/>
  </properties>
  <image width="96" height="72" source="../../data/sprites/spring/props/gate.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="tower_piece"/>
  </properties>
  <image width="80" height="96" source="../../data/sprites/spring/props/tower_piece.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="scaffolding"/>
  </properties>
  <image width="80" height="96" source="../../data/sprites/spring/props/scaffolding.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="stones"/>
  </properties>
  <image width="48" height="32" source="../../data/sprites/spring/props/stones.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="iron_column"/>
  </properties>
  <image width="64" height="128" source="../../data/sprites/spring/props/iron_column.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="glass_wall"/>
  </properties>
  <image width="64" height="96" source="../../data/sprites/spring/props/glass_wall.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="cider_house"/>
  </properties>
  <image width="192" height="144" source="../../data/sprites/spring/props/cider_house.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="rotunda"/>
  </properties>
  <image width="176" height="176" source="../../data/sprites/spring/props/rotunda.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="great_fountain"/>
  </properties>
  <image width="192" height="176" source="../../data/sprites/spring/props/great_fountain.png"/>
  <animation>
   <frame tileid="40" duration="110"/>
   <frame tileid="48" duration="110"/>
   <frame tileid="49" duration="110"/>
   <frame tileid="50" duration="110"/>
  </animation>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="folly"/>
  </properties>
  <image width="128" height="288" source="../../data/sprites/spring/props/folly.png"/>
 </tile>
 <tile id="42" type="scenery">
  <properties>
   <property name="name" value="palm_dome"/>
  </properties>
  <image width="192" height="224" source="../../data/sprites/spring/props/palm_dome.png"/>
 </tile>
 <tile id="43" type="scenery">
  <properties>
   <property name="name" value="triumphal_arch"/>
  </properties>
  <image width="208" height="192" source="../../data/sprites/spring/props/triumphal_arch.png"/>
 </tile>
 <tile id="44" type="scenery">
  <properties>
   <property name="name" value="great_clock"/>
  </properties>
  <image width="192" height="208" source="../../data/sprites/spring/props/great_clock.png"/>
 </tile>
 <tile id="45" type="scenery">
  <properties>
   <property name="name" value="fountain_frame2"/>
  </properties>
  <image width="64" height="64" source="../../data/sprites/spring/props/fountain_frame2.png"/>
 </tile>
 <tile id="46" type="scenery">
  <properties>
   <property name="name" value="fountain_frame3"/>
  </properties>
  <image width="64" height="64" source="../../data/sprites/spring/props/fountain_frame3.png"/>
 </tile>
 <tile id="47" type="scenery">
  <properties>
   <property name="name" value="fountain_frame4"/>
  </properties>
  <image width="64" height="64" source="../../data/sprites/spring/props/fountain_frame4.png"/>
 </tile>
 <tile id="48" type="scenery">
  <properties>
   <property name="name" value="great_fountain_frame2"/>
  </properties>
  <image width="192" height="176" source="../../data/sprites/spring/props/great_fountain_frame2.png"/>
 </tile>
 <tile id="49" type="scenery">
  <properties>
   <property name="name" value="great_fountain_frame3"/>
  </properties>
  <image width="192" height="176" source="../../data/sprites/spring/props/great_fountain_frame3.png"/>
 </tile>
 <tile id="50" type="scenery">
  <properties>
   <property name="name" value="great_fountain_frame4"/>
  </properties>
  <image width="192" height="176" source="../../data/sprites/spring/props/great_fountain_frame4.png"/>
 </tile>
</tileset>
