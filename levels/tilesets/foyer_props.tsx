<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="foyer_props" tilewidth="176" tileheight="172" tilecount="44" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="rope_stand"/>
  </properties>
  <image width="42" height="21" source="../../data/sprites/foyer/props/rope_stand.png"/>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="easel"/>
  </properties>
  <image width="38" height="62" source="../../data/sprites/foyer/props/easel.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="bust"/>
  </properties>
  <image width="20" height="42" source="../../data/sprites/foyer/props/bust.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="flower_urn"/>
  </properties>
  <image width="32" height="42" source="../../data/sprites/foyer/props/flower_urn.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="column"/>
  </properties>
  <image width="24" height="96" source="../../data/sprites/foyer/props/column.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="hatboxes"/>
  </properties>
  <image width="20" height="22" source="../../data/sprites/foyer/props/hatboxes.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="costume_rail"/>
  </properties>
  <image width="52" height="40" source="../../data/sprites/foyer/props/costume_rail.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="wall_playbill"/>
  </properties>
  <image width="38" height="50" source="../../data/sprites/foyer/props/wall_playbill.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="wall_portrait"/>
  </properties>
  <image width="30" height="38" source="../../data/sprites/foyer/props/wall_portrait.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="wall_drapes"/>
  </properties>
  <image width="64" height="80" source="../../data/sprites/foyer/props/wall_drapes.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="torchere"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="26" height="58" source="../../data/sprites/foyer/props/torchere.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="wall_sconce"/>
   <property name="glow" type="float" value="4"/>
  </properties>
  <image width="26" height="28" source="../../data/sprites/foyer/props/wall_sconce.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="box_office"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="48" height="68" source="../../data/sprites/foyer/props/box_office.png"/>
  <animation>
   <frame tileid="12" duration="480"/>
   <frame tileid="20" duration="480"/>
   <frame tileid="21" duration="480"/>
   <frame tileid="22" duration="480"/>
  </animation>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="palm"/>
  </properties>
  <image width="42" height="46" source="../../data/sprites/foyer/props/palm.png"/>
  <animation>
   <frame tileid="13" duration="260"/>
   <frame tileid="23" duration="260"/>
   <frame tileid="24" duration="260"/>
   <frame tileid="25" duration="260"/>
  </animation>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="fountain"/>
  </properties>
  <image width="44" height="42" source="../../data/sprites/foyer/props/fountain.png"/>
  <animation>
   <frame tileid="14" duration="130"/>
   <frame tileid="26" duration="130"/>
   <frame tileid="27" duration="130"/>
   <frame tileid="28" duration="130"/>
  </animation>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="tall_clock"/>
  </properties>
  <image width="22" height="58" source="../../data/sprites/foyer/props/tall_clock.png"/>
  <animation>
   <frame tileid="15" duration="300"/>
   <frame tileid="29" duration="300"/>
   <frame tileid="30" duration="300"/>
   <frame tileid="31" duration="300"/>
  </animation>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="usher"/>
  </properties>
  <image width="30" height="33" source="../../data/sprites/foyer/props/usher.png"/>
  <animation>
   <frame tileid="16" duration="320"/>
   <frame tileid="32" duration="320"/>
   <frame tileid="33" duration="320"/>
   <frame tileid="34" duration="320"/>
  </animation>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="ice_seller"/>
  </properties>
  <image width="32" height="34" source="../../data/sprites/foyer/props/ice_seller.png"/>
  <animation>
   <frame tileid="17" duration="420"/>
   <frame tileid="35" duration="420"/>
   <frame tileid="36" duration="420"/>
   <frame tileid="37" duration="420"/>
  </animation>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="settee"/>
  </properties>
  <image width="58" height="38" source="../../data/sprites/foyer/props/settee.png"/>
  <animation>
   <frame tileid="18" duration="620"/>
   <frame tileid="38" duration="620"/>
   <frame tileid="39" duration="620"/>
   <frame tileid="40" duration="620"/>
  </animation>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
   <property name="glow" type="float" value="9"/>
  </properties>
  <image width="176" height="172" source="../../data/sprites/foyer/props/landmark.png"/>
  <animation>
   <frame tileid="19" duration="220"/>
   <frame tileid="41" duration="220"/>
   <frame tileid="42" duration="220"/>
   <frame tileid="43" duration="220"/>
  </animation>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="box_office_frame2"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="48" height="68" source="../../data/sprites/foyer/props/box_office_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="box_office_frame3"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="48" height="68" source="../../data/sprites/foyer/props/box_office_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="box_office_frame4"/>
   <property name="glow" type="float" value="5"/>
  </properties>
  <image width="48" height="68" source="../../data/sprites/foyer/props/box_office_frame4.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="palm_frame2"/>
  </properties>
  <image width="42" height="46" source="../../data/sprites/foyer/props/palm_frame2.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="palm_frame3"/>
  </properties>
  <image width="42" height="46" source="../../data/sprites/foyer/props/palm_frame3.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="palm_frame4"/>
  </properties>
  <image width="42" height="46" source="../../data/sprites/foyer/props/palm_frame4.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="fountain_frame2"/>
  </properties>
  <image width="44" height="42" source="../../data/sprites/foyer/props/fountain_frame2.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="fountain_frame3"/>
  </properties>
  <image width="44" height="42" source="../../data/sprites/foyer/props/fountain_frame3.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="fountain_frame4"/>
  </properties>
  <image width="44" height="42" source="../../data/sprites/foyer/props/fountain_frame4.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="tall_clock_frame2"/>
  </properties>
  <image width="22" height="58" source="../../data/sprites/foyer/props/tall_clock_frame2.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="tall_clock_frame3"/>
  </properties>
  <image width="22" height="58" source="../../data/sprites/foyer/props/tall_clock_frame3.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="tall_clock_frame4"/>
  </properties>
  <image width="22" height="58" source="../../data/sprites/foyer/props/tall_clock_frame4.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="usher_frame2"/>
  </properties>
  <image width="30" height="33" source="../../data/sprites/foyer/props/usher_frame2.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="usher_frame3"/>
  </properties>
  <image width="30" height="33" source="../../data/sprites/foyer/props/usher_frame3.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="usher_frame4"/>
  </properties>
  <image width="30" height="33" source="../../data/sprites/foyer/props/usher_frame4.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="ice_seller_frame2"/>
  </properties>
  <image width="32" height="34" source="../../data/sprites/foyer/props/ice_seller_frame2.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="ice_seller_frame3"/>
  </properties>
  <image width="32" height="34" source="../../data/sprites/foyer/props/ice_seller_frame3.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="ice_seller_frame4"/>
  </properties>
  <image width="32" height="34" source="../../data/sprites/foyer/props/ice_seller_frame4.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="settee_frame2"/>
  </properties>
  <image width="58" height="38" source="../../data/sprites/foyer/props/settee_frame2.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="settee_frame3"/>
  </properties>
  <image width="58" height="38" source="../../data/sprites/foyer/props/settee_frame3.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="settee_frame4"/>
  </properties>
  <image width="58" height="38" source="../../data/sprites/foyer/props/settee_frame4.png"/>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
   <property name="glow" type="float" value="9"/>
  </properties>
  <image width="176" height="172" source="../../data/sprites/foyer/props/landmark_frame2.png"/>
 </tile>
 <tile id="42" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
   <property name="glow" type="float" value="9"/>
  </properties>
  <image width="176" height="172" source="../../data/sprites/foyer/props/landmark_frame3.png"/>
 </tile>
 <tile id="43" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
   <property name="glow" type="float" value="9"/>
  </properties>
  <image width="176" height="172" source="../../data/sprites/foyer/props/landmark_frame4.png"/>
 </tile>
</tileset>
