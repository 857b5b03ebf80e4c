<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="market_props" tilewidth="576" tileheight="224" tilecount="39" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="greens_stall"/>
  </properties>
  <image width="64" height="56" source="../../data/sprites/market/props/greens_stall.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="flower_stall"/>
  </properties>
  <image width="64" height="56" source="../../data/sprites/market/props/flower_stall.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="poster_column"/>
  </properties>
  <image width="36" height="76" source="../../data/sprites/market/props/poster_column.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="barrow"/>
  </properties>
  <image width="52" height="36" source="../../data/sprites/market/props/barrow.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="parasol"/>
  </properties>
  <image width="48" height="52" source="../../data/sprites/market/props/parasol.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="paste_ladder"/>
  </properties>
  <image width="28" height="64" source="../../data/sprites/market/props/paste_ladder.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="wall_posters"/>
  </properties>
  <image width="80" height="48" source="../../data/sprites/market/props/wall_posters.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="wall_awning"/>
  </properties>
  <image width="64" height="48" source="../../data/sprites/market/props/wall_awning.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="pigeon_loft"/>
  </properties>
  <image width="32" height="56" source="../../data/sprites/market/props/pigeon_loft.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="potted_bay"/>
  </properties>
  <image width="24" height="32" source="../../data/sprites/market/props/potted_bay.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="bunting"/>
  </properties>
  <image width="128" height="32" source="../../data/sprites/market/props/bunting.png"/>
  <animation>
   <frame tileid="10" duration="160"/>
   <frame tileid="27" duration="160"/>
   <frame tileid="28" duration="160"/>
   <frame tileid="29" duration="160"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="shop_sign"/>
  </properties>
  <image width="36" height="36" source="../../data/sprites/market/props/shop_sign.png"/>
  <animation>
   <frame tileid="11" duration="260"/>
   <frame tileid="30" duration="260"/>
   <frame tileid="31" duration="260"/>
   <frame tileid="32" duration="260"/>
  </animation>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="washing_line"/>
  </properties>
  <image width="72" height="48" source="../../data/sprites/market/props/washing_line.png"/>
  <animation>
   <frame tileid="12" duration="120"/>
   <frame tileid="33" duration="120"/>
   <frame tileid="34" duration="120"/>
   <frame tileid="35" duration="120"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="272" height="224" source="../../data/sprites/market/props/landmark.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="mast"/>
  </properties>
  <image width="24" height="128" source="../../data/sprites/market/props/mast.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="wall_boots"/>
  </properties>
  <image width="304" height="112" source="../../data/sprites/market/props/wall_boots.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="wall_shower"/>
  </properties>
  <image width="256" height="128" source="../../data/sprites/market/props/wall_shower.png"/>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="wall_rainbow"/>
  </properties>
  <image width="320" height="160" source="../../data/sprites/market/props/wall_rainbow.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="wall_desert"/>
  </properties>
  <image width="576" height="192" source="../../data/sprites/market/props/wall_desert.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="wall_sea"/>
  </properties>
  <image width="448" height="192" source="../../data/sprites/market/props/wall_sea.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="wall_red_corner"/>
  </properties>
  <image width="320" height="112" source="../../data/sprites/market/props/wall_red_corner.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="wall_blue_corner"/>
  </properties>
  <image width="320" height="112" source="../../data/sprites/market/props/wall_blue_corner.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="wall_trophy"/>
  </properties>
  <image width="384" height="128" source="../../data/sprites/market/props/wall_trophy.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="wall_green_tea"/>
  </properties>
  <image width="288" height="176" source="../../data/sprites/market/props/wall_green_tea.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="wall_plum_tea"/>
  </properties>
  <image width="256" height="176" source="../../data/sprites/market/props/wall_plum_tea.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="wall_rose_tea"/>
  </properties>
  <image width="256" height="176" source="../../data/sprites/market/props/wall_rose_tea.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="great_cup"/>
  </properties>
  <image width="144" height="96" source="../../data/sprites/market/props/great_cup.png"/>
  <animation>
   <frame tileid="26" duration="160"/>
   <frame tileid="36" duration="160"/>
   <frame tileid="37" duration="160"/>
   <frame tileid="38" duration="160"/>
  </animation>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="bunting_frame2"/>
  </properties>
  <image width="128" height="32" source="../../data/sprites/market/props/bunting_frame2.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="bunting_frame3"/>
  </properties>
  <image width="128" height="32" source="../../data/sprites/market/props/bunting_frame3.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="bunting_frame4"/>
  </properties>
  <image width="128" height="32" source="../../data/sprites/market/props/bunting_frame4.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="shop_sign_frame2"/>
  </properties>
  <image width="36" height="36" source="../../data/sprites/market/props/shop_sign_frame2.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="shop_sign_frame3"/>
  </properties>
  <image width="36" height="36" source="../../data/sprites/market/props/shop_sign_frame3.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="shop_sign_frame4"/>
  </properties>
  <image width="36" height="36" source="../../data/sprites/market/props/shop_sign_frame4.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="washing_line_frame2"/>
  </properties>
  <image width="72" height="48" source="../../data/sprites/market/props/washing_line_frame2.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="washing_line_frame3"/>
  </properties>
  <image width="72" height="48" source="../../data/sprites/market/props/washing_line_frame3.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="washing_line_frame4"/>
  </properties>
  <image width="72" height="48" source="../../data/sprites/market/props/washing_line_frame4.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="great_cup_frame2"/>
  </properties>
  <image width="144" height="96" source="../../data/sprites/market/props/great_cup_frame2.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="great_cup_frame3"/>
  </properties>
  <image width="144" height="96" source="../../data/sprites/market/props/great_cup_frame3.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="great_cup_frame4"/>
  </properties>
  <image width="144" height="96" source="../../data/sprites/market/props/great_cup_frame4.png"/>
 </tile>
</tileset>
