<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="circus_props" tilewidth="144" tileheight="136" tilecount="53" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="giraffe"/>
  </properties>
  <image width="56" height="88" source="../../data/sprites/circus/props/giraffe.png"/>
  <animation>
   <frame tileid="0" duration="150"/>
   <frame tileid="17" duration="150"/>
   <frame tileid="18" duration="150"/>
   <frame tileid="19" duration="150"/>
  </animation>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="seal"/>
  </properties>
  <image width="36" height="48" source="../../data/sprites/circus/props/seal.png"/>
  <animation>
   <frame tileid="1" duration="130"/>
   <frame tileid="20" duration="130"/>
   <frame tileid="21" duration="130"/>
   <frame tileid="22" duration="130"/>
  </animation>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="sleeping_lion"/>
  </properties>
  <image width="60" height="30" source="../../data/sprites/circus/props/sleeping_lion.png"/>
  <animation>
   <frame tileid="2" duration="420"/>
   <frame tileid="23" duration="420"/>
   <frame tileid="24" duration="420"/>
   <frame tileid="25" duration="420"/>
  </animation>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="flamingo"/>
  </properties>
  <image width="28" height="44" source="../../data/sprites/circus/props/flamingo.png"/>
  <animation>
   <frame tileid="3" duration="160"/>
   <frame tileid="26" duration="160"/>
   <frame tileid="27" duration="160"/>
   <frame tileid="28" duration="160"/>
  </animation>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="rabbit_in_hat"/>
  </properties>
  <image width="20" height="28" source="../../data/sprites/circus/props/rabbit_in_hat.png"/>
  <animation>
   <frame tileid="4" duration="380"/>
   <frame tileid="29" duration="380"/>
   <frame tileid="30" duration="380"/>
   <frame tileid="31" duration="380"/>
  </animation>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="bunting"/>
  </properties>
  <image width="80" height="36" source="../../data/sprites/circus/props/bunting.png"/>
  <animation>
   <frame tileid="5" duration="90"/>
   <frame tileid="32" duration="90"/>
   <frame tileid="33" duration="90"/>
   <frame tileid="34" duration="90"/>
  </animation>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="pennant"/>
  </properties>
  <image width="44" height="56" source="../../data/sprites/circus/props/pennant.png"/>
  <animation>
   <frame tileid="6" duration="80"/>
   <frame tileid="35" duration="80"/>
   <frame tileid="36" duration="80"/>
   <frame tileid="37" duration="80"/>
  </animation>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="calliope"/>
  </properties>
  <image width="56" height="64" source="../../data/sprites/circus/props/calliope.png"/>
  <animation>
   <frame tileid="7" duration="150"/>
   <frame tileid="38" duration="150"/>
   <frame tileid="39" duration="150"/>
   <frame tileid="40" duration="150"/>
  </animation>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="balloons"/>
  </properties>
  <image width="48" height="48" source="../../data/sprites/circus/props/balloons.png"/>
  <animation>
   <frame tileid="8" duration="120"/>
   <frame tileid="41" duration="120"/>
   <frame tileid="42" duration="120"/>
   <frame tileid="43" duration="120"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="festoon"/>
   <property name="glow" type="float" value="3"/>
  </properties>
  <image width="64" height="40" source="../../data/sprites/circus/props/festoon.png"/>
  <animation>
   <frame tileid="9" duration="260"/>
   <frame tileid="44" duration="260"/>
   <frame tileid="45" duration="260"/>
   <frame tileid="46" duration="260"/>
  </animation>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="washing"/>
  </properties>
  <image width="40" height="48" source="../../data/sprites/circus/props/washing.png"/>
  <animation>
   <frame tileid="10" duration="100"/>
   <frame tileid="47" duration="100"/>
   <frame tileid="48" duration="100"/>
   <frame tileid="49" duration="100"/>
  </animation>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="unicycle"/>
  </properties>
  <image width="20" height="34" source="../../data/sprites/circus/props/unicycle.png"/>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="barbell"/>
  </properties>
  <image width="44" height="16" source="../../data/sprites/circus/props/barbell.png"/>
 </tile>
 <tile id="13" type="scenery">
  <properties>
   <property name="name" value="carousel_horse"/>
  </properties>
  <image width="44" height="56" source="../../data/sprites/circus/props/carousel_horse.png"/>
 </tile>
 <tile id="14" type="scenery">
  <properties>
   <property name="name" value="tuba"/>
  </properties>
  <image width="24" height="32" source="../../data/sprites/circus/props/tuba.png"/>
 </tile>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="clubs"/>
  </properties>
  <image width="24" height="20" source="../../data/sprites/circus/props/clubs.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="landmark"/>
  </properties>
  <image width="144" height="136" source="../../data/sprites/circus/props/landmark.png"/>
  <animation>
   <frame tileid="16" duration="170"/>
   <frame tileid="50" duration="170"/>
   <frame tileid="51" duration="170"/>
   <frame tileid="52" duration="170"/>
  </animation>
 </tile>
 <tile id="17" type="scenery">
  <properties>
   <property name="name" value="giraffe_frame2"/>
  </properties>
  <image width="56" height="88" source="../../data/sprites/circus/props/giraffe_frame2.png"/>
 </tile>
 <tile id="18" type="scenery">
  <properties>
   <property name="name" value="giraffe_frame3"/>
  </properties>
  <image width="56" height="88" source="../../data/sprites/circus/props/giraffe_frame3.png"/>
 </tile>
 <tile id="19" type="scenery">
  <properties>
   <property name="name" value="giraffe_frame4"/>
  </properties>
  <image width="56" height="88" source="../../data/sprites/circus/props/giraffe_frame4.png"/>
 </tile>
 <tile id="20" type="scenery">
  <properties>
   <property name="name" value="seal_frame2"/>
  </properties>
  <image width="36" height="48" source="../../data/sprites/circus/props/seal_frame2.png"/>
 </tile>
 <tile id="21" type="scenery">
  <properties>
   <property name="name" value="seal_frame3"/>
  </properties>
  <image width="36" height="48" source="../../data/sprites/circus/props/seal_frame3.png"/>
 </tile>
 <tile id="22" type="scenery">
  <properties>
   <property name="name" value="seal_frame4"/>
  </properties>
  <image width="36" height="48" source="../../data/sprites/circus/props/seal_frame4.png"/>
 </tile>
 <tile id="23" type="scenery">
  <properties>
   <property name="name" value="sleeping_lion_frame2"/>
  </properties>
  <image width="60" height="30" source="../../data/sprites/circus/props/sleeping_lion_frame2.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="sleeping_lion_frame3"/>
  </properties>
  <image width="60" height="30" source="../../data/sprites/circus/props/sleeping_lion_frame3.png"/>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="sleeping_lion_frame4"/>
  </properties>
  <image width="60" height="30" source="../../data/sprites/circus/props/sleeping_lion_frame4.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="flamingo_frame2"/>
  </properties>
  <image width="28" height="44" source="../../data/sprites/circus/props/flamingo_frame2.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="flamingo_frame3"/>
  </properties>
  <image width="28" height="44" source="../../data/sprites/circus/props/flamingo_frame3.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="flamingo_frame4"/>
  </properties>
  <image width="28" height="44" source="../../data/sprites/circus/props/flamingo_frame4.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="rabbit_in_hat_frame2"/>
  </properties>
  <image width="20" height="28" source="../../data/sprites/circus/props/rabbit_in_hat_frame2.png"/>
 </tile>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="rabbit_in_hat_frame3"/>
  </properties>
  <image width="20" height="28" source="../../data/sprites/circus/props/rabbit_in_hat_frame3.png"/>
 </tile>
 <tile id="31" type="scenery">
  <properties>
   <property name="name" value="rabbit_in_hat_frame4"/>
  </properties>
  <image width="20" height="28" source="../../data/sprites/circus/props/rabbit_in_hat_frame4.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="bunting_frame2"/>
  </properties>
  <image width="80" height="36" source="../../data/sprites/circus/props/bunting_frame2.png"/>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="bunting_frame3"/>
  </properties>
  <image width="80" height="36" source="../../data/sprites/circus/props/bunting_frame3.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="bunting_frame4"/>
  </properties>
  <image width="80" height="36" source="../../data/sprites/circus/props/bunting_frame4.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="pennant_frame2"/>
  </properties>
  <image width="44" height="56" source="../../data/sprites/circus/props/pennant_frame2.png"/>
 </tile>
 <tile id="36" type="scenery">
  <properties>
   <property name="name" value="pennant_frame3"/>
  </properties>
  <image width="44" height="56" source="../../data/sprites/circus/props/pennant_frame3.png"/>
 </tile>
 <tile id="37" type="scenery">
  <properties>
   <property name="name" value="pennant_frame4"/>
  </properties>
  <image width="44" height="56" source="../../data/sprites/circus/props/pennant_frame4.png"/>
 </tile>
 <tile id="38" type="scenery">
  <properties>
   <property name="name" value="calliope_frame2"/>
  </properties>
  <image width="56" height="64" source="../../data/sprites/circus/props/calliope_frame2.png"/>
 </tile>
 <tile id="39" type="scenery">
  <properties>
   <property name="name" value="calliope_frame3"/>
  </properties>
  <image width="56" height="64" source="../../data/sprites/circus/props/calliope_frame3.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="calliope_frame4"/>
  </properties>
  <image width="56" height="64" source="../../data/sprites/circus/props/calliope_frame4.png"/>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="balloons_frame2"/>
  </properties>
  <image width="48" height="48" source="../../data/sprites/circus/props/balloons_frame2.png"/>
 </tile>
 <tile id="42" type="scenery">
  <properties>
   <property name="name" value="balloons_frame3"/>
  </properties>
  <image width="48" height="48" source="../../data/sprites/circus/props/balloons_frame3.png"/>
 </tile>
 <tile id="43" type="scenery">
  <properties>
   <property name="name" value="balloons_frame4"/>
  </properties>
  <image width="48" height="48" source="../../data/sprites/circus/props/balloons_frame4.png"/>
 </tile>
 <tile id="44" type="scenery">
  <properties>
   <property name="name" value="festoon_frame2"/>
   <property name="glow" type="float" value="3"/>
  </properties>
  <image width="64" height="40" source="../../data/sprites/circus/props/festoon_frame2.png"/>
 </tile>
 <tile id="45" type="scenery">
  <properties>
   <property name="name" value="festoon_frame3"/>
   <property name="glow" type="float" value="3"/>
  </properties>
  <image width="64" height="40" source="../../data/sprites/circus/props/festoon_frame3.png"/>
 </tile>
 <tile id="46" type="scenery">
  <properties>
   <property name="name" value="festoon_frame4"/>
   <property name="glow" type="float" value="3"/>
  </properties>
  <image width="64" height="40" source="../../data/sprites/circus/props/festoon_frame4.png"/>
 </tile>
 <tile id="47" type="scenery">
  <properties>
   <property name="name" value="washing_frame2"/>
  </properties>
  <image width="40" height="48" source="../../data/sprites/circus/props/washing_frame2.png"/>
 </tile>
 <tile id="48" type="scenery">
  <properties>
   <property name="name" value="washing_frame3"/>
  </properties>
  <image width="40" height="48" source="../../data/sprites/circus/props/washing_frame3.png"/>
 </tile>
 <tile id="49" type="scenery">
  <properties>
   <property name="name" value="washing_frame4"/>
  </properties>
  <image width="40" height="48" source="../../data/sprites/circus/props/washing_frame4.png"/>
 </tile>
 <tile id="50" type="scenery">
  <properties>
   <property name="name" value="landmark_frame2"/>
  </properties>
  <image width="144" height="136" source="../../data/sprites/circus/props/landmark_frame2.png"/>
 </tile>
 <tile id="51" type="scenery">
  <properties>
   <property name="name" value="landmark_frame3"/>
  </properties>
  <image width="144" height="136" source="../../data/sprites/circus/props/landmark_frame3.png"/>
 </tile>
 <tile id="52" type="scenery">
  <properties>
   <property name="name" value="landmark_frame4"/>
  </properties>
  <image width="144" height="136" source="../../data/sprites/circus/props/landmark_frame4.png"/>
 </tile>
</tileset>
