<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="chains" tilewidth="16" tileheight="16" tilecount="13" columns="13">
 <image source="chains.png" width="208" height="16"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="gold_across"/>
  </properties>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="gold_down"/>
  </properties>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="gold_mast"/>
  </properties>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="gold_wheel"/>
  </properties>
 </tile>
 <tile id="4" type="scenery">
  <properties>
   <property name="name" value="teal_across"/>
  </properties>
 </tile>
 <tile id="5" type="scenery">
  <properties>
   <property name="name" value="teal_down"/>
  </properties>
 </tile>
 <tile id="6" type="scenery">
  <properties>
   <property name="name" value="teal_mast"/>
  </properties>
 </tile>
 <tile id="7" type="scenery">
  <properties>
   <property name="name" value="teal_wheel"/>
  </properties>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="violet_across"/>
  </properties>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="violet_down"/>
  </properties>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="violet_mast"/>
  </properties>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="violet_wheel"/>
  </properties>
 </tile>
 <tile id="12" type="scenery">
  <properties>
   <property name="name" value="mast"/>
  </properties>
 </tile>
</tileset>
