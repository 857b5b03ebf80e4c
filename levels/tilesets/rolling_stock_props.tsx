<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="rolling_stock_props" tilewidth="288" tileheight="88" tilecount="12" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="plume"/>
  </properties>
  <image width="288" height="88" source="../../data/railway/props/plume.png"/>
  <animation>
   <frame tileid="0" duration="33"/>
   <frame tileid="1" duration="33"/>
   <frame tileid="2" duration="33"/>
   <frame tileid="3" duration="33"/>
   <frame tileid="4" duration="33"/>
   <frame tileid="5" duration="33"/>
   <frame tileid="6" duration="33"/>
   <frame tileid="7" duration="33"/>
   <frame tileid="8" duration="33"/>
   <frame tileid="9" duration="33"/>
   <frame tileid="10" duration="33"/>
   <frame tileid="11" duration="33"/>
  </animation>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="plume_frame2"/>
  </properties>
  <image width="288" height="88" source="../../data/railway/props/plume_frame2.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="plume_frame3"/>
  </properties>
  <image width="288" height="88" source="../../data/railway/props/plume_frame3.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="plume_frame4"/>
  </properties>
  <image width="288" height="88" source="../../data/railway/props/plume_frame4.png"/>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="plume_frame5"/>
  </properties>
  <image width="288" height="88" source="../../data/railway/props/plume_frame5.png"/>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="plume_frame6"/>
  </properties>
  <image width="288" height="88" source="../../data/railway/props/plume_frame6.png"/>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="plume_frame7"/>
  </properties>
  <image width="288" height="88" source="../../data/railway/props/plume_frame7.png"/>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="plume_frame8"/>
  </properties>
  <image width="288" height="88" source="../../data/railway/props/plume_frame8.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="plume_frame9"/>
  </properties>
  <image width="288" height="88" source="../../data/railway/props/plume_frame9.png"/>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="plume_frame10"/>
  </properties>
  <image width="288" height="88" source="../../data/railway/props/plume_frame10.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="plume_frame11"/>
  </properties>
  <image width="288" height="88" source="../../data/railway/props/plume_frame11.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="plume_frame12"/>
  </properties>
  <image width="288" height="88" source="../../data/railway/props/plume_frame12.png"/>
 </tile>
</tileset>
