<tileset name="sheet" tilewidth="16" tileheight="16" tilecount="8" columns="4">
<image source="sheet.png" width="64" height="32" trans="ff00ff"/>
<tile id="1" type="one_way"/><tile id="2" class="spikes"/><tile id="3" type="slick"><animation><frame tileid="3" duration="90"/><frame tileid="0" duration="0"/></animation></tile>
<tile id="4"><objectgroup><object id="1" x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object><object id="2" x="2" y="9" width="5" height="6" rotation="20"><ellipse/></object></objectgroup></tile>
<tile id="5" type="coin"/>
</tileset>
