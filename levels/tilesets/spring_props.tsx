<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="spring_props" tilewidth="128" tileheight="128" tilecount="6" columns="0">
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
</tileset>
