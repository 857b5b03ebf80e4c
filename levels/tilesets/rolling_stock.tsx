<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="rolling_stock" tilewidth="16" tileheight="16" tilecount="5625" columns="45">
 <image source="../../data/railway/rolling_stock.png" width="720" height="2000"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="back_coach"/>
  </properties>
 </tile>
 <tile id="1" type="scenery"/>
 <tile id="2" type="scenery"/>
 <tile id="3" type="scenery"/>
 <tile id="4" type="scenery"/>
 <tile id="5" type="scenery"/>
 <tile id="6" type="scenery"/>
 <tile id="7" type="scenery"/>
 <tile id="8" type="scenery"/>
 <tile id="9" type="scenery"/>
 <tile id="10" type="scenery"/>
 <tile id="11" type="scenery"/>
 <tile id="12" type="scenery"/>
 <tile id="13" type="scenery"/>
 <tile id="14" type="scenery"/>
 <tile id="15" type="scenery">
  <properties>
   <property name="name" value="middle_coach"/>
  </properties>
 </tile>
 <tile id="16" type="scenery"/>
 <tile id="17" type="scenery"/>
 <tile id="18" type="scenery"/>
 <tile id="19" type="scenery"/>
 <tile id="20" type="scenery"/>
 <tile id="21" type="scenery"/>
 <tile id="22" type="scenery"/>
 <tile id="23" type="scenery"/>
 <tile id="24" type="scenery"/>
 <tile id="25" type="scenery"/>
 <tile id="26" type="scenery"/>
 <tile id="27" type="scenery"/>
 <tile id="28" type="scenery"/>
 <tile id="29" type="scenery"/>
 <tile id="30" type="scenery">
  <properties>
   <property name="name" value="front_coach"/>
  </properties>
 </tile>
 <tile id="31" type="scenery"/>
 <tile id="32" type="scenery"/>
 <tile id="33" type="scenery"/>
 <tile id="34" type="scenery"/>
 <tile id="35" type="scenery"/>
 <tile id="36" type="scenery"/>
 <tile id="37" type="scenery"/>
 <tile id="38" type="scenery"/>
 <tile id="39" type="scenery"/>
 <tile id="40" type="scenery"/>
 <tile id="41" type="scenery"/>
 <tile id="42" type="scenery"/>
 <tile id="43" type="scenery"/>
 <tile id="44" type="scenery"/>
 <tile id="45" type="scenery"/>
 <tile id="59" type="scenery"/>
 <tile id="60" type="scenery"/>
 <tile id="74" type="scenery"/>
 <tile id="75" type="scenery"/>
 <tile id="89" type="scenery"/>
 <tile id="90" type="scenery"/>
 <tile id="104" type="scenery"/>
 <tile id="105" type="scenery"/>
 <tile id="119" type="scenery"/>
 <tile id="120" type="scenery"/>
 <tile id="134" type="scenery"/>
 <tile id="135" type="scenery"/>
 <tile id="149" type="scenery"/>
 <tile id="150" type="scenery"/>
 <tile id="164" type="scenery"/>
 <tile id="165" type="scenery"/>
 <tile id="179" type="scenery"/>
 <tile id="180" type="scenery"/>
 <tile id="194" type="scenery"/>
 <tile id="195" type="scenery"/>
 <tile id="209" type="scenery"/>
 <tile id="210" type="scenery"/>
 <tile id="224" type="scenery"/>
 <tile id="225" type="scenery"/>
 <tile id="239" type="scenery"/>
 <tile id="240" type="scenery"/>
 <tile id="254" type="scenery"/>
 <tile id="255" type="scenery"/>
 <tile id="269" type="scenery"/>
 <tile id="270" type="scenery"/>
 <tile id="284" type="scenery"/>
 <tile id="285" type="scenery"/>
 <tile id="299" type="scenery"/>
 <tile id="300" type="scenery"/>
 <tile id="314" type="scenery"/>
 <tile id="315" type="scenery"/>
 <tile id="329" type="scenery"/>
 <tile id="330" type="scenery"/>
 <tile id="344" type="scenery"/>
 <tile id="345" type="scenery"/>
 <tile id="359" type="scenery"/>
 <tile id="360" type="scenery"/>
 <tile id="361" type="scenery"/>
 <tile id="362" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="363" type="scenery"/>
 <tile id="364" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="365" type="scenery"/>
 <tile id="366" type="scenery"/>
 <tile id="367" type="scenery"/>
 <tile id="368" type="scenery"/>
 <tile id="369" type="scenery"/>
 <tile id="370" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="371" type="scenery"/>
 <tile id="372" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="373" type="scenery"/>
 <tile id="374" type="scenery"/>
 <tile id="375" type="scenery"/>
 <tile id="376" type="scenery"/>
 <tile id="377" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="378" type="scenery"/>
 <tile id="379" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="380" type="scenery"/>
 <tile id="381" type="scenery"/>
 <tile id="382" type="scenery"/>
 <tile id="383" type="scenery"/>
 <tile id="384" type="scenery"/>
 <tile id="385" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="386" type="scenery"/>
 <tile id="387" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="388" type="scenery"/>
 <tile id="389" type="scenery"/>
 <tile id="390" type="scenery"/>
 <tile id="391" type="scenery"/>
 <tile id="392" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="393" type="scenery"/>
 <tile id="394" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="395" type="scenery"/>
 <tile id="396" type="scenery"/>
 <tile id="397" type="scenery"/>
 <tile id="398" type="scenery"/>
 <tile id="399" type="scenery"/>
 <tile id="400" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="401" type="scenery"/>
 <tile id="402" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="403" type="scenery"/>
 <tile id="404" type="scenery"/>
 <tile id="405" type="scenery">
  <properties>
   <property name="name" value="back_express"/>
  </properties>
 </tile>
 <tile id="406" type="scenery"/>
 <tile id="407" type="scenery"/>
 <tile id="408" type="scenery"/>
 <tile id="409" type="scenery"/>
 <tile id="410" type="scenery"/>
 <tile id="411" type="scenery"/>
 <tile id="412" type="scenery"/>
 <tile id="413" type="scenery"/>
 <tile id="414" type="scenery"/>
 <tile id="415" type="scenery"/>
 <tile id="416" type="scenery"/>
 <tile id="417" type="scenery"/>
 <tile id="418" type="scenery"/>
 <tile id="419" type="scenery"/>
 <tile id="420" type="scenery">
  <properties>
   <property name="name" value="middle_express"/>
  </properties>
 </tile>
 <tile id="421" type="scenery"/>
 <tile id="422" type="scenery"/>
 <tile id="423" type="scenery"/>
 <tile id="424" type="scenery"/>
 <tile id="425" type="scenery"/>
 <tile id="426" type="scenery"/>
 <tile id="427" type="scenery"/>
 <tile id="428" type="scenery"/>
 <tile id="429" type="scenery"/>
 <tile id="430" type="scenery"/>
 <tile id="431" type="scenery"/>
 <tile id="432" type="scenery"/>
 <tile id="433" type="scenery"/>
 <tile id="434" type="scenery"/>
 <tile id="435" type="scenery">
  <properties>
   <property name="name" value="front_express"/>
  </properties>
 </tile>
 <tile id="436" type="scenery"/>
 <tile id="437" type="scenery"/>
 <tile id="438" type="scenery"/>
 <tile id="439" type="scenery"/>
 <tile id="440" type="scenery"/>
 <tile id="441" type="scenery"/>
 <tile id="442" type="scenery"/>
 <tile id="443" type="scenery"/>
 <tile id="444" type="scenery"/>
 <tile id="445" type="scenery"/>
 <tile id="446" type="scenery"/>
 <tile id="447" type="scenery"/>
 <tile id="448" type="scenery"/>
 <tile id="449" type="scenery"/>
 <tile id="450" type="scenery"/>
 <tile id="464" type="scenery"/>
 <tile id="465" type="scenery"/>
 <tile id="479" type="scenery"/>
 <tile id="480" type="scenery"/>
 <tile id="494" type="scenery"/>
 <tile id="495" type="scenery"/>
 <tile id="509" type="scenery"/>
 <tile id="510" type="scenery"/>
 <tile id="524" type="scenery"/>
 <tile id="525" type="scenery"/>
 <tile id="539" type="scenery"/>
 <tile id="540" type="scenery"/>
 <tile id="554" type="scenery"/>
 <tile id="555" type="scenery"/>
 <tile id="569" type="scenery"/>
 <tile id="570" type="scenery"/>
 <tile id="584" type="scenery"/>
 <tile id="585" type="scenery"/>
 <tile id="599" type="scenery"/>
 <tile id="600" type="scenery"/>
 <tile id="614" type="scenery"/>
 <tile id="615" type="scenery"/>
 <tile id="629" type="scenery"/>
 <tile id="630" type="scenery"/>
 <tile id="644" type="scenery"/>
 <tile id="645" type="scenery"/>
 <tile id="659" type="scenery"/>
 <tile id="660" type="scenery"/>
 <tile id="674" type="scenery"/>
 <tile id="675" type="scenery"/>
 <tile id="689" type="scenery"/>
 <tile id="690" type="scenery"/>
 <tile id="704" type="scenery"/>
 <tile id="705" type="scenery"/>
 <tile id="719" type="scenery"/>
 <tile id="720" type="scenery"/>
 <tile id="734" type="scenery"/>
 <tile id="735" type="scenery"/>
 <tile id="749" type="scenery"/>
 <tile id="750" type="scenery"/>
 <tile id="764" type="scenery"/>
 <tile id="765" type="scenery"/>
 <tile id="766" type="scenery"/>
 <tile id="767" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="768" type="scenery"/>
 <tile id="769" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="770" type="scenery"/>
 <tile id="771" type="scenery"/>
 <tile id="772" type="scenery"/>
 <tile id="773" type="scenery"/>
 <tile id="774" type="scenery"/>
 <tile id="775" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="776" type="scenery"/>
 <tile id="777" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="778" type="scenery"/>
 <tile id="779" type="scenery"/>
 <tile id="780" type="scenery"/>
 <tile id="781" type="scenery"/>
 <tile id="782" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="783" type="scenery"/>
 <tile id="784" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="785" type="scenery"/>
 <tile id="786" type="scenery"/>
 <tile id="787" type="scenery"/>
 <tile id="788" type="scenery"/>
 <tile id="789" type="scenery"/>
 <tile id="790" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="791" type="scenery"/>
 <tile id="792" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="793" type="scenery"/>
 <tile id="794" type="scenery"/>
 <tile id="795" type="scenery"/>
 <tile id="796" type="scenery"/>
 <tile id="797" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="798" type="scenery"/>
 <tile id="799" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="800" type="scenery"/>
 <tile id="801" type="scenery"/>
 <tile id="802" type="scenery"/>
 <tile id="803" type="scenery"/>
 <tile id="804" type="scenery"/>
 <tile id="805" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="806" type="scenery"/>
 <tile id="807" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="808" type="scenery"/>
 <tile id="809" type="scenery"/>
 <tile id="810" type="scenery">
  <properties>
   <property name="name" value="back_saloon"/>
  </properties>
 </tile>
 <tile id="811" type="scenery"/>
 <tile id="812" type="scenery"/>
 <tile id="813" type="scenery"/>
 <tile id="814" type="scenery"/>
 <tile id="815" type="scenery"/>
 <tile id="816" type="scenery"/>
 <tile id="817" type="scenery"/>
 <tile id="818" type="scenery"/>
 <tile id="819" type="scenery"/>
 <tile id="820" type="scenery"/>
 <tile id="821" type="scenery"/>
 <tile id="822" type="scenery"/>
 <tile id="823" type="scenery"/>
 <tile id="824" type="scenery"/>
 <tile id="825" type="scenery">
  <properties>
   <property name="name" value="middle_saloon"/>
  </properties>
 </tile>
 <tile id="826" type="scenery"/>
 <tile id="827" type="scenery"/>
 <tile id="828" type="scenery"/>
 <tile id="829" type="scenery"/>
 <tile id="830" type="scenery"/>
 <tile id="831" type="scenery"/>
 <tile id="832" type="scenery"/>
 <tile id="833" type="scenery"/>
 <tile id="834" type="scenery"/>
 <tile id="835" type="scenery"/>
 <tile id="836" type="scenery"/>
 <tile id="837" type="scenery"/>
 <tile id="838" type="scenery"/>
 <tile id="839" type="scenery"/>
 <tile id="840" type="scenery">
  <properties>
   <property name="name" value="front_saloon"/>
  </properties>
 </tile>
 <tile id="841" type="scenery"/>
 <tile id="842" type="scenery"/>
 <tile id="843" type="scenery"/>
 <tile id="844" type="scenery"/>
 <tile id="845" type="scenery"/>
 <tile id="846" type="scenery"/>
 <tile id="847" type="scenery"/>
 <tile id="848" type="scenery"/>
 <tile id="849" type="scenery"/>
 <tile id="850" type="scenery"/>
 <tile id="851" type="scenery"/>
 <tile id="852" type="scenery"/>
 <tile id="853" type="scenery"/>
 <tile id="854" type="scenery"/>
 <tile id="855" type="scenery"/>
 <tile id="869" type="scenery"/>
 <tile id="870" type="scenery"/>
 <tile id="884" type="scenery"/>
 <tile id="885" type="scenery"/>
 <tile id="899" type="scenery"/>
 <tile id="900" type="scenery"/>
 <tile id="901" type="scenery"/>
 <tile id="902" type="scenery"/>
 <tile id="903" type="scenery"/>
 <tile id="904" type="scenery"/>
 <tile id="905" type="scenery"/>
 <tile id="906" type="scenery"/>
 <tile id="907" type="scenery"/>
 <tile id="908" type="scenery"/>
 <tile id="909" type="scenery"/>
 <tile id="910" type="scenery"/>
 <tile id="911" type="scenery"/>
 <tile id="912" type="scenery"/>
 <tile id="913" type="scenery"/>
 <tile id="914" type="scenery"/>
 <tile id="915" type="scenery"/>
 <tile id="916" type="scenery"/>
 <tile id="917" type="scenery"/>
 <tile id="918" type="scenery"/>
 <tile id="919" type="scenery"/>
 <tile id="920" type="scenery"/>
 <tile id="921" type="scenery"/>
 <tile id="922" type="scenery"/>
 <tile id="923" type="scenery"/>
 <tile id="924" type="scenery"/>
 <tile id="925" type="scenery"/>
 <tile id="926" type="scenery"/>
 <tile id="927" type="scenery"/>
 <tile id="928" type="scenery"/>
 <tile id="929" type="scenery"/>
 <tile id="930" type="scenery"/>
 <tile id="931" type="scenery"/>
 <tile id="932" type="scenery"/>
 <tile id="933" type="scenery"/>
 <tile id="934" type="scenery"/>
 <tile id="935" type="scenery"/>
 <tile id="936" type="scenery"/>
 <tile id="937" type="scenery"/>
 <tile id="938" type="scenery"/>
 <tile id="939" type="scenery"/>
 <tile id="940" type="scenery"/>
 <tile id="941" type="scenery"/>
 <tile id="942" type="scenery"/>
 <tile id="943" type="scenery"/>
 <tile id="944" type="scenery"/>
 <tile id="945" type="scenery"/>
 <tile id="946" type="scenery"/>
 <tile id="947" type="scenery"/>
 <tile id="948" type="scenery"/>
 <tile id="949" type="scenery"/>
 <tile id="950" type="scenery"/>
 <tile id="951" type="scenery"/>
 <tile id="952" type="scenery"/>
 <tile id="953" type="scenery"/>
 <tile id="954" type="scenery"/>
 <tile id="955" type="scenery"/>
 <tile id="956" type="scenery"/>
 <tile id="957" type="scenery"/>
 <tile id="958" type="scenery"/>
 <tile id="959" type="scenery"/>
 <tile id="960" type="scenery"/>
 <tile id="961" type="scenery"/>
 <tile id="962" type="scenery"/>
 <tile id="963" type="scenery"/>
 <tile id="964" type="scenery"/>
 <tile id="965" type="scenery"/>
 <tile id="966" type="scenery"/>
 <tile id="967" type="scenery"/>
 <tile id="968" type="scenery"/>
 <tile id="969" type="scenery"/>
 <tile id="970" type="scenery"/>
 <tile id="971" type="scenery"/>
 <tile id="972" type="scenery"/>
 <tile id="973" type="scenery"/>
 <tile id="974" type="scenery"/>
 <tile id="975" type="scenery"/>
 <tile id="976" type="scenery"/>
 <tile id="977" type="scenery"/>
 <tile id="978" type="scenery"/>
 <tile id="979" type="scenery"/>
 <tile id="980" type="scenery"/>
 <tile id="981" type="scenery"/>
 <tile id="982" type="scenery"/>
 <tile id="983" type="scenery"/>
 <tile id="984" type="scenery"/>
 <tile id="985" type="scenery"/>
 <tile id="986" type="scenery"/>
 <tile id="987" type="scenery"/>
 <tile id="988" type="scenery"/>
 <tile id="989" type="scenery"/>
 <tile id="990" type="scenery"/>
 <tile id="991" type="scenery"/>
 <tile id="992" type="scenery"/>
 <tile id="993" type="scenery"/>
 <tile id="994" type="scenery"/>
 <tile id="995" type="scenery"/>
 <tile id="996" type="scenery"/>
 <tile id="997" type="scenery"/>
 <tile id="998" type="scenery"/>
 <tile id="999" type="scenery"/>
 <tile id="1000" type="scenery"/>
 <tile id="1001" type="scenery"/>
 <tile id="1002" type="scenery"/>
 <tile id="1003" type="scenery"/>
 <tile id="1004" type="scenery"/>
 <tile id="1005" type="scenery"/>
 <tile id="1006" type="scenery"/>
 <tile id="1007" type="scenery"/>
 <tile id="1008" type="scenery"/>
 <tile id="1009" type="scenery"/>
 <tile id="1010" type="scenery"/>
 <tile id="1011" type="scenery"/>
 <tile id="1012" type="scenery"/>
 <tile id="1013" type="scenery"/>
 <tile id="1014" type="scenery"/>
 <tile id="1015" type="scenery"/>
 <tile id="1016" type="scenery"/>
 <tile id="1017" type="scenery"/>
 <tile id="1018" type="scenery"/>
 <tile id="1019" type="scenery"/>
 <tile id="1020" type="scenery"/>
 <tile id="1021" type="scenery"/>
 <tile id="1022" type="scenery"/>
 <tile id="1023" type="scenery"/>
 <tile id="1024" type="scenery"/>
 <tile id="1025" type="scenery"/>
 <tile id="1026" type="scenery"/>
 <tile id="1027" type="scenery"/>
 <tile id="1028" type="scenery"/>
 <tile id="1029" type="scenery"/>
 <tile id="1030" type="scenery"/>
 <tile id="1031" type="scenery"/>
 <tile id="1032" type="scenery"/>
 <tile id="1033" type="scenery"/>
 <tile id="1034" type="scenery"/>
 <tile id="1035" type="scenery"/>
 <tile id="1036" type="scenery"/>
 <tile id="1037" type="scenery"/>
 <tile id="1038" type="scenery"/>
 <tile id="1039" type="scenery"/>
 <tile id="1040" type="scenery"/>
 <tile id="1041" type="scenery"/>
 <tile id="1042" type="scenery"/>
 <tile id="1043" type="scenery"/>
 <tile id="1044" type="scenery"/>
 <tile id="1045" type="scenery"/>
 <tile id="1046" type="scenery"/>
 <tile id="1047" type="scenery"/>
 <tile id="1048" type="scenery"/>
 <tile id="1049" type="scenery"/>
 <tile id="1050" type="scenery"/>
 <tile id="1051" type="scenery"/>
 <tile id="1052" type="scenery"/>
 <tile id="1053" type="scenery"/>
 <tile id="1054" type="scenery"/>
 <tile id="1055" type="scenery"/>
 <tile id="1056" type="scenery"/>
 <tile id="1057" type="scenery"/>
 <tile id="1058" type="scenery"/>
 <tile id="1059" type="scenery"/>
 <tile id="1060" type="scenery"/>
 <tile id="1061" type="scenery"/>
 <tile id="1062" type="scenery"/>
 <tile id="1063" type="scenery"/>
 <tile id="1064" type="scenery"/>
 <tile id="1065" type="scenery"/>
 <tile id="1066" type="scenery"/>
 <tile id="1067" type="scenery"/>
 <tile id="1068" type="scenery"/>
 <tile id="1069" type="scenery"/>
 <tile id="1070" type="scenery"/>
 <tile id="1071" type="scenery"/>
 <tile id="1072" type="scenery"/>
 <tile id="1073" type="scenery"/>
 <tile id="1074" type="scenery"/>
 <tile id="1075" type="scenery"/>
 <tile id="1076" type="scenery"/>
 <tile id="1077" type="scenery"/>
 <tile id="1078" type="scenery"/>
 <tile id="1079" type="scenery"/>
 <tile id="1080" type="scenery"/>
 <tile id="1081" type="scenery"/>
 <tile id="1082" type="scenery"/>
 <tile id="1083" type="scenery"/>
 <tile id="1084" type="scenery"/>
 <tile id="1085" type="scenery"/>
 <tile id="1086" type="scenery"/>
 <tile id="1087" type="scenery"/>
 <tile id="1088" type="scenery"/>
 <tile id="1089" type="scenery"/>
 <tile id="1090" type="scenery"/>
 <tile id="1091" type="scenery"/>
 <tile id="1092" type="scenery"/>
 <tile id="1093" type="scenery"/>
 <tile id="1094" type="scenery"/>
 <tile id="1095" type="scenery"/>
 <tile id="1096" type="scenery"/>
 <tile id="1097" type="scenery"/>
 <tile id="1098" type="scenery"/>
 <tile id="1099" type="scenery"/>
 <tile id="1100" type="scenery"/>
 <tile id="1101" type="scenery"/>
 <tile id="1102" type="scenery"/>
 <tile id="1103" type="scenery"/>
 <tile id="1104" type="scenery"/>
 <tile id="1105" type="scenery"/>
 <tile id="1106" type="scenery"/>
 <tile id="1107" type="scenery"/>
 <tile id="1108" type="scenery"/>
 <tile id="1109" type="scenery"/>
 <tile id="1110" type="scenery"/>
 <tile id="1111" type="scenery"/>
 <tile id="1112" type="scenery"/>
 <tile id="1113" type="scenery"/>
 <tile id="1114" type="scenery"/>
 <tile id="1115" type="scenery"/>
 <tile id="1116" type="scenery"/>
 <tile id="1117" type="scenery"/>
 <tile id="1118" type="scenery"/>
 <tile id="1119" type="scenery"/>
 <tile id="1120" type="scenery"/>
 <tile id="1121" type="scenery"/>
 <tile id="1122" type="scenery"/>
 <tile id="1123" type="scenery"/>
 <tile id="1124" type="scenery"/>
 <tile id="1125" type="scenery"/>
 <tile id="1139" type="scenery"/>
 <tile id="1140" type="scenery"/>
 <tile id="1154" type="scenery"/>
 <tile id="1155" type="scenery"/>
 <tile id="1169" type="scenery"/>
 <tile id="1170" type="scenery"/>
 <tile id="1171" type="scenery"/>
 <tile id="1172" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="1173" type="scenery"/>
 <tile id="1174" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="1175" type="scenery"/>
 <tile id="1176" type="scenery"/>
 <tile id="1177" type="scenery"/>
 <tile id="1178" type="scenery"/>
 <tile id="1179" type="scenery"/>
 <tile id="1180" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="1181" type="scenery"/>
 <tile id="1182" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="1183" type="scenery"/>
 <tile id="1184" type="scenery"/>
 <tile id="1185" type="scenery"/>
 <tile id="1186" type="scenery"/>
 <tile id="1187" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="1188" type="scenery"/>
 <tile id="1189" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="1190" type="scenery"/>
 <tile id="1191" type="scenery"/>
 <tile id="1192" type="scenery"/>
 <tile id="1193" type="scenery"/>
 <tile id="1194" type="scenery"/>
 <tile id="1195" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="1196" type="scenery"/>
 <tile id="1197" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="1198" type="scenery"/>
 <tile id="1199" type="scenery"/>
 <tile id="1200" type="scenery"/>
 <tile id="1201" type="scenery"/>
 <tile id="1202" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="1203" type="scenery"/>
 <tile id="1204" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="1205" type="scenery"/>
 <tile id="1206" type="scenery"/>
 <tile id="1207" type="scenery"/>
 <tile id="1208" type="scenery"/>
 <tile id="1209" type="scenery"/>
 <tile id="1210" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="1211" type="scenery"/>
 <tile id="1212" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="1213" type="scenery"/>
 <tile id="1214" type="scenery"/>
 <tile id="1215" type="scenery">
  <properties>
   <property name="name" value="back_open_saloon"/>
  </properties>
 </tile>
 <tile id="1216" type="scenery"/>
 <tile id="1217" type="scenery"/>
 <tile id="1218" type="scenery"/>
 <tile id="1219" type="scenery"/>
 <tile id="1220" type="scenery"/>
 <tile id="1221" type="scenery"/>
 <tile id="1222" type="scenery"/>
 <tile id="1223" type="scenery"/>
 <tile id="1224" type="scenery"/>
 <tile id="1225" type="scenery"/>
 <tile id="1226" type="scenery"/>
 <tile id="1227" type="scenery"/>
 <tile id="1228" type="scenery"/>
 <tile id="1229" type="scenery"/>
 <tile id="1230" type="scenery">
  <properties>
   <property name="name" value="middle_open_saloon"/>
  </properties>
 </tile>
 <tile id="1231" type="scenery"/>
 <tile id="1232" type="scenery"/>
 <tile id="1233" type="scenery"/>
 <tile id="1234" type="scenery"/>
 <tile id="1235" type="scenery"/>
 <tile id="1236" type="scenery"/>
 <tile id="1237" type="scenery"/>
 <tile id="1238" type="scenery"/>
 <tile id="1239" type="scenery"/>
 <tile id="1240" type="scenery"/>
 <tile id="1241" type="scenery"/>
 <tile id="1242" type="scenery"/>
 <tile id="1243" type="scenery"/>
 <tile id="1244" type="scenery"/>
 <tile id="1245" type="scenery">
  <properties>
   <property name="name" value="front_open_saloon"/>
  </properties>
 </tile>
 <tile id="1246" type="scenery"/>
 <tile id="1247" type="scenery"/>
 <tile id="1248" type="scenery"/>
 <tile id="1249" type="scenery"/>
 <tile id="1250" type="scenery"/>
 <tile id="1251" type="scenery"/>
 <tile id="1252" type="scenery"/>
 <tile id="1253" type="scenery"/>
 <tile id="1254" type="scenery"/>
 <tile id="1255" type="scenery"/>
 <tile id="1256" type="scenery"/>
 <tile id="1257" type="scenery"/>
 <tile id="1258" type="scenery"/>
 <tile id="1259" type="scenery"/>
 <tile id="1260" type="scenery"/>
 <tile id="1274" type="scenery"/>
 <tile id="1275" type="scenery"/>
 <tile id="1289" type="scenery"/>
 <tile id="1290" type="scenery"/>
 <tile id="1304" type="scenery"/>
 <tile id="1305" type="scenery"/>
 <tile id="1306" type="scenery"/>
 <tile id="1307" type="scenery"/>
 <tile id="1308" type="scenery"/>
 <tile id="1309" type="scenery"/>
 <tile id="1310" type="scenery"/>
 <tile id="1311" type="scenery"/>
 <tile id="1312" type="scenery"/>
 <tile id="1313" type="scenery"/>
 <tile id="1314" type="scenery"/>
 <tile id="1315" type="scenery"/>
 <tile id="1316" type="scenery"/>
 <tile id="1317" type="scenery"/>
 <tile id="1318" type="scenery"/>
 <tile id="1319" type="scenery"/>
 <tile id="1320" type="scenery"/>
 <tile id="1321" type="scenery"/>
 <tile id="1322" type="scenery"/>
 <tile id="1323" type="scenery"/>
 <tile id="1324" type="scenery"/>
 <tile id="1325" type="scenery"/>
 <tile id="1326" type="scenery"/>
 <tile id="1327" type="scenery"/>
 <tile id="1328" type="scenery"/>
 <tile id="1329" type="scenery"/>
 <tile id="1330" type="scenery"/>
 <tile id="1331" type="scenery"/>
 <tile id="1332" type="scenery"/>
 <tile id="1333" type="scenery"/>
 <tile id="1334" type="scenery"/>
 <tile id="1335" type="scenery"/>
 <tile id="1336" type="scenery"/>
 <tile id="1337" type="scenery"/>
 <tile id="1338" type="scenery"/>
 <tile id="1339" type="scenery"/>
 <tile id="1340" type="scenery"/>
 <tile id="1341" type="scenery"/>
 <tile id="1342" type="scenery"/>
 <tile id="1343" type="scenery"/>
 <tile id="1344" type="scenery"/>
 <tile id="1345" type="scenery"/>
 <tile id="1346" type="scenery"/>
 <tile id="1347" type="scenery"/>
 <tile id="1348" type="scenery"/>
 <tile id="1349" type="scenery"/>
 <tile id="1350" type="scenery"/>
 <tile id="1351" type="scenery"/>
 <tile id="1352" type="scenery"/>
 <tile id="1353" type="scenery"/>
 <tile id="1354" type="scenery"/>
 <tile id="1355" type="scenery"/>
 <tile id="1356" type="scenery"/>
 <tile id="1357" type="scenery"/>
 <tile id="1358" type="scenery"/>
 <tile id="1359" type="scenery"/>
 <tile id="1360" type="scenery"/>
 <tile id="1361" type="scenery"/>
 <tile id="1362" type="scenery"/>
 <tile id="1363" type="scenery"/>
 <tile id="1364" type="scenery"/>
 <tile id="1365" type="scenery"/>
 <tile id="1366" type="scenery"/>
 <tile id="1367" type="scenery"/>
 <tile id="1368" type="scenery"/>
 <tile id="1369" type="scenery"/>
 <tile id="1370" type="scenery"/>
 <tile id="1371" type="scenery"/>
 <tile id="1372" type="scenery"/>
 <tile id="1373" type="scenery"/>
 <tile id="1374" type="scenery"/>
 <tile id="1375" type="scenery"/>
 <tile id="1376" type="scenery"/>
 <tile id="1377" type="scenery"/>
 <tile id="1378" type="scenery"/>
 <tile id="1379" type="scenery"/>
 <tile id="1380" type="scenery"/>
 <tile id="1381" type="scenery"/>
 <tile id="1382" type="scenery"/>
 <tile id="1383" type="scenery"/>
 <tile id="1384" type="scenery"/>
 <tile id="1385" type="scenery"/>
 <tile id="1386" type="scenery"/>
 <tile id="1387" type="scenery"/>
 <tile id="1388" type="scenery"/>
 <tile id="1389" type="scenery"/>
 <tile id="1390" type="scenery"/>
 <tile id="1391" type="scenery"/>
 <tile id="1392" type="scenery"/>
 <tile id="1393" type="scenery"/>
 <tile id="1394" type="scenery"/>
 <tile id="1395" type="scenery"/>
 <tile id="1396" type="scenery"/>
 <tile id="1397" type="scenery"/>
 <tile id="1398" type="scenery"/>
 <tile id="1399" type="scenery"/>
 <tile id="1400" type="scenery"/>
 <tile id="1401" type="scenery"/>
 <tile id="1402" type="scenery"/>
 <tile id="1403" type="scenery"/>
 <tile id="1404" type="scenery"/>
 <tile id="1405" type="scenery"/>
 <tile id="1406" type="scenery"/>
 <tile id="1407" type="scenery"/>
 <tile id="1408" type="scenery"/>
 <tile id="1409" type="scenery"/>
 <tile id="1410" type="scenery"/>
 <tile id="1411" type="scenery"/>
 <tile id="1412" type="scenery"/>
 <tile id="1413" type="scenery"/>
 <tile id="1414" type="scenery"/>
 <tile id="1415" type="scenery"/>
 <tile id="1416" type="scenery"/>
 <tile id="1417" type="scenery"/>
 <tile id="1418" type="scenery"/>
 <tile id="1419" type="scenery"/>
 <tile id="1420" type="scenery"/>
 <tile id="1421" type="scenery"/>
 <tile id="1422" type="scenery"/>
 <tile id="1423" type="scenery"/>
 <tile id="1424" type="scenery"/>
 <tile id="1425" type="scenery"/>
 <tile id="1426" type="scenery"/>
 <tile id="1427" type="scenery"/>
 <tile id="1428" type="scenery"/>
 <tile id="1429" type="scenery"/>
 <tile id="1430" type="scenery"/>
 <tile id="1431" type="scenery"/>
 <tile id="1432" type="scenery"/>
 <tile id="1433" type="scenery"/>
 <tile id="1434" type="scenery"/>
 <tile id="1435" type="scenery"/>
 <tile id="1436" type="scenery"/>
 <tile id="1437" type="scenery"/>
 <tile id="1438" type="scenery"/>
 <tile id="1439" type="scenery"/>
 <tile id="1440" type="scenery"/>
 <tile id="1441" type="scenery"/>
 <tile id="1442" type="scenery"/>
 <tile id="1443" type="scenery"/>
 <tile id="1444" type="scenery"/>
 <tile id="1445" type="scenery"/>
 <tile id="1446" type="scenery"/>
 <tile id="1447" type="scenery"/>
 <tile id="1448" type="scenery"/>
 <tile id="1449" type="scenery"/>
 <tile id="1450" type="scenery"/>
 <tile id="1451" type="scenery"/>
 <tile id="1452" type="scenery"/>
 <tile id="1453" type="scenery"/>
 <tile id="1454" type="scenery"/>
 <tile id="1455" type="scenery"/>
 <tile id="1456" type="scenery"/>
 <tile id="1457" type="scenery"/>
 <tile id="1458" type="scenery"/>
 <tile id="1459" type="scenery"/>
 <tile id="1460" type="scenery"/>
 <tile id="1461" type="scenery"/>
 <tile id="1462" type="scenery"/>
 <tile id="1463" type="scenery"/>
 <tile id="1464" type="scenery"/>
 <tile id="1465" type="scenery"/>
 <tile id="1466" type="scenery"/>
 <tile id="1467" type="scenery"/>
 <tile id="1468" type="scenery"/>
 <tile id="1469" type="scenery"/>
 <tile id="1470" type="scenery"/>
 <tile id="1471" type="scenery"/>
 <tile id="1472" type="scenery"/>
 <tile id="1473" type="scenery"/>
 <tile id="1474" type="scenery"/>
 <tile id="1475" type="scenery"/>
 <tile id="1476" type="scenery"/>
 <tile id="1477" type="scenery"/>
 <tile id="1478" type="scenery"/>
 <tile id="1479" type="scenery"/>
 <tile id="1480" type="scenery"/>
 <tile id="1481" type="scenery"/>
 <tile id="1482" type="scenery"/>
 <tile id="1483" type="scenery"/>
 <tile id="1484" type="scenery"/>
 <tile id="1485" type="scenery"/>
 <tile id="1486" type="scenery"/>
 <tile id="1487" type="scenery"/>
 <tile id="1488" type="scenery"/>
 <tile id="1489" type="scenery"/>
 <tile id="1490" type="scenery"/>
 <tile id="1491" type="scenery"/>
 <tile id="1492" type="scenery"/>
 <tile id="1493" type="scenery"/>
 <tile id="1494" type="scenery"/>
 <tile id="1495" type="scenery"/>
 <tile id="1496" type="scenery"/>
 <tile id="1497" type="scenery"/>
 <tile id="1498" type="scenery"/>
 <tile id="1499" type="scenery"/>
 <tile id="1500" type="scenery"/>
 <tile id="1501" type="scenery"/>
 <tile id="1502" type="scenery"/>
 <tile id="1503" type="scenery"/>
 <tile id="1504" type="scenery"/>
 <tile id="1505" type="scenery"/>
 <tile id="1506" type="scenery"/>
 <tile id="1507" type="scenery"/>
 <tile id="1508" type="scenery"/>
 <tile id="1509" type="scenery"/>
 <tile id="1510" type="scenery"/>
 <tile id="1511" type="scenery"/>
 <tile id="1512" type="scenery"/>
 <tile id="1513" type="scenery"/>
 <tile id="1514" type="scenery"/>
 <tile id="1515" type="scenery"/>
 <tile id="1516" type="scenery"/>
 <tile id="1517" type="scenery"/>
 <tile id="1518" type="scenery"/>
 <tile id="1519" type="scenery"/>
 <tile id="1520" type="scenery"/>
 <tile id="1521" type="scenery"/>
 <tile id="1522" type="scenery"/>
 <tile id="1523" type="scenery"/>
 <tile id="1524" type="scenery"/>
 <tile id="1525" type="scenery"/>
 <tile id="1526" type="scenery"/>
 <tile id="1527" type="scenery"/>
 <tile id="1528" type="scenery"/>
 <tile id="1529" type="scenery"/>
 <tile id="1530" type="scenery"/>
 <tile id="1544" type="scenery"/>
 <tile id="1545" type="scenery"/>
 <tile id="1559" type="scenery"/>
 <tile id="1560" type="scenery"/>
 <tile id="1574" type="scenery"/>
 <tile id="1575" type="scenery"/>
 <tile id="1576" type="scenery"/>
 <tile id="1577" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="1578" type="scenery"/>
 <tile id="1579" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="1580" type="scenery"/>
 <tile id="1581" type="scenery"/>
 <tile id="1582" type="scenery"/>
 <tile id="1583" type="scenery"/>
 <tile id="1584" type="scenery"/>
 <tile id="1585" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="1586" type="scenery"/>
 <tile id="1587" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="1588" type="scenery"/>
 <tile id="1589" type="scenery"/>
 <tile id="1590" type="scenery"/>
 <tile id="1591" type="scenery"/>
 <tile id="1592" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="1593" type="scenery"/>
 <tile id="1594" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="1595" type="scenery"/>
 <tile id="1596" type="scenery"/>
 <tile id="1597" type="scenery"/>
 <tile id="1598" type="scenery"/>
 <tile id="1599" type="scenery"/>
 <tile id="1600" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="1601" type="scenery"/>
 <tile id="1602" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="1603" type="scenery"/>
 <tile id="1604" type="scenery"/>
 <tile id="1605" type="scenery"/>
 <tile id="1606" type="scenery"/>
 <tile id="1607" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="1608" type="scenery"/>
 <tile id="1609" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="1610" type="scenery"/>
 <tile id="1611" type="scenery"/>
 <tile id="1612" type="scenery"/>
 <tile id="1613" type="scenery"/>
 <tile id="1614" type="scenery"/>
 <tile id="1615" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="1616" type="scenery"/>
 <tile id="1617" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="1618" type="scenery"/>
 <tile id="1619" type="scenery"/>
 <tile id="1620" type="scenery">
  <properties>
   <property name="name" value="back_van"/>
  </properties>
 </tile>
 <tile id="1621" type="scenery"/>
 <tile id="1622" type="scenery"/>
 <tile id="1623" type="scenery"/>
 <tile id="1624" type="scenery"/>
 <tile id="1625" type="scenery"/>
 <tile id="1626" type="scenery"/>
 <tile id="1627" type="scenery"/>
 <tile id="1628" type="scenery"/>
 <tile id="1629" type="scenery"/>
 <tile id="1630" type="scenery"/>
 <tile id="1631" type="scenery"/>
 <tile id="1632" type="scenery"/>
 <tile id="1633" type="scenery"/>
 <tile id="1634" type="scenery"/>
 <tile id="1635" type="scenery">
  <properties>
   <property name="name" value="middle_van"/>
  </properties>
 </tile>
 <tile id="1636" type="scenery"/>
 <tile id="1637" type="scenery"/>
 <tile id="1638" type="scenery"/>
 <tile id="1639" type="scenery"/>
 <tile id="1640" type="scenery"/>
 <tile id="1641" type="scenery"/>
 <tile id="1642" type="scenery"/>
 <tile id="1643" type="scenery"/>
 <tile id="1644" type="scenery"/>
 <tile id="1645" type="scenery"/>
 <tile id="1646" type="scenery"/>
 <tile id="1647" type="scenery"/>
 <tile id="1648" type="scenery"/>
 <tile id="1649" type="scenery"/>
 <tile id="1650" type="scenery">
  <properties>
   <property name="name" value="front_van"/>
  </properties>
 </tile>
 <tile id="1651" type="scenery"/>
 <tile id="1652" type="scenery"/>
 <tile id="1653" type="scenery"/>
 <tile id="1654" type="scenery"/>
 <tile id="1655" type="scenery"/>
 <tile id="1656" type="scenery"/>
 <tile id="1657" type="scenery"/>
 <tile id="1658" type="scenery"/>
 <tile id="1659" type="scenery"/>
 <tile id="1660" type="scenery"/>
 <tile id="1661" type="scenery"/>
 <tile id="1662" type="scenery"/>
 <tile id="1663" type="scenery"/>
 <tile id="1664" type="scenery"/>
 <tile id="1665" type="scenery"/>
 <tile id="1679" type="scenery"/>
 <tile id="1680" type="scenery"/>
 <tile id="1694" type="scenery"/>
 <tile id="1695" type="scenery"/>
 <tile id="1709" type="scenery"/>
 <tile id="1710" type="scenery"/>
 <tile id="1724" type="scenery"/>
 <tile id="1725" type="scenery"/>
 <tile id="1739" type="scenery"/>
 <tile id="1740" type="scenery"/>
 <tile id="1754" type="scenery"/>
 <tile id="1755" type="scenery"/>
 <tile id="1769" type="scenery"/>
 <tile id="1770" type="scenery"/>
 <tile id="1784" type="scenery"/>
 <tile id="1785" type="scenery"/>
 <tile id="1799" type="scenery"/>
 <tile id="1800" type="scenery"/>
 <tile id="1814" type="scenery"/>
 <tile id="1815" type="scenery"/>
 <tile id="1829" type="scenery"/>
 <tile id="1830" type="scenery"/>
 <tile id="1844" type="scenery"/>
 <tile id="1845" type="scenery"/>
 <tile id="1859" type="scenery"/>
 <tile id="1860" type="scenery"/>
 <tile id="1874" type="scenery"/>
 <tile id="1875" type="scenery"/>
 <tile id="1889" type="scenery"/>
 <tile id="1890" type="scenery"/>
 <tile id="1891" type="scenery"/>
 <tile id="1892" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="1893" type="scenery"/>
 <tile id="1894" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="1895" type="scenery"/>
 <tile id="1896" type="scenery"/>
 <tile id="1897" type="scenery"/>
 <tile id="1898" type="scenery"/>
 <tile id="1899" type="scenery"/>
 <tile id="1900" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="1901" type="scenery"/>
 <tile id="1902" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="1903" type="scenery"/>
 <tile id="1904" type="scenery"/>
 <tile id="1905" type="scenery"/>
 <tile id="1906" type="scenery"/>
 <tile id="1907" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="1908" type="scenery"/>
 <tile id="1909" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="1910" type="scenery"/>
 <tile id="1911" type="scenery"/>
 <tile id="1912" type="scenery"/>
 <tile id="1913" type="scenery"/>
 <tile id="1914" type="scenery"/>
 <tile id="1915" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="1916" type="scenery"/>
 <tile id="1917" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="1918" type="scenery"/>
 <tile id="1919" type="scenery"/>
 <tile id="1920" type="scenery"/>
 <tile id="1921" type="scenery"/>
 <tile id="1922" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="1923" type="scenery"/>
 <tile id="1924" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="1925" type="scenery"/>
 <tile id="1926" type="scenery"/>
 <tile id="1927" type="scenery"/>
 <tile id="1928" type="scenery"/>
 <tile id="1929" type="scenery"/>
 <tile id="1930" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="1931" type="scenery"/>
 <tile id="1932" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="1933" type="scenery"/>
 <tile id="1934" type="scenery"/>
 <tile id="1935" type="scenery">
  <properties>
   <property name="name" value="back_mail_van"/>
  </properties>
 </tile>
 <tile id="1936" type="scenery"/>
 <tile id="1937" type="scenery"/>
 <tile id="1938" type="scenery"/>
 <tile id="1939" type="scenery"/>
 <tile id="1940" type="scenery"/>
 <tile id="1941" type="scenery"/>
 <tile id="1942" type="scenery"/>
 <tile id="1943" type="scenery"/>
 <tile id="1944" type="scenery"/>
 <tile id="1945" type="scenery"/>
 <tile id="1946" type="scenery"/>
 <tile id="1947" type="scenery"/>
 <tile id="1948" type="scenery"/>
 <tile id="1949" type="scenery"/>
 <tile id="1950" type="scenery">
  <properties>
   <property name="name" value="middle_mail_van"/>
  </properties>
 </tile>
 <tile id="1951" type="scenery"/>
 <tile id="1952" type="scenery"/>
 <tile id="1953" type="scenery"/>
 <tile id="1954" type="scenery"/>
 <tile id="1955" type="scenery"/>
 <tile id="1956" type="scenery"/>
 <tile id="1957" type="scenery"/>
 <tile id="1958" type="scenery"/>
 <tile id="1959" type="scenery"/>
 <tile id="1960" type="scenery"/>
 <tile id="1961" type="scenery"/>
 <tile id="1962" type="scenery"/>
 <tile id="1963" type="scenery"/>
 <tile id="1964" type="scenery"/>
 <tile id="1965" type="scenery">
  <properties>
   <property name="name" value="front_mail_van"/>
  </properties>
 </tile>
 <tile id="1966" type="scenery"/>
 <tile id="1967" type="scenery"/>
 <tile id="1968" type="scenery"/>
 <tile id="1969" type="scenery"/>
 <tile id="1970" type="scenery"/>
 <tile id="1971" type="scenery"/>
 <tile id="1972" type="scenery"/>
 <tile id="1973" type="scenery"/>
 <tile id="1974" type="scenery"/>
 <tile id="1975" type="scenery"/>
 <tile id="1976" type="scenery"/>
 <tile id="1977" type="scenery"/>
 <tile id="1978" type="scenery"/>
 <tile id="1979" type="scenery"/>
 <tile id="1980" type="scenery"/>
 <tile id="1994" type="scenery"/>
 <tile id="1995" type="scenery"/>
 <tile id="2009" type="scenery"/>
 <tile id="2010" type="scenery"/>
 <tile id="2024" type="scenery"/>
 <tile id="2025" type="scenery"/>
 <tile id="2039" type="scenery"/>
 <tile id="2040" type="scenery"/>
 <tile id="2054" type="scenery"/>
 <tile id="2055" type="scenery"/>
 <tile id="2069" type="scenery"/>
 <tile id="2070" type="scenery"/>
 <tile id="2084" type="scenery"/>
 <tile id="2085" type="scenery"/>
 <tile id="2099" type="scenery"/>
 <tile id="2100" type="scenery"/>
 <tile id="2114" type="scenery"/>
 <tile id="2115" type="scenery"/>
 <tile id="2129" type="scenery"/>
 <tile id="2130" type="scenery"/>
 <tile id="2144" type="scenery"/>
 <tile id="2145" type="scenery"/>
 <tile id="2159" type="scenery"/>
 <tile id="2160" type="scenery"/>
 <tile id="2174" type="scenery"/>
 <tile id="2175" type="scenery"/>
 <tile id="2189" type="scenery"/>
 <tile id="2190" type="scenery"/>
 <tile id="2204" type="scenery"/>
 <tile id="2205" type="scenery"/>
 <tile id="2206" type="scenery"/>
 <tile id="2207" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="2208" type="scenery"/>
 <tile id="2209" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="2210" type="scenery"/>
 <tile id="2211" type="scenery"/>
 <tile id="2212" type="scenery"/>
 <tile id="2213" type="scenery"/>
 <tile id="2214" type="scenery"/>
 <tile id="2215" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="2216" type="scenery"/>
 <tile id="2217" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="2218" type="scenery"/>
 <tile id="2219" type="scenery"/>
 <tile id="2220" type="scenery"/>
 <tile id="2221" type="scenery"/>
 <tile id="2222" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="2223" type="scenery"/>
 <tile id="2224" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="2225" type="scenery"/>
 <tile id="2226" type="scenery"/>
 <tile id="2227" type="scenery"/>
 <tile id="2228" type="scenery"/>
 <tile id="2229" type="scenery"/>
 <tile id="2230" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="2231" type="scenery"/>
 <tile id="2232" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="2233" type="scenery"/>
 <tile id="2234" type="scenery"/>
 <tile id="2235" type="scenery"/>
 <tile id="2236" type="scenery"/>
 <tile id="2237" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="2238" type="scenery"/>
 <tile id="2239" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="2240" type="scenery"/>
 <tile id="2241" type="scenery"/>
 <tile id="2242" type="scenery"/>
 <tile id="2243" type="scenery"/>
 <tile id="2244" type="scenery"/>
 <tile id="2245" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="2246" type="scenery"/>
 <tile id="2247" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="2248" type="scenery"/>
 <tile id="2249" type="scenery"/>
 <tile id="2250" type="scenery">
  <properties>
   <property name="name" value="back_circus_van"/>
  </properties>
 </tile>
 <tile id="2251" type="scenery"/>
 <tile id="2252" type="scenery"/>
 <tile id="2253" type="scenery"/>
 <tile id="2254" type="scenery"/>
 <tile id="2255" type="scenery"/>
 <tile id="2256" type="scenery"/>
 <tile id="2257" type="scenery"/>
 <tile id="2258" type="scenery"/>
 <tile id="2259" type="scenery"/>
 <tile id="2260" type="scenery"/>
 <tile id="2261" type="scenery"/>
 <tile id="2262" type="scenery"/>
 <tile id="2263" type="scenery"/>
 <tile id="2264" type="scenery"/>
 <tile id="2265" type="scenery">
  <properties>
   <property name="name" value="middle_circus_van"/>
  </properties>
 </tile>
 <tile id="2266" type="scenery"/>
 <tile id="2267" type="scenery"/>
 <tile id="2268" type="scenery"/>
 <tile id="2269" type="scenery"/>
 <tile id="2270" type="scenery"/>
 <tile id="2271" type="scenery"/>
 <tile id="2272" type="scenery"/>
 <tile id="2273" type="scenery"/>
 <tile id="2274" type="scenery"/>
 <tile id="2275" type="scenery"/>
 <tile id="2276" type="scenery"/>
 <tile id="2277" type="scenery"/>
 <tile id="2278" type="scenery"/>
 <tile id="2279" type="scenery"/>
 <tile id="2280" type="scenery">
  <properties>
   <property name="name" value="front_circus_van"/>
  </properties>
 </tile>
 <tile id="2281" type="scenery"/>
 <tile id="2282" type="scenery"/>
 <tile id="2283" type="scenery"/>
 <tile id="2284" type="scenery"/>
 <tile id="2285" type="scenery"/>
 <tile id="2286" type="scenery"/>
 <tile id="2287" type="scenery"/>
 <tile id="2288" type="scenery"/>
 <tile id="2289" type="scenery"/>
 <tile id="2290" type="scenery"/>
 <tile id="2291" type="scenery"/>
 <tile id="2292" type="scenery"/>
 <tile id="2293" type="scenery"/>
 <tile id="2294" type="scenery"/>
 <tile id="2295" type="scenery"/>
 <tile id="2309" type="scenery"/>
 <tile id="2310" type="scenery"/>
 <tile id="2324" type="scenery"/>
 <tile id="2325" type="scenery"/>
 <tile id="2339" type="scenery"/>
 <tile id="2340" type="scenery"/>
 <tile id="2354" type="scenery"/>
 <tile id="2355" type="scenery"/>
 <tile id="2369" type="scenery"/>
 <tile id="2370" type="scenery"/>
 <tile id="2384" type="scenery"/>
 <tile id="2385" type="scenery"/>
 <tile id="2399" type="scenery"/>
 <tile id="2400" type="scenery"/>
 <tile id="2414" type="scenery"/>
 <tile id="2415" type="scenery"/>
 <tile id="2429" type="scenery"/>
 <tile id="2430" type="scenery"/>
 <tile id="2444" type="scenery"/>
 <tile id="2445" type="scenery"/>
 <tile id="2459" type="scenery"/>
 <tile id="2460" type="scenery"/>
 <tile id="2474" type="scenery"/>
 <tile id="2475" type="scenery"/>
 <tile id="2489" type="scenery"/>
 <tile id="2490" type="scenery"/>
 <tile id="2504" type="scenery"/>
 <tile id="2505" type="scenery"/>
 <tile id="2519" type="scenery"/>
 <tile id="2520" type="scenery"/>
 <tile id="2521" type="scenery"/>
 <tile id="2522" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="2523" type="scenery"/>
 <tile id="2524" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="2525" type="scenery"/>
 <tile id="2526" type="scenery"/>
 <tile id="2527" type="scenery"/>
 <tile id="2528" type="scenery"/>
 <tile id="2529" type="scenery"/>
 <tile id="2530" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="2531" type="scenery"/>
 <tile id="2532" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="2533" type="scenery"/>
 <tile id="2534" type="scenery"/>
 <tile id="2535" type="scenery"/>
 <tile id="2536" type="scenery"/>
 <tile id="2537" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="2538" type="scenery"/>
 <tile id="2539" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="2540" type="scenery"/>
 <tile id="2541" type="scenery"/>
 <tile id="2542" type="scenery"/>
 <tile id="2543" type="scenery"/>
 <tile id="2544" type="scenery"/>
 <tile id="2545" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="2546" type="scenery"/>
 <tile id="2547" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="2548" type="scenery"/>
 <tile id="2549" type="scenery"/>
 <tile id="2550" type="scenery"/>
 <tile id="2551" type="scenery"/>
 <tile id="2552" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="2553" type="scenery"/>
 <tile id="2554" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="2555" type="scenery"/>
 <tile id="2556" type="scenery"/>
 <tile id="2557" type="scenery"/>
 <tile id="2558" type="scenery"/>
 <tile id="2559" type="scenery"/>
 <tile id="2560" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="2561" type="scenery"/>
 <tile id="2562" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="2563" type="scenery"/>
 <tile id="2564" type="scenery"/>
 <tile id="2565" type="scenery">
  <properties>
   <property name="name" value="back_cage"/>
  </properties>
 </tile>
 <tile id="2566" type="scenery"/>
 <tile id="2567" type="scenery"/>
 <tile id="2568" type="scenery"/>
 <tile id="2569" type="scenery"/>
 <tile id="2570" type="scenery"/>
 <tile id="2571" type="scenery"/>
 <tile id="2572" type="scenery"/>
 <tile id="2573" type="scenery"/>
 <tile id="2574" type="scenery"/>
 <tile id="2575" type="scenery"/>
 <tile id="2576" type="scenery"/>
 <tile id="2577" type="scenery"/>
 <tile id="2578" type="scenery"/>
 <tile id="2579" type="scenery"/>
 <tile id="2580" type="scenery">
  <properties>
   <property name="name" value="middle_cage"/>
  </properties>
 </tile>
 <tile id="2581" type="scenery"/>
 <tile id="2582" type="scenery"/>
 <tile id="2583" type="scenery"/>
 <tile id="2584" type="scenery"/>
 <tile id="2585" type="scenery"/>
 <tile id="2586" type="scenery"/>
 <tile id="2587" type="scenery"/>
 <tile id="2588" type="scenery"/>
 <tile id="2589" type="scenery"/>
 <tile id="2590" type="scenery"/>
 <tile id="2591" type="scenery"/>
 <tile id="2592" type="scenery"/>
 <tile id="2593" type="scenery"/>
 <tile id="2594" type="scenery"/>
 <tile id="2595" type="scenery">
  <properties>
   <property name="name" value="front_cage"/>
  </properties>
 </tile>
 <tile id="2596" type="scenery"/>
 <tile id="2597" type="scenery"/>
 <tile id="2598" type="scenery"/>
 <tile id="2599" type="scenery"/>
 <tile id="2600" type="scenery"/>
 <tile id="2601" type="scenery"/>
 <tile id="2602" type="scenery"/>
 <tile id="2603" type="scenery"/>
 <tile id="2604" type="scenery"/>
 <tile id="2605" type="scenery"/>
 <tile id="2606" type="scenery"/>
 <tile id="2607" type="scenery"/>
 <tile id="2608" type="scenery"/>
 <tile id="2609" type="scenery"/>
 <tile id="2610" type="scenery"/>
 <tile id="2624" type="scenery"/>
 <tile id="2625" type="scenery"/>
 <tile id="2639" type="scenery"/>
 <tile id="2640" type="scenery"/>
 <tile id="2654" type="scenery"/>
 <tile id="2655" type="scenery"/>
 <tile id="2669" type="scenery"/>
 <tile id="2670" type="scenery"/>
 <tile id="2684" type="scenery"/>
 <tile id="2685" type="scenery"/>
 <tile id="2699" type="scenery"/>
 <tile id="2700" type="scenery"/>
 <tile id="2714" type="scenery"/>
 <tile id="2715" type="scenery"/>
 <tile id="2729" type="scenery"/>
 <tile id="2730" type="scenery"/>
 <tile id="2744" type="scenery"/>
 <tile id="2745" type="scenery"/>
 <tile id="2759" type="scenery"/>
 <tile id="2760" type="scenery"/>
 <tile id="2774" type="scenery"/>
 <tile id="2775" type="scenery"/>
 <tile id="2789" type="scenery"/>
 <tile id="2790" type="scenery"/>
 <tile id="2804" type="scenery"/>
 <tile id="2805" type="scenery"/>
 <tile id="2819" type="scenery"/>
 <tile id="2820" type="scenery"/>
 <tile id="2834" type="scenery"/>
 <tile id="2835" type="scenery"/>
 <tile id="2836" type="scenery"/>
 <tile id="2837" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="2838" type="scenery"/>
 <tile id="2839" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="2840" type="scenery"/>
 <tile id="2841" type="scenery"/>
 <tile id="2842" type="scenery"/>
 <tile id="2843" type="scenery"/>
 <tile id="2844" type="scenery"/>
 <tile id="2845" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="2846" type="scenery"/>
 <tile id="2847" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="2848" type="scenery"/>
 <tile id="2849" type="scenery"/>
 <tile id="2850" type="scenery"/>
 <tile id="2851" type="scenery"/>
 <tile id="2852" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="2853" type="scenery"/>
 <tile id="2854" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="2855" type="scenery"/>
 <tile id="2856" type="scenery"/>
 <tile id="2857" type="scenery"/>
 <tile id="2858" type="scenery"/>
 <tile id="2859" type="scenery"/>
 <tile id="2860" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="2861" type="scenery"/>
 <tile id="2862" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="2863" type="scenery"/>
 <tile id="2864" type="scenery"/>
 <tile id="2865" type="scenery"/>
 <tile id="2866" type="scenery"/>
 <tile id="2867" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="2868" type="scenery"/>
 <tile id="2869" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="2870" type="scenery"/>
 <tile id="2871" type="scenery"/>
 <tile id="2872" type="scenery"/>
 <tile id="2873" type="scenery"/>
 <tile id="2874" type="scenery"/>
 <tile id="2875" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="2876" type="scenery"/>
 <tile id="2877" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="2878" type="scenery"/>
 <tile id="2879" type="scenery"/>
 <tile id="2880" type="scenery">
  <properties>
   <property name="name" value="back_flat"/>
  </properties>
 </tile>
 <tile id="2881" type="scenery"/>
 <tile id="2882" type="scenery"/>
 <tile id="2883" type="scenery"/>
 <tile id="2884" type="scenery"/>
 <tile id="2885" type="scenery"/>
 <tile id="2886" type="scenery"/>
 <tile id="2887" type="scenery"/>
 <tile id="2888" type="scenery"/>
 <tile id="2889" type="scenery"/>
 <tile id="2890" type="scenery"/>
 <tile id="2891" type="scenery"/>
 <tile id="2892" type="scenery"/>
 <tile id="2893" type="scenery"/>
 <tile id="2894" type="scenery"/>
 <tile id="2895" type="scenery">
  <properties>
   <property name="name" value="middle_flat"/>
  </properties>
 </tile>
 <tile id="2896" type="scenery"/>
 <tile id="2897" type="scenery"/>
 <tile id="2898" type="scenery"/>
 <tile id="2899" type="scenery"/>
 <tile id="2900" type="scenery"/>
 <tile id="2901" type="scenery"/>
 <tile id="2902" type="scenery"/>
 <tile id="2903" type="scenery"/>
 <tile id="2904" type="scenery"/>
 <tile id="2905" type="scenery"/>
 <tile id="2906" type="scenery"/>
 <tile id="2907" type="scenery"/>
 <tile id="2908" type="scenery"/>
 <tile id="2909" type="scenery"/>
 <tile id="2910" type="scenery">
  <properties>
   <property name="name" value="front_flat"/>
  </properties>
 </tile>
 <tile id="2911" type="scenery"/>
 <tile id="2912" type="scenery"/>
 <tile id="2913" type="scenery"/>
 <tile id="2914" type="scenery"/>
 <tile id="2915" type="scenery"/>
 <tile id="2916" type="scenery"/>
 <tile id="2917" type="scenery"/>
 <tile id="2918" type="scenery"/>
 <tile id="2919" type="scenery"/>
 <tile id="2920" type="scenery"/>
 <tile id="2921" type="scenery"/>
 <tile id="2922" type="scenery"/>
 <tile id="2923" type="scenery"/>
 <tile id="2924" type="scenery"/>
 <tile id="2925" type="scenery"/>
 <tile id="2939" type="scenery"/>
 <tile id="2940" type="scenery"/>
 <tile id="2954" type="scenery"/>
 <tile id="2955" type="scenery"/>
 <tile id="2969" type="scenery"/>
 <tile id="2970" type="scenery"/>
 <tile id="2971" type="scenery"/>
 <tile id="2972" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="2973" type="scenery"/>
 <tile id="2974" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="2975" type="scenery"/>
 <tile id="2976" type="scenery"/>
 <tile id="2977" type="scenery"/>
 <tile id="2978" type="scenery"/>
 <tile id="2979" type="scenery"/>
 <tile id="2980" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="2981" type="scenery"/>
 <tile id="2982" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="2983" type="scenery"/>
 <tile id="2984" type="scenery"/>
 <tile id="2985" type="scenery"/>
 <tile id="2986" type="scenery"/>
 <tile id="2987" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="2988" type="scenery"/>
 <tile id="2989" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="2990" type="scenery"/>
 <tile id="2991" type="scenery"/>
 <tile id="2992" type="scenery"/>
 <tile id="2993" type="scenery"/>
 <tile id="2994" type="scenery"/>
 <tile id="2995" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="2996" type="scenery"/>
 <tile id="2997" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="2998" type="scenery"/>
 <tile id="2999" type="scenery"/>
 <tile id="3000" type="scenery"/>
 <tile id="3001" type="scenery"/>
 <tile id="3002" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="3003" type="scenery"/>
 <tile id="3004" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="3005" type="scenery"/>
 <tile id="3006" type="scenery"/>
 <tile id="3007" type="scenery"/>
 <tile id="3008" type="scenery"/>
 <tile id="3009" type="scenery"/>
 <tile id="3010" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="3011" type="scenery"/>
 <tile id="3012" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="3013" type="scenery"/>
 <tile id="3014" type="scenery"/>
 <tile id="3015" type="scenery">
  <properties>
   <property name="name" value="back_open_wagon"/>
  </properties>
 </tile>
 <tile id="3016" type="scenery"/>
 <tile id="3017" type="scenery"/>
 <tile id="3018" type="scenery"/>
 <tile id="3019" type="scenery"/>
 <tile id="3020" type="scenery"/>
 <tile id="3021" type="scenery"/>
 <tile id="3022" type="scenery"/>
 <tile id="3023" type="scenery"/>
 <tile id="3024" type="scenery"/>
 <tile id="3025" type="scenery"/>
 <tile id="3026" type="scenery"/>
 <tile id="3027" type="scenery"/>
 <tile id="3028" type="scenery"/>
 <tile id="3029" type="scenery"/>
 <tile id="3030" type="scenery">
  <properties>
   <property name="name" value="middle_open_wagon"/>
  </properties>
 </tile>
 <tile id="3031" type="scenery"/>
 <tile id="3032" type="scenery"/>
 <tile id="3033" type="scenery"/>
 <tile id="3034" type="scenery"/>
 <tile id="3035" type="scenery"/>
 <tile id="3036" type="scenery"/>
 <tile id="3037" type="scenery"/>
 <tile id="3038" type="scenery"/>
 <tile id="3039" type="scenery"/>
 <tile id="3040" type="scenery"/>
 <tile id="3041" type="scenery"/>
 <tile id="3042" type="scenery"/>
 <tile id="3043" type="scenery"/>
 <tile id="3044" type="scenery"/>
 <tile id="3045" type="scenery">
  <properties>
   <property name="name" value="front_open_wagon"/>
  </properties>
 </tile>
 <tile id="3046" type="scenery"/>
 <tile id="3047" type="scenery"/>
 <tile id="3048" type="scenery"/>
 <tile id="3049" type="scenery"/>
 <tile id="3050" type="scenery"/>
 <tile id="3051" type="scenery"/>
 <tile id="3052" type="scenery"/>
 <tile id="3053" type="scenery"/>
 <tile id="3054" type="scenery"/>
 <tile id="3055" type="scenery"/>
 <tile id="3056" type="scenery"/>
 <tile id="3057" type="scenery"/>
 <tile id="3058" type="scenery"/>
 <tile id="3059" type="scenery"/>
 <tile id="3060" type="scenery"/>
 <tile id="3062" type="scenery"/>
 <tile id="3063" type="scenery"/>
 <tile id="3064" type="scenery"/>
 <tile id="3065" type="scenery"/>
 <tile id="3066" type="scenery"/>
 <tile id="3067" type="scenery"/>
 <tile id="3068" type="scenery"/>
 <tile id="3069" type="scenery"/>
 <tile id="3070" type="scenery"/>
 <tile id="3071" type="scenery"/>
 <tile id="3072" type="scenery"/>
 <tile id="3074" type="scenery"/>
 <tile id="3075" type="scenery"/>
 <tile id="3077" type="scenery"/>
 <tile id="3078" type="scenery"/>
 <tile id="3079" type="scenery"/>
 <tile id="3080" type="scenery"/>
 <tile id="3081" type="scenery"/>
 <tile id="3082" type="scenery"/>
 <tile id="3083" type="scenery"/>
 <tile id="3084" type="scenery"/>
 <tile id="3085" type="scenery"/>
 <tile id="3086" type="scenery"/>
 <tile id="3087" type="scenery"/>
 <tile id="3089" type="scenery"/>
 <tile id="3090" type="scenery"/>
 <tile id="3092" type="scenery"/>
 <tile id="3093" type="scenery"/>
 <tile id="3094" type="scenery"/>
 <tile id="3095" type="scenery"/>
 <tile id="3096" type="scenery"/>
 <tile id="3097" type="scenery"/>
 <tile id="3098" type="scenery"/>
 <tile id="3099" type="scenery"/>
 <tile id="3100" type="scenery"/>
 <tile id="3101" type="scenery"/>
 <tile id="3102" type="scenery"/>
 <tile id="3104" type="scenery"/>
 <tile id="3105" type="scenery"/>
 <tile id="3119" type="scenery"/>
 <tile id="3120" type="scenery"/>
 <tile id="3134" type="scenery"/>
 <tile id="3135" type="scenery"/>
 <tile id="3149" type="scenery"/>
 <tile id="3150" type="scenery"/>
 <tile id="3151" type="scenery"/>
 <tile id="3152" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="3153" type="scenery"/>
 <tile id="3154" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="3155" type="scenery"/>
 <tile id="3156" type="scenery"/>
 <tile id="3157" type="scenery"/>
 <tile id="3158" type="scenery"/>
 <tile id="3159" type="scenery"/>
 <tile id="3160" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="3161" type="scenery"/>
 <tile id="3162" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="3163" type="scenery"/>
 <tile id="3164" type="scenery"/>
 <tile id="3165" type="scenery"/>
 <tile id="3166" type="scenery"/>
 <tile id="3167" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="3168" type="scenery"/>
 <tile id="3169" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="3170" type="scenery"/>
 <tile id="3171" type="scenery"/>
 <tile id="3172" type="scenery"/>
 <tile id="3173" type="scenery"/>
 <tile id="3174" type="scenery"/>
 <tile id="3175" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="3176" type="scenery"/>
 <tile id="3177" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="3178" type="scenery"/>
 <tile id="3179" type="scenery"/>
 <tile id="3180" type="scenery"/>
 <tile id="3181" type="scenery"/>
 <tile id="3182" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="3183" type="scenery"/>
 <tile id="3184" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="3185" type="scenery"/>
 <tile id="3186" type="scenery"/>
 <tile id="3187" type="scenery"/>
 <tile id="3188" type="scenery"/>
 <tile id="3189" type="scenery"/>
 <tile id="3190" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="3191" type="scenery"/>
 <tile id="3192" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="3193" type="scenery"/>
 <tile id="3194" type="scenery"/>
 <tile id="3195" type="scenery">
  <properties>
   <property name="name" value="back_tanker"/>
  </properties>
 </tile>
 <tile id="3196" type="scenery"/>
 <tile id="3197" type="scenery"/>
 <tile id="3198" type="scenery"/>
 <tile id="3199" type="scenery"/>
 <tile id="3200" type="scenery"/>
 <tile id="3201" type="scenery"/>
 <tile id="3202" type="scenery"/>
 <tile id="3203" type="scenery"/>
 <tile id="3204" type="scenery"/>
 <tile id="3205" type="scenery"/>
 <tile id="3206" type="scenery"/>
 <tile id="3207" type="scenery"/>
 <tile id="3208" type="scenery"/>
 <tile id="3209" type="scenery"/>
 <tile id="3210" type="scenery">
  <properties>
   <property name="name" value="middle_tanker"/>
  </properties>
 </tile>
 <tile id="3211" type="scenery"/>
 <tile id="3212" type="scenery"/>
 <tile id="3213" type="scenery"/>
 <tile id="3214" type="scenery"/>
 <tile id="3215" type="scenery"/>
 <tile id="3216" type="scenery"/>
 <tile id="3217" type="scenery"/>
 <tile id="3218" type="scenery"/>
 <tile id="3219" type="scenery"/>
 <tile id="3220" type="scenery"/>
 <tile id="3221" type="scenery"/>
 <tile id="3222" type="scenery"/>
 <tile id="3223" type="scenery"/>
 <tile id="3224" type="scenery"/>
 <tile id="3225" type="scenery">
  <properties>
   <property name="name" value="front_tanker"/>
  </properties>
 </tile>
 <tile id="3226" type="scenery"/>
 <tile id="3227" type="scenery"/>
 <tile id="3228" type="scenery"/>
 <tile id="3229" type="scenery"/>
 <tile id="3230" type="scenery"/>
 <tile id="3231" type="scenery"/>
 <tile id="3232" type="scenery"/>
 <tile id="3233" type="scenery"/>
 <tile id="3234" type="scenery"/>
 <tile id="3235" type="scenery"/>
 <tile id="3236" type="scenery"/>
 <tile id="3237" type="scenery"/>
 <tile id="3238" type="scenery"/>
 <tile id="3239" type="scenery"/>
 <tile id="3240" type="scenery"/>
 <tile id="3241" type="slick"/>
 <tile id="3242" type="slick"/>
 <tile id="3243" type="slick"/>
 <tile id="3244" type="slick"/>
 <tile id="3245" type="slick"/>
 <tile id="3246" type="slick"/>
 <tile id="3247" type="slick"/>
 <tile id="3248" type="slick"/>
 <tile id="3249" type="slick"/>
 <tile id="3250" type="slick"/>
 <tile id="3251" type="slick"/>
 <tile id="3252" type="slick"/>
 <tile id="3253" type="slick"/>
 <tile id="3254" type="scenery"/>
 <tile id="3255" type="scenery"/>
 <tile id="3256" type="slick"/>
 <tile id="3257" type="slick"/>
 <tile id="3258" type="slick"/>
 <tile id="3259" type="slick"/>
 <tile id="3260" type="slick"/>
 <tile id="3261" type="slick"/>
 <tile id="3262" type="slick"/>
 <tile id="3263" type="slick"/>
 <tile id="3264" type="slick"/>
 <tile id="3265" type="slick"/>
 <tile id="3266" type="slick"/>
 <tile id="3267" type="slick"/>
 <tile id="3268" type="slick"/>
 <tile id="3269" type="scenery"/>
 <tile id="3270" type="scenery"/>
 <tile id="3271" type="slick"/>
 <tile id="3272" type="slick"/>
 <tile id="3273" type="slick"/>
 <tile id="3274" type="slick"/>
 <tile id="3275" type="slick"/>
 <tile id="3276" type="slick"/>
 <tile id="3277" type="slick"/>
 <tile id="3278" type="slick"/>
 <tile id="3279" type="slick"/>
 <tile id="3280" type="slick"/>
 <tile id="3281" type="slick"/>
 <tile id="3282" type="slick"/>
 <tile id="3283" type="slick"/>
 <tile id="3284" type="scenery"/>
 <tile id="3285" type="scenery"/>
 <tile id="3286" type="slick"/>
 <tile id="3287" type="slick"/>
 <tile id="3288" type="slick"/>
 <tile id="3289" type="slick"/>
 <tile id="3290" type="slick"/>
 <tile id="3291" type="slick"/>
 <tile id="3292" type="slick"/>
 <tile id="3293" type="slick"/>
 <tile id="3294" type="slick"/>
 <tile id="3295" type="slick"/>
 <tile id="3296" type="slick"/>
 <tile id="3297" type="slick"/>
 <tile id="3298" type="slick"/>
 <tile id="3299" type="scenery"/>
 <tile id="3300" type="scenery"/>
 <tile id="3301" type="slick"/>
 <tile id="3302" type="slick"/>
 <tile id="3303" type="slick"/>
 <tile id="3304" type="slick"/>
 <tile id="3305" type="slick"/>
 <tile id="3306" type="slick"/>
 <tile id="3307" type="slick"/>
 <tile id="3308" type="slick"/>
 <tile id="3309" type="slick"/>
 <tile id="3310" type="slick"/>
 <tile id="3311" type="slick"/>
 <tile id="3312" type="slick"/>
 <tile id="3313" type="slick"/>
 <tile id="3314" type="scenery"/>
 <tile id="3315" type="scenery"/>
 <tile id="3316" type="slick"/>
 <tile id="3317" type="slick"/>
 <tile id="3318" type="slick"/>
 <tile id="3319" type="slick"/>
 <tile id="3320" type="slick"/>
 <tile id="3321" type="slick"/>
 <tile id="3322" type="slick"/>
 <tile id="3323" type="slick"/>
 <tile id="3324" type="slick"/>
 <tile id="3325" type="slick"/>
 <tile id="3326" type="slick"/>
 <tile id="3327" type="slick"/>
 <tile id="3328" type="slick"/>
 <tile id="3329" type="scenery"/>
 <tile id="3330" type="scenery"/>
 <tile id="3331" type="slick"/>
 <tile id="3332" type="slick"/>
 <tile id="3333" type="slick"/>
 <tile id="3334" type="slick"/>
 <tile id="3335" type="slick"/>
 <tile id="3336" type="slick"/>
 <tile id="3337" type="slick"/>
 <tile id="3338" type="slick"/>
 <tile id="3339" type="slick"/>
 <tile id="3340" type="slick"/>
 <tile id="3341" type="slick"/>
 <tile id="3342" type="slick"/>
 <tile id="3343" type="slick"/>
 <tile id="3344" type="scenery"/>
 <tile id="3345" type="scenery"/>
 <tile id="3346" type="slick"/>
 <tile id="3347" type="slick"/>
 <tile id="3348" type="slick"/>
 <tile id="3349" type="slick"/>
 <tile id="3350" type="slick"/>
 <tile id="3351" type="slick"/>
 <tile id="3352" type="slick"/>
 <tile id="3353" type="slick"/>
 <tile id="3354" type="slick"/>
 <tile id="3355" type="slick"/>
 <tile id="3356" type="slick"/>
 <tile id="3357" type="slick"/>
 <tile id="3358" type="slick"/>
 <tile id="3359" type="scenery"/>
 <tile id="3360" type="scenery"/>
 <tile id="3361" type="slick"/>
 <tile id="3362" type="slick"/>
 <tile id="3363" type="slick"/>
 <tile id="3364" type="slick"/>
 <tile id="3365" type="slick"/>
 <tile id="3366" type="slick"/>
 <tile id="3367" type="slick"/>
 <tile id="3368" type="slick"/>
 <tile id="3369" type="slick"/>
 <tile id="3370" type="slick"/>
 <tile id="3371" type="slick"/>
 <tile id="3372" type="slick"/>
 <tile id="3373" type="slick"/>
 <tile id="3374" type="scenery"/>
 <tile id="3375" type="scenery"/>
 <tile id="3376" type="slick"/>
 <tile id="3377" type="slick"/>
 <tile id="3378" type="slick"/>
 <tile id="3379" type="slick"/>
 <tile id="3380" type="slick"/>
 <tile id="3381" type="slick"/>
 <tile id="3382" type="slick"/>
 <tile id="3383" type="slick"/>
 <tile id="3384" type="slick"/>
 <tile id="3385" type="slick"/>
 <tile id="3386" type="slick"/>
 <tile id="3387" type="slick"/>
 <tile id="3388" type="slick"/>
 <tile id="3389" type="scenery"/>
 <tile id="3390" type="scenery"/>
 <tile id="3391" type="slick"/>
 <tile id="3392" type="slick"/>
 <tile id="3393" type="slick"/>
 <tile id="3394" type="slick"/>
 <tile id="3395" type="slick"/>
 <tile id="3396" type="slick"/>
 <tile id="3397" type="slick"/>
 <tile id="3398" type="slick"/>
 <tile id="3399" type="slick"/>
 <tile id="3400" type="slick"/>
 <tile id="3401" type="slick"/>
 <tile id="3402" type="slick"/>
 <tile id="3403" type="slick"/>
 <tile id="3404" type="scenery"/>
 <tile id="3405" type="scenery"/>
 <tile id="3406" type="slick"/>
 <tile id="3407" type="slick"/>
 <tile id="3408" type="slick"/>
 <tile id="3409" type="slick"/>
 <tile id="3410" type="slick"/>
 <tile id="3411" type="slick"/>
 <tile id="3412" type="slick"/>
 <tile id="3413" type="slick"/>
 <tile id="3414" type="slick"/>
 <tile id="3415" type="slick"/>
 <tile id="3416" type="slick"/>
 <tile id="3417" type="slick"/>
 <tile id="3418" type="slick"/>
 <tile id="3419" type="scenery"/>
 <tile id="3420" type="scenery"/>
 <tile id="3421" type="scenery"/>
 <tile id="3422" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="3423" type="scenery"/>
 <tile id="3424" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="3425" type="scenery"/>
 <tile id="3426" type="scenery"/>
 <tile id="3427" type="scenery"/>
 <tile id="3428" type="scenery"/>
 <tile id="3429" type="scenery"/>
 <tile id="3430" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="3431" type="scenery"/>
 <tile id="3432" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="3433" type="scenery"/>
 <tile id="3434" type="scenery"/>
 <tile id="3435" type="scenery"/>
 <tile id="3436" type="scenery"/>
 <tile id="3437" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="3438" type="scenery"/>
 <tile id="3439" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="3440" type="scenery"/>
 <tile id="3441" type="scenery"/>
 <tile id="3442" type="scenery"/>
 <tile id="3443" type="scenery"/>
 <tile id="3444" type="scenery"/>
 <tile id="3445" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="3446" type="scenery"/>
 <tile id="3447" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="3448" type="scenery"/>
 <tile id="3449" type="scenery"/>
 <tile id="3450" type="scenery"/>
 <tile id="3451" type="scenery"/>
 <tile id="3452" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="3453" type="scenery"/>
 <tile id="3454" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="3455" type="scenery"/>
 <tile id="3456" type="scenery"/>
 <tile id="3457" type="scenery"/>
 <tile id="3458" type="scenery"/>
 <tile id="3459" type="scenery"/>
 <tile id="3460" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="3461" type="scenery"/>
 <tile id="3462" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="3463" type="scenery"/>
 <tile id="3464" type="scenery"/>
 <tile id="3465" type="scenery">
  <properties>
   <property name="name" value="back_tender"/>
  </properties>
 </tile>
 <tile id="3466" type="scenery"/>
 <tile id="3467" type="scenery"/>
 <tile id="3468" type="scenery"/>
 <tile id="3469" type="scenery"/>
 <tile id="3470" type="scenery"/>
 <tile id="3471" type="scenery"/>
 <tile id="3472" type="scenery"/>
 <tile id="3473" type="scenery"/>
 <tile id="3474" type="scenery"/>
 <tile id="3475" type="scenery"/>
 <tile id="3476" type="scenery"/>
 <tile id="3477" type="scenery"/>
 <tile id="3478" type="scenery"/>
 <tile id="3479" type="scenery"/>
 <tile id="3480" type="scenery">
  <properties>
   <property name="name" value="middle_tender"/>
  </properties>
 </tile>
 <tile id="3481" type="scenery"/>
 <tile id="3482" type="scenery"/>
 <tile id="3483" type="scenery"/>
 <tile id="3484" type="scenery"/>
 <tile id="3485" type="scenery"/>
 <tile id="3486" type="scenery"/>
 <tile id="3487" type="scenery"/>
 <tile id="3488" type="scenery"/>
 <tile id="3489" type="scenery"/>
 <tile id="3490" type="scenery"/>
 <tile id="3491" type="scenery"/>
 <tile id="3492" type="scenery"/>
 <tile id="3493" type="scenery"/>
 <tile id="3494" type="scenery"/>
 <tile id="3495" type="scenery">
  <properties>
   <property name="name" value="front_tender"/>
  </properties>
 </tile>
 <tile id="3496" type="scenery"/>
 <tile id="3497" type="scenery"/>
 <tile id="3498" type="scenery"/>
 <tile id="3499" type="scenery"/>
 <tile id="3500" type="scenery"/>
 <tile id="3501" type="scenery"/>
 <tile id="3502" type="scenery"/>
 <tile id="3503" type="scenery"/>
 <tile id="3504" type="scenery"/>
 <tile id="3505" type="scenery"/>
 <tile id="3506" type="scenery"/>
 <tile id="3507" type="scenery"/>
 <tile id="3508" type="scenery"/>
 <tile id="3509" type="scenery"/>
 <tile id="3510" type="scenery"/>
 <tile id="3524" type="scenery"/>
 <tile id="3525" type="scenery"/>
 <tile id="3539" type="scenery"/>
 <tile id="3540" type="scenery"/>
 <tile id="3554" type="scenery"/>
 <tile id="3555" type="scenery"/>
 <tile id="3569" type="scenery"/>
 <tile id="3570" type="scenery"/>
 <tile id="3584" type="scenery"/>
 <tile id="3585" type="scenery"/>
 <tile id="3599" type="scenery"/>
 <tile id="3600" type="scenery"/>
 <tile id="3614" type="scenery"/>
 <tile id="3615" type="scenery"/>
 <tile id="3629" type="scenery"/>
 <tile id="3630" type="scenery"/>
 <tile id="3644" type="scenery"/>
 <tile id="3645" type="scenery"/>
 <tile id="3659" type="scenery"/>
 <tile id="3660" type="scenery"/>
 <tile id="3674" type="scenery"/>
 <tile id="3675" type="scenery"/>
 <tile id="3689" type="scenery"/>
 <tile id="3690" type="scenery"/>
 <tile id="3691" type="scenery"/>
 <tile id="3692" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="3693" type="scenery"/>
 <tile id="3694" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="3695" type="scenery"/>
 <tile id="3696" type="scenery"/>
 <tile id="3697" type="scenery"/>
 <tile id="3698" type="scenery"/>
 <tile id="3699" type="scenery"/>
 <tile id="3700" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="3701" type="scenery"/>
 <tile id="3702" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="3703" type="scenery"/>
 <tile id="3704" type="scenery"/>
 <tile id="3705" type="scenery"/>
 <tile id="3706" type="scenery"/>
 <tile id="3707" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="3708" type="scenery"/>
 <tile id="3709" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="3710" type="scenery"/>
 <tile id="3711" type="scenery"/>
 <tile id="3712" type="scenery"/>
 <tile id="3713" type="scenery"/>
 <tile id="3714" type="scenery"/>
 <tile id="3715" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="3716" type="scenery"/>
 <tile id="3717" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="3718" type="scenery"/>
 <tile id="3719" type="scenery"/>
 <tile id="3720" type="scenery"/>
 <tile id="3721" type="scenery"/>
 <tile id="3722" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="3723" type="scenery"/>
 <tile id="3724" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="3725" type="scenery"/>
 <tile id="3726" type="scenery"/>
 <tile id="3727" type="scenery"/>
 <tile id="3728" type="scenery"/>
 <tile id="3729" type="scenery"/>
 <tile id="3730" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="3731" type="scenery"/>
 <tile id="3732" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="3733" type="scenery"/>
 <tile id="3734" type="scenery"/>
 <tile id="3735" type="scenery">
  <properties>
   <property name="name" value="back_engine"/>
  </properties>
 </tile>
 <tile id="3736" type="scenery"/>
 <tile id="3737" type="scenery"/>
 <tile id="3738" type="scenery"/>
 <tile id="3739" type="scenery"/>
 <tile id="3740" type="scenery"/>
 <tile id="3741" type="scenery"/>
 <tile id="3742" type="scenery"/>
 <tile id="3743" type="scenery"/>
 <tile id="3744" type="scenery"/>
 <tile id="3745" type="scenery"/>
 <tile id="3746" type="scenery"/>
 <tile id="3747" type="scenery"/>
 <tile id="3748" type="scenery"/>
 <tile id="3749" type="scenery"/>
 <tile id="3750" type="scenery"/>
 <tile id="3751" type="scenery"/>
 <tile id="3752" type="scenery"/>
 <tile id="3753" type="scenery"/>
 <tile id="3754" type="scenery"/>
 <tile id="3755" type="scenery"/>
 <tile id="3756" type="scenery"/>
 <tile id="3757" type="scenery">
  <properties>
   <property name="name" value="middle_engine"/>
  </properties>
 </tile>
 <tile id="3758" type="scenery"/>
 <tile id="3759" type="scenery"/>
 <tile id="3760" type="scenery"/>
 <tile id="3761" type="scenery"/>
 <tile id="3762" type="scenery"/>
 <tile id="3763" type="scenery"/>
 <tile id="3764" type="scenery"/>
 <tile id="3765" type="scenery"/>
 <tile id="3766" type="scenery"/>
 <tile id="3767" type="scenery"/>
 <tile id="3768" type="scenery"/>
 <tile id="3769" type="scenery"/>
 <tile id="3770" type="scenery"/>
 <tile id="3771" type="scenery"/>
 <tile id="3772" type="scenery"/>
 <tile id="3773" type="scenery"/>
 <tile id="3774" type="scenery"/>
 <tile id="3775" type="scenery"/>
 <tile id="3776" type="scenery"/>
 <tile id="3777" type="scenery"/>
 <tile id="3778" type="scenery"/>
 <tile id="3779" type="scenery"/>
 <tile id="3780" type="scenery"/>
 <tile id="3781" type="scenery"/>
 <tile id="3782" type="scenery"/>
 <tile id="3783" type="scenery"/>
 <tile id="3784" type="scenery"/>
 <tile id="3785" type="scenery"/>
 <tile id="3786" type="scenery"/>
 <tile id="3787" type="scenery"/>
 <tile id="3788" type="scenery"/>
 <tile id="3789" type="scenery"/>
 <tile id="3790" type="scenery"/>
 <tile id="3791" type="scenery"/>
 <tile id="3792" type="scenery"/>
 <tile id="3793" type="scenery"/>
 <tile id="3794" type="scenery"/>
 <tile id="3795" type="scenery"/>
 <tile id="3796" type="scenery"/>
 <tile id="3797" type="scenery"/>
 <tile id="3798" type="scenery"/>
 <tile id="3799" type="scenery"/>
 <tile id="3800" type="scenery"/>
 <tile id="3801" type="scenery"/>
 <tile id="3802" type="scenery"/>
 <tile id="3803" type="scenery"/>
 <tile id="3804" type="scenery"/>
 <tile id="3805" type="scenery"/>
 <tile id="3806" type="scenery"/>
 <tile id="3807" type="scenery"/>
 <tile id="3808" type="scenery"/>
 <tile id="3809" type="scenery"/>
 <tile id="3810" type="scenery"/>
 <tile id="3811" type="scenery"/>
 <tile id="3812" type="scenery"/>
 <tile id="3813" type="scenery"/>
 <tile id="3814" type="scenery"/>
 <tile id="3815" type="scenery"/>
 <tile id="3816" type="scenery"/>
 <tile id="3817" type="scenery"/>
 <tile id="3818" type="scenery"/>
 <tile id="3819" type="scenery"/>
 <tile id="3820" type="scenery"/>
 <tile id="3821" type="scenery"/>
 <tile id="3822" type="scenery"/>
 <tile id="3823" type="scenery"/>
 <tile id="3824" type="scenery"/>
 <tile id="3825" type="scenery"/>
 <tile id="3826" type="scenery"/>
 <tile id="3827" type="scenery"/>
 <tile id="3828" type="scenery"/>
 <tile id="3829" type="scenery"/>
 <tile id="3830" type="scenery"/>
 <tile id="3831" type="scenery"/>
 <tile id="3832" type="scenery"/>
 <tile id="3833" type="scenery"/>
 <tile id="3834" type="scenery"/>
 <tile id="3835" type="scenery"/>
 <tile id="3836" type="scenery"/>
 <tile id="3837" type="scenery"/>
 <tile id="3838" type="scenery"/>
 <tile id="3839" type="scenery"/>
 <tile id="3840" type="scenery"/>
 <tile id="3841" type="scenery"/>
 <tile id="3842" type="scenery"/>
 <tile id="3843" type="scenery"/>
 <tile id="3844" type="scenery"/>
 <tile id="3845" type="scenery"/>
 <tile id="3846" type="scenery"/>
 <tile id="3847" type="scenery"/>
 <tile id="3848" type="scenery"/>
 <tile id="3849" type="scenery"/>
 <tile id="3850" type="scenery"/>
 <tile id="3851" type="scenery"/>
 <tile id="3852" type="scenery"/>
 <tile id="3853" type="scenery"/>
 <tile id="3854" type="scenery"/>
 <tile id="3855" type="scenery"/>
 <tile id="3856" type="scenery"/>
 <tile id="3857" type="scenery"/>
 <tile id="3858" type="scenery"/>
 <tile id="3859" type="scenery"/>
 <tile id="3860" type="scenery"/>
 <tile id="3861" type="scenery"/>
 <tile id="3862" type="scenery"/>
 <tile id="3865" type="scenery"/>
 <tile id="3866" type="scenery"/>
 <tile id="3867" type="scenery"/>
 <tile id="3868" type="scenery"/>
 <tile id="3869" type="scenery"/>
 <tile id="3870" type="scenery"/>
 <tile id="3876" type="scenery"/>
 <tile id="3877" type="scenery"/>
 <tile id="3878" type="scenery"/>
 <tile id="3879" type="scenery"/>
 <tile id="3880" type="scenery"/>
 <tile id="3881" type="scenery"/>
 <tile id="3882" type="scenery"/>
 <tile id="3883" type="scenery"/>
 <tile id="3884" type="scenery"/>
 <tile id="3885" type="scenery"/>
 <tile id="3886" type="scenery"/>
 <tile id="3887" type="scenery"/>
 <tile id="3888" type="scenery"/>
 <tile id="3889" type="scenery"/>
 <tile id="3890" type="scenery"/>
 <tile id="3891" type="scenery"/>
 <tile id="3892" type="scenery"/>
 <tile id="3898" type="scenery"/>
 <tile id="3899" type="scenery"/>
 <tile id="3900" type="scenery"/>
 <tile id="3901" type="scenery"/>
 <tile id="3902" type="scenery"/>
 <tile id="3903" type="scenery"/>
 <tile id="3904" type="scenery"/>
 <tile id="3905" type="scenery"/>
 <tile id="3906" type="scenery"/>
 <tile id="3907" type="scenery"/>
 <tile id="3910" type="scenery"/>
 <tile id="3911" type="scenery"/>
 <tile id="3912" type="scenery"/>
 <tile id="3913" type="scenery"/>
 <tile id="3914" type="scenery"/>
 <tile id="3915" type="scenery"/>
 <tile id="3921" type="scenery"/>
 <tile id="3922" type="scenery"/>
 <tile id="3923" type="scenery"/>
 <tile id="3924" type="scenery"/>
 <tile id="3925" type="scenery"/>
 <tile id="3926" type="scenery"/>
 <tile id="3927" type="scenery"/>
 <tile id="3928" type="scenery"/>
 <tile id="3929" type="scenery"/>
 <tile id="3930" type="scenery"/>
 <tile id="3933" type="scenery"/>
 <tile id="3934" type="scenery"/>
 <tile id="3935" type="scenery"/>
 <tile id="3936" type="scenery"/>
 <tile id="3937" type="scenery"/>
 <tile id="3943" type="scenery"/>
 <tile id="3944" type="scenery"/>
 <tile id="3945" type="scenery"/>
 <tile id="3946" type="scenery"/>
 <tile id="3949" type="scenery"/>
 <tile id="3950" type="scenery"/>
 <tile id="3951" type="scenery"/>
 <tile id="3952" type="scenery"/>
 <tile id="3955" type="scenery"/>
 <tile id="3956" type="scenery"/>
 <tile id="3957" type="scenery"/>
 <tile id="3958" type="scenery"/>
 <tile id="3959" type="scenery"/>
 <tile id="3960" type="scenery"/>
 <tile id="3979" type="scenery"/>
 <tile id="3980" type="scenery"/>
 <tile id="3981" type="scenery"/>
 <tile id="3982" type="scenery"/>
 <tile id="4001" type="scenery"/>
 <tile id="4002" type="scenery"/>
 <tile id="4003" type="scenery"/>
 <tile id="4004" type="scenery"/>
 <tile id="4005" type="scenery"/>
 <tile id="4024" type="scenery"/>
 <tile id="4025" type="scenery"/>
 <tile id="4026" type="scenery"/>
 <tile id="4027" type="scenery"/>
 <tile id="4046" type="scenery"/>
 <tile id="4047" type="scenery"/>
 <tile id="4048" type="scenery"/>
 <tile id="4049" type="scenery"/>
 <tile id="4050" type="scenery"/>
 <tile id="4069" type="scenery"/>
 <tile id="4070" type="scenery"/>
 <tile id="4071" type="scenery"/>
 <tile id="4072" type="scenery"/>
 <tile id="4077">
  <animation>
   <frame tileid="5178" duration="40"/>
   <frame tileid="5179" duration="40"/>
   <frame tileid="5180" duration="40"/>
   <frame tileid="5181" duration="40"/>
   <frame tileid="5181" duration="40"/>
   <frame tileid="5181" duration="40"/>
   <frame tileid="5182" duration="40"/>
   <frame tileid="5181" duration="40"/>
  </animation>
 </tile>
 <tile id="4078">
  <animation>
   <frame tileid="5183" duration="40"/>
   <frame tileid="5184" duration="40"/>
   <frame tileid="5185" duration="40"/>
   <frame tileid="5186" duration="40"/>
   <frame tileid="5183" duration="40"/>
   <frame tileid="5187" duration="40"/>
   <frame tileid="5188" duration="40"/>
   <frame tileid="5189" duration="40"/>
  </animation>
 </tile>
 <tile id="4079">
  <animation>
   <frame tileid="5190" duration="40"/>
   <frame tileid="5191" duration="40"/>
   <frame tileid="5192" duration="40"/>
   <frame tileid="5193" duration="40"/>
   <frame tileid="5194" duration="40"/>
   <frame tileid="5191" duration="40"/>
   <frame tileid="5195" duration="40"/>
   <frame tileid="5196" duration="40"/>
  </animation>
 </tile>
 <tile id="4082">
  <animation>
   <frame tileid="5197" duration="40"/>
   <frame tileid="5198" duration="40"/>
   <frame tileid="5199" duration="40"/>
   <frame tileid="5200" duration="40"/>
   <frame tileid="5201" duration="40"/>
   <frame tileid="5202" duration="40"/>
   <frame tileid="5203" duration="40"/>
   <frame tileid="5200" duration="40"/>
  </animation>
 </tile>
 <tile id="4083">
  <animation>
   <frame tileid="5204" duration="40"/>
   <frame tileid="5205" duration="40"/>
   <frame tileid="5206" duration="40"/>
   <frame tileid="5207" duration="40"/>
   <frame tileid="5204" duration="40"/>
   <frame tileid="5208" duration="40"/>
   <frame tileid="5209" duration="40"/>
   <frame tileid="5210" duration="40"/>
  </animation>
 </tile>
 <tile id="4084">
  <animation>
   <frame tileid="5211" duration="40"/>
   <frame tileid="5212" duration="40"/>
   <frame tileid="5213" duration="40"/>
   <frame tileid="5214" duration="40"/>
   <frame tileid="5215" duration="40"/>
   <frame tileid="5212" duration="40"/>
   <frame tileid="5216" duration="40"/>
   <frame tileid="5217" duration="40"/>
  </animation>
 </tile>
 <tile id="4091" type="scenery"/>
 <tile id="4092" type="scenery"/>
 <tile id="4093" type="scenery"/>
 <tile id="4094" type="scenery"/>
 <tile id="4095" type="scenery"/>
 <tile id="4100">
  <animation>
   <frame tileid="5019" duration="40"/>
   <frame tileid="5020" duration="40"/>
   <frame tileid="5021" duration="40"/>
   <frame tileid="5022" duration="40"/>
   <frame tileid="5023" duration="40"/>
   <frame tileid="5024" duration="40"/>
   <frame tileid="5025" duration="40"/>
   <frame tileid="5022" duration="40"/>
  </animation>
 </tile>
 <tile id="4101">
  <animation>
   <frame tileid="5026" duration="40"/>
   <frame tileid="5027" duration="40"/>
   <frame tileid="5028" duration="40"/>
   <frame tileid="5029" duration="40"/>
   <frame tileid="5030" duration="40"/>
   <frame tileid="5031" duration="40"/>
   <frame tileid="5032" duration="40"/>
   <frame tileid="5033" duration="40"/>
  </animation>
 </tile>
 <tile id="4102">
  <animation>
   <frame tileid="5034" duration="40"/>
   <frame tileid="5035" duration="40"/>
   <frame tileid="5036" duration="40"/>
   <frame tileid="5037" duration="40"/>
   <frame tileid="5037" duration="40"/>
   <frame tileid="5038" duration="40"/>
   <frame tileid="5039" duration="40"/>
   <frame tileid="5040" duration="40"/>
  </animation>
 </tile>
 <tile id="4103">
  <animation>
   <frame tileid="5019" duration="40"/>
   <frame tileid="5020" duration="40"/>
   <frame tileid="5021" duration="40"/>
   <frame tileid="5022" duration="40"/>
   <frame tileid="5023" duration="40"/>
   <frame tileid="5041" duration="40"/>
   <frame tileid="5042" duration="40"/>
   <frame tileid="5043" duration="40"/>
  </animation>
 </tile>
 <tile id="4104">
  <animation>
   <frame tileid="5026" duration="40"/>
   <frame tileid="5027" duration="40"/>
   <frame tileid="5028" duration="40"/>
   <frame tileid="5029" duration="40"/>
   <frame tileid="5030" duration="40"/>
   <frame tileid="5031" duration="40"/>
   <frame tileid="5044" duration="40"/>
   <frame tileid="5045" duration="40"/>
  </animation>
 </tile>
 <tile id="4105">
  <animation>
   <frame tileid="5034" duration="40"/>
   <frame tileid="5035" duration="40"/>
   <frame tileid="5036" duration="40"/>
   <frame tileid="5037" duration="40"/>
   <frame tileid="5037" duration="40"/>
   <frame tileid="5038" duration="40"/>
   <frame tileid="5046" duration="40"/>
   <frame tileid="5040" duration="40"/>
  </animation>
 </tile>
 <tile id="4106">
  <animation>
   <frame tileid="5019" duration="40"/>
   <frame tileid="5020" duration="40"/>
   <frame tileid="5021" duration="40"/>
   <frame tileid="5022" duration="40"/>
   <frame tileid="5023" duration="40"/>
   <frame tileid="5041" duration="40"/>
   <frame tileid="5047" duration="40"/>
   <frame tileid="5043" duration="40"/>
  </animation>
 </tile>
 <tile id="4107">
  <animation>
   <frame tileid="5026" duration="40"/>
   <frame tileid="5027" duration="40"/>
   <frame tileid="5028" duration="40"/>
   <frame tileid="5029" duration="40"/>
   <frame tileid="5030" duration="40"/>
   <frame tileid="5048" duration="40"/>
   <frame tileid="5049" duration="40"/>
   <frame tileid="5050" duration="40"/>
  </animation>
 </tile>
 <tile id="4108">
  <animation>
   <frame tileid="5051" duration="40"/>
   <frame tileid="5052" duration="40"/>
   <frame tileid="5053" duration="40"/>
   <frame tileid="5054" duration="40"/>
   <frame tileid="5054" duration="40"/>
   <frame tileid="5052" duration="40"/>
   <frame tileid="5055" duration="40"/>
   <frame tileid="5056" duration="40"/>
  </animation>
 </tile>
 <tile id="4114" type="scenery"/>
 <tile id="4115" type="scenery"/>
 <tile id="4116" type="scenery"/>
 <tile id="4117" type="scenery"/>
 <tile id="4122">
  <animation>
   <frame tileid="5218" duration="40"/>
   <frame tileid="5219" duration="40"/>
   <frame tileid="5220" duration="40"/>
   <frame tileid="5221" duration="40"/>
   <frame tileid="5222" duration="40"/>
   <frame tileid="5223" duration="40"/>
   <frame tileid="5224" duration="40"/>
   <frame tileid="5225" duration="40"/>
  </animation>
 </tile>
 <tile id="4123">
  <animation>
   <frame tileid="5226" duration="40"/>
   <frame tileid="5227" duration="40"/>
   <frame tileid="5228" duration="40"/>
   <frame tileid="5229" duration="40"/>
   <frame tileid="5230" duration="40"/>
   <frame tileid="5231" duration="40"/>
   <frame tileid="5232" duration="40"/>
   <frame tileid="5229" duration="40"/>
  </animation>
 </tile>
 <tile id="4124">
  <animation>
   <frame tileid="5233" duration="40"/>
   <frame tileid="5234" duration="40"/>
   <frame tileid="5235" duration="40"/>
   <frame tileid="5236" duration="40"/>
   <frame tileid="5237" duration="40"/>
   <frame tileid="5238" duration="40"/>
   <frame tileid="5239" duration="40"/>
   <frame tileid="5240" duration="40"/>
  </animation>
 </tile>
 <tile id="4125">
  <animation>
   <frame tileid="5241" duration="40"/>
   <frame tileid="5242" duration="40"/>
   <frame tileid="5243" duration="40"/>
   <frame tileid="5244" duration="40"/>
   <frame tileid="5245" duration="40"/>
   <frame tileid="5246" duration="40"/>
   <frame tileid="5247" duration="40"/>
   <frame tileid="5248" duration="40"/>
  </animation>
 </tile>
 <tile id="4126">
  <animation>
   <frame tileid="5249" duration="40"/>
   <frame tileid="5250" duration="40"/>
   <frame tileid="5251" duration="40"/>
   <frame tileid="5251" duration="40"/>
   <frame tileid="5252" duration="40"/>
   <frame tileid="5253" duration="40"/>
   <frame tileid="5254" duration="40"/>
   <frame tileid="5255" duration="40"/>
  </animation>
 </tile>
 <tile id="4127">
  <animation>
   <frame tileid="5256" duration="40"/>
   <frame tileid="5257" duration="40"/>
   <frame tileid="5258" duration="40"/>
   <frame tileid="5259" duration="40"/>
   <frame tileid="5260" duration="40"/>
   <frame tileid="5261" duration="40"/>
   <frame tileid="5262" duration="40"/>
   <frame tileid="5263" duration="40"/>
  </animation>
 </tile>
 <tile id="4128">
  <animation>
   <frame tileid="5264" duration="40"/>
   <frame tileid="5265" duration="40"/>
   <frame tileid="5266" duration="40"/>
   <frame tileid="5267" duration="40"/>
   <frame tileid="5268" duration="40"/>
   <frame tileid="5269" duration="40"/>
   <frame tileid="5270" duration="40"/>
   <frame tileid="5271" duration="40"/>
  </animation>
 </tile>
 <tile id="4129">
  <animation>
   <frame tileid="5272" duration="40"/>
   <frame tileid="5273" duration="40"/>
   <frame tileid="5274" duration="40"/>
   <frame tileid="5275" duration="40"/>
   <frame tileid="5276" duration="40"/>
   <frame tileid="5277" duration="40"/>
   <frame tileid="5278" duration="40"/>
   <frame tileid="5279" duration="40"/>
  </animation>
 </tile>
 <tile id="4130">
  <animation>
   <frame tileid="5280" duration="40"/>
   <frame tileid="5281" duration="40"/>
   <frame tileid="5281" duration="40"/>
   <frame tileid="5282" duration="40"/>
   <frame tileid="5283" duration="40"/>
   <frame tileid="5284" duration="40"/>
   <frame tileid="5285" duration="40"/>
   <frame tileid="5286" duration="40"/>
  </animation>
 </tile>
 <tile id="4131">
  <animation>
   <frame tileid="5287" duration="40"/>
   <frame tileid="5287" duration="40"/>
   <frame tileid="5287" duration="40"/>
   <frame tileid="5287" duration="40"/>
   <frame tileid="5287" duration="40"/>
   <frame tileid="5288" duration="40"/>
   <frame tileid="5289" duration="40"/>
   <frame tileid="5290" duration="40"/>
  </animation>
 </tile>
 <tile id="4132">
  <animation>
   <frame tileid="5291" duration="40"/>
   <frame tileid="5291" duration="40"/>
   <frame tileid="5291" duration="40"/>
   <frame tileid="5291" duration="40"/>
   <frame tileid="5291" duration="40"/>
   <frame tileid="5291" duration="40"/>
   <frame tileid="5291" duration="40"/>
   <frame tileid="5292" duration="40"/>
  </animation>
 </tile>
 <tile id="4136" type="scenery"/>
 <tile id="4137" type="scenery"/>
 <tile id="4138" type="scenery"/>
 <tile id="4139" type="scenery"/>
 <tile id="4140" type="scenery"/>
 <tile id="4145">
  <animation>
   <frame tileid="5057" duration="40"/>
   <frame tileid="5058" duration="40"/>
   <frame tileid="5059" duration="40"/>
   <frame tileid="5060" duration="40"/>
   <frame tileid="5061" duration="40"/>
   <frame tileid="5062" duration="40"/>
   <frame tileid="5059" duration="40"/>
   <frame tileid="5063" duration="40"/>
  </animation>
 </tile>
 <tile id="4146">
  <animation>
   <frame tileid="5064" duration="40"/>
   <frame tileid="5065" duration="40"/>
   <frame tileid="5066" duration="40"/>
   <frame tileid="5067" duration="40"/>
   <frame tileid="5068" duration="40"/>
   <frame tileid="5069" duration="40"/>
   <frame tileid="5070" duration="40"/>
   <frame tileid="5071" duration="40"/>
  </animation>
 </tile>
 <tile id="4147">
  <animation>
   <frame tileid="5072" duration="40"/>
   <frame tileid="5073" duration="40"/>
   <frame tileid="5074" duration="40"/>
   <frame tileid="5075" duration="40"/>
   <frame tileid="5076" duration="40"/>
   <frame tileid="5077" duration="40"/>
   <frame tileid="5078" duration="40"/>
   <frame tileid="5079" duration="40"/>
  </animation>
 </tile>
 <tile id="4148">
  <animation>
   <frame tileid="5080" duration="40"/>
   <frame tileid="5081" duration="40"/>
   <frame tileid="5059" duration="40"/>
   <frame tileid="5082" duration="40"/>
   <frame tileid="5083" duration="40"/>
   <frame tileid="5084" duration="40"/>
   <frame tileid="5085" duration="40"/>
   <frame tileid="5086" duration="40"/>
  </animation>
 </tile>
 <tile id="4149">
  <animation>
   <frame tileid="5087" duration="40"/>
   <frame tileid="5088" duration="40"/>
   <frame tileid="5089" duration="40"/>
   <frame tileid="5090" duration="40"/>
   <frame tileid="5091" duration="40"/>
   <frame tileid="5092" duration="40"/>
   <frame tileid="5093" duration="40"/>
   <frame tileid="5094" duration="40"/>
  </animation>
 </tile>
 <tile id="4150">
  <animation>
   <frame tileid="5095" duration="40"/>
   <frame tileid="5096" duration="40"/>
   <frame tileid="5097" duration="40"/>
   <frame tileid="5098" duration="40"/>
   <frame tileid="5099" duration="40"/>
   <frame tileid="5100" duration="40"/>
   <frame tileid="5101" duration="40"/>
   <frame tileid="5102" duration="40"/>
  </animation>
 </tile>
 <tile id="4151">
  <animation>
   <frame tileid="5103" duration="40"/>
   <frame tileid="5104" duration="40"/>
   <frame tileid="5105" duration="40"/>
   <frame tileid="5106" duration="40"/>
   <frame tileid="5107" duration="40"/>
   <frame tileid="5108" duration="40"/>
   <frame tileid="5109" duration="40"/>
   <frame tileid="5110" duration="40"/>
  </animation>
 </tile>
 <tile id="4152">
  <animation>
   <frame tileid="5111" duration="40"/>
   <frame tileid="5112" duration="40"/>
   <frame tileid="5113" duration="40"/>
   <frame tileid="5114" duration="40"/>
   <frame tileid="5115" duration="40"/>
   <frame tileid="5116" duration="40"/>
   <frame tileid="5117" duration="40"/>
   <frame tileid="5118" duration="40"/>
  </animation>
 </tile>
 <tile id="4153">
  <animation>
   <frame tileid="5119" duration="40"/>
   <frame tileid="5120" duration="40"/>
   <frame tileid="5121" duration="40"/>
   <frame tileid="5122" duration="40"/>
   <frame tileid="5123" duration="40"/>
   <frame tileid="5124" duration="40"/>
   <frame tileid="5125" duration="40"/>
   <frame tileid="5126" duration="40"/>
  </animation>
 </tile>
 <tile id="4154">
  <animation>
   <frame tileid="5127" duration="40"/>
   <frame tileid="5128" duration="40"/>
   <frame tileid="5129" duration="40"/>
   <frame tileid="5130" duration="40"/>
   <frame tileid="5131" duration="40"/>
   <frame tileid="5132" duration="40"/>
   <frame tileid="5133" duration="40"/>
   <frame tileid="5134" duration="40"/>
  </animation>
 </tile>
 <tile id="4155">
  <animation>
   <frame tileid="5135" duration="40"/>
   <frame tileid="5136" duration="40"/>
   <frame tileid="5137" duration="40"/>
   <frame tileid="5138" duration="40"/>
   <frame tileid="5138" duration="40"/>
   <frame tileid="5138" duration="40"/>
   <frame tileid="5137" duration="40"/>
   <frame tileid="5139" duration="40"/>
  </animation>
 </tile>
 <tile id="4161" type="scenery"/>
 <tile id="4162" type="scenery"/>
 <tile id="4167">
  <animation>
   <frame tileid="5293" duration="40"/>
   <frame tileid="5294" duration="40"/>
   <frame tileid="5295" duration="40"/>
   <frame tileid="5296" duration="40"/>
   <frame tileid="5297" duration="40"/>
   <frame tileid="5298" duration="40"/>
   <frame tileid="5295" duration="40"/>
   <frame tileid="5299" duration="40"/>
  </animation>
 </tile>
 <tile id="4168">
  <animation>
   <frame tileid="5300" duration="40"/>
   <frame tileid="5301" duration="40"/>
   <frame tileid="5302" duration="40"/>
   <frame tileid="5303" duration="40"/>
   <frame tileid="5304" duration="40"/>
   <frame tileid="5301" duration="40"/>
   <frame tileid="5305" duration="40"/>
   <frame tileid="5306" duration="40"/>
  </animation>
 </tile>
 <tile id="4169">
  <animation>
   <frame tileid="5307" duration="40"/>
   <frame tileid="5308" duration="40"/>
   <frame tileid="5309" duration="40"/>
   <frame tileid="5310" duration="40"/>
   <frame tileid="5311" duration="40"/>
   <frame tileid="5312" duration="40"/>
   <frame tileid="5313" duration="40"/>
   <frame tileid="5314" duration="40"/>
  </animation>
 </tile>
 <tile id="4170">
  <animation>
   <frame tileid="5315" duration="40"/>
   <frame tileid="5316" duration="40"/>
   <frame tileid="5317" duration="40"/>
   <frame tileid="5318" duration="40"/>
   <frame tileid="5319" duration="40"/>
   <frame tileid="5320" duration="40"/>
   <frame tileid="5321" duration="40"/>
   <frame tileid="5322" duration="40"/>
  </animation>
 </tile>
 <tile id="4171">
  <animation>
   <frame tileid="5323" duration="40"/>
   <frame tileid="5324" duration="40"/>
   <frame tileid="5325" duration="40"/>
   <frame tileid="5326" duration="40"/>
   <frame tileid="5327" duration="40"/>
   <frame tileid="5328" duration="40"/>
   <frame tileid="5328" duration="40"/>
   <frame tileid="5329" duration="40"/>
  </animation>
 </tile>
 <tile id="4172">
  <animation>
   <frame tileid="5330" duration="40"/>
   <frame tileid="5331" duration="40"/>
   <frame tileid="5332" duration="40"/>
   <frame tileid="5333" duration="40"/>
   <frame tileid="5334" duration="40"/>
   <frame tileid="5335" duration="40"/>
   <frame tileid="5336" duration="40"/>
   <frame tileid="5337" duration="40"/>
  </animation>
 </tile>
 <tile id="4173">
  <animation>
   <frame tileid="5338" duration="40"/>
   <frame tileid="5339" duration="40"/>
   <frame tileid="5340" duration="40"/>
   <frame tileid="5341" duration="40"/>
   <frame tileid="5342" duration="40"/>
   <frame tileid="5343" duration="40"/>
   <frame tileid="5344" duration="40"/>
   <frame tileid="5345" duration="40"/>
  </animation>
 </tile>
 <tile id="4174">
  <animation>
   <frame tileid="5346" duration="40"/>
   <frame tileid="5347" duration="40"/>
   <frame tileid="5348" duration="40"/>
   <frame tileid="5349" duration="40"/>
   <frame tileid="5350" duration="40"/>
   <frame tileid="5351" duration="40"/>
   <frame tileid="5352" duration="40"/>
   <frame tileid="5353" duration="40"/>
  </animation>
 </tile>
 <tile id="4175">
  <animation>
   <frame tileid="5354" duration="40"/>
   <frame tileid="5355" duration="40"/>
   <frame tileid="5356" duration="40"/>
   <frame tileid="5357" duration="40"/>
   <frame tileid="5358" duration="40"/>
   <frame tileid="5359" duration="40"/>
   <frame tileid="5360" duration="40"/>
   <frame tileid="5361" duration="40"/>
  </animation>
 </tile>
 <tile id="4176">
  <animation>
   <frame tileid="5362" duration="40"/>
   <frame tileid="5363" duration="40"/>
   <frame tileid="5364" duration="40"/>
   <frame tileid="5365" duration="40"/>
   <frame tileid="5366" duration="40"/>
   <frame tileid="5367" duration="40"/>
   <frame tileid="5368" duration="40"/>
   <frame tileid="5369" duration="40"/>
  </animation>
 </tile>
 <tile id="4177">
  <animation>
   <frame tileid="5370" duration="40"/>
   <frame tileid="5371" duration="40"/>
   <frame tileid="5137" duration="40"/>
   <frame tileid="5138" duration="40"/>
   <frame tileid="5138" duration="40"/>
   <frame tileid="5138" duration="40"/>
   <frame tileid="5137" duration="40"/>
   <frame tileid="5372" duration="40"/>
  </animation>
 </tile>
 <tile id="4183" type="scenery"/>
 <tile id="4184" type="scenery"/>
 <tile id="4185" type="scenery"/>
 <tile id="4186" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="4187" type="scenery"/>
 <tile id="4188" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="4189" type="scenery"/>
 <tile id="4190" type="scenery">
  <animation>
   <frame tileid="5140" duration="40"/>
   <frame tileid="5141" duration="40"/>
   <frame tileid="5142" duration="40"/>
   <frame tileid="5143" duration="40"/>
   <frame tileid="5144" duration="40"/>
   <frame tileid="5141" duration="40"/>
   <frame tileid="5145" duration="40"/>
   <frame tileid="5146" duration="40"/>
  </animation>
 </tile>
 <tile id="4191" type="scenery">
  <animation>
   <frame tileid="5147" duration="40"/>
   <frame tileid="5148" duration="40"/>
   <frame tileid="5149" duration="40"/>
   <frame tileid="5150" duration="40"/>
   <frame tileid="5151" duration="40"/>
   <frame tileid="5152" duration="40"/>
   <frame tileid="5153" duration="40"/>
   <frame tileid="5154" duration="40"/>
  </animation>
 </tile>
 <tile id="4192" type="scenery">
  <animation>
   <frame tileid="5155" duration="40"/>
   <frame tileid="5156" duration="40"/>
   <frame tileid="5157" duration="40"/>
   <frame tileid="5158" duration="40"/>
   <frame tileid="5159" duration="40"/>
   <frame tileid="5159" duration="40"/>
   <frame tileid="5160" duration="40"/>
   <frame tileid="5161" duration="40"/>
  </animation>
 </tile>
 <tile id="4193" type="scenery">
  <animation>
   <frame tileid="5140" duration="40"/>
   <frame tileid="5162" duration="40"/>
   <frame tileid="5163" duration="40"/>
   <frame tileid="5164" duration="40"/>
   <frame tileid="5144" duration="40"/>
   <frame tileid="5141" duration="40"/>
   <frame tileid="5145" duration="40"/>
   <frame tileid="5146" duration="40"/>
  </animation>
 </tile>
 <tile id="4194" type="scenery">
  <animation>
   <frame tileid="5147" duration="40"/>
   <frame tileid="5165" duration="40"/>
   <frame tileid="5166" duration="40"/>
   <frame tileid="5167" duration="40"/>
   <frame tileid="5151" duration="40"/>
   <frame tileid="5152" duration="40"/>
   <frame tileid="5153" duration="40"/>
   <frame tileid="5154" duration="40"/>
  </animation>
 </tile>
 <tile id="4195" type="scenery">
  <animation>
   <frame tileid="5155" duration="40"/>
   <frame tileid="5168" duration="40"/>
   <frame tileid="5169" duration="40"/>
   <frame tileid="5158" duration="40"/>
   <frame tileid="5159" duration="40"/>
   <frame tileid="5159" duration="40"/>
   <frame tileid="5160" duration="40"/>
   <frame tileid="5161" duration="40"/>
  </animation>
 </tile>
 <tile id="4196" type="scenery">
  <animation>
   <frame tileid="5140" duration="40"/>
   <frame tileid="5162" duration="40"/>
   <frame tileid="5163" duration="40"/>
   <frame tileid="5164" duration="40"/>
   <frame tileid="5144" duration="40"/>
   <frame tileid="5141" duration="40"/>
   <frame tileid="5145" duration="40"/>
   <frame tileid="5146" duration="40"/>
  </animation>
 </tile>
 <tile id="4197" type="scenery">
  <animation>
   <frame tileid="5147" duration="40"/>
   <frame tileid="5165" duration="40"/>
   <frame tileid="5170" duration="40"/>
   <frame tileid="5171" duration="40"/>
   <frame tileid="5151" duration="40"/>
   <frame tileid="5152" duration="40"/>
   <frame tileid="5153" duration="40"/>
   <frame tileid="5154" duration="40"/>
  </animation>
 </tile>
 <tile id="4198" type="scenery">
  <animation>
   <frame tileid="5172" duration="40"/>
   <frame tileid="5173" duration="40"/>
   <frame tileid="5174" duration="40"/>
   <frame tileid="5175" duration="40"/>
   <frame tileid="5176" duration="40"/>
   <frame tileid="5176" duration="40"/>
   <frame tileid="5177" duration="40"/>
   <frame tileid="5175" duration="40"/>
  </animation>
 </tile>
 <tile id="4199" type="scenery"/>
 <tile id="4200" type="scenery"/>
 <tile id="4201" type="scenery">
  <animation>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
   <frame tileid="4995" duration="40"/>
   <frame tileid="4996" duration="40"/>
   <frame tileid="4997" duration="40"/>
   <frame tileid="4998" duration="40"/>
  </animation>
 </tile>
 <tile id="4202" type="scenery"/>
 <tile id="4203" type="scenery">
  <animation>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
   <frame tileid="4999" duration="40"/>
   <frame tileid="5000" duration="40"/>
   <frame tileid="5001" duration="40"/>
   <frame tileid="5002" duration="40"/>
  </animation>
 </tile>
 <tile id="4204" type="scenery"/>
 <tile id="4205" type="scenery"/>
 <tile id="4206" type="scenery"/>
 <tile id="4207" type="scenery"/>
 <tile id="4208" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="4209" type="scenery"/>
 <tile id="4210" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="4211" type="scenery"/>
 <tile id="4212" type="scenery">
  <animation>
   <frame tileid="5373" duration="40"/>
   <frame tileid="5374" duration="40"/>
   <frame tileid="5375" duration="40"/>
   <frame tileid="5376" duration="40"/>
   <frame tileid="5377" duration="40"/>
   <frame tileid="5374" duration="40"/>
   <frame tileid="5378" duration="40"/>
   <frame tileid="5379" duration="40"/>
  </animation>
 </tile>
 <tile id="4213" type="scenery">
  <animation>
   <frame tileid="5380" duration="40"/>
   <frame tileid="5381" duration="40"/>
   <frame tileid="5382" duration="40"/>
   <frame tileid="5383" duration="40"/>
   <frame tileid="5380" duration="40"/>
   <frame tileid="5384" duration="40"/>
   <frame tileid="5385" duration="40"/>
   <frame tileid="5386" duration="40"/>
  </animation>
 </tile>
 <tile id="4214" type="scenery">
  <animation>
   <frame tileid="5387" duration="40"/>
   <frame tileid="5388" duration="40"/>
   <frame tileid="5389" duration="40"/>
   <frame tileid="5390" duration="40"/>
   <frame tileid="5391" duration="40"/>
   <frame tileid="5392" duration="40"/>
   <frame tileid="5393" duration="40"/>
   <frame tileid="5390" duration="40"/>
  </animation>
 </tile>
 <tile id="4215" type="scenery">
  <animation>
   <frame tileid="5394" duration="40"/>
   <frame tileid="5394" duration="40"/>
   <frame tileid="5395" duration="40"/>
   <frame tileid="5394" duration="40"/>
   <frame tileid="5396" duration="40"/>
   <frame tileid="5397" duration="40"/>
   <frame tileid="5398" duration="40"/>
   <frame tileid="5394" duration="40"/>
  </animation>
 </tile>
 <tile id="4216" type="scenery">
  <animation>
   <frame tileid="5399" duration="40"/>
   <frame tileid="5399" duration="40"/>
   <frame tileid="5400" duration="40"/>
   <frame tileid="5399" duration="40"/>
   <frame tileid="5399" duration="40"/>
   <frame tileid="5399" duration="40"/>
   <frame tileid="5399" duration="40"/>
   <frame tileid="5399" duration="40"/>
  </animation>
 </tile>
 <tile id="4217" type="scenery">
  <animation>
   <frame tileid="5401" duration="40"/>
   <frame tileid="5402" duration="40"/>
   <frame tileid="5403" duration="40"/>
   <frame tileid="5404" duration="40"/>
   <frame tileid="5405" duration="40"/>
   <frame tileid="5402" duration="40"/>
   <frame tileid="5406" duration="40"/>
   <frame tileid="5407" duration="40"/>
  </animation>
 </tile>
 <tile id="4218" type="scenery">
  <animation>
   <frame tileid="5408" duration="40"/>
   <frame tileid="5409" duration="40"/>
   <frame tileid="5410" duration="40"/>
   <frame tileid="5411" duration="40"/>
   <frame tileid="5408" duration="40"/>
   <frame tileid="5412" duration="40"/>
   <frame tileid="5413" duration="40"/>
   <frame tileid="5414" duration="40"/>
  </animation>
 </tile>
 <tile id="4219" type="scenery">
  <animation>
   <frame tileid="5415" duration="40"/>
   <frame tileid="5416" duration="40"/>
   <frame tileid="5417" duration="40"/>
   <frame tileid="5418" duration="40"/>
   <frame tileid="5419" duration="40"/>
   <frame tileid="5420" duration="40"/>
   <frame tileid="5421" duration="40"/>
   <frame tileid="5418" duration="40"/>
  </animation>
 </tile>
 <tile id="4220" type="scenery"/>
 <tile id="4221" type="scenery"/>
 <tile id="4222" type="scenery"/>
 <tile id="4223" type="scenery">
  <animation>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
   <frame tileid="5003" duration="40"/>
   <frame tileid="5004" duration="40"/>
   <frame tileid="5005" duration="40"/>
   <frame tileid="5006" duration="40"/>
  </animation>
 </tile>
 <tile id="4224" type="scenery"/>
 <tile id="4225" type="scenery">
  <animation>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
   <frame tileid="5007" duration="40"/>
   <frame tileid="5008" duration="40"/>
   <frame tileid="5009" duration="40"/>
   <frame tileid="5010" duration="40"/>
  </animation>
 </tile>
 <tile id="4226" type="scenery"/>
 <tile id="4227" type="scenery"/>
 <tile id="4228" type="scenery"/>
 <tile id="4229" type="scenery"/>
 <tile id="4230" type="scenery">
  <properties>
   <property name="name" value="front_engine"/>
  </properties>
 </tile>
 <tile id="4231" type="scenery"/>
 <tile id="4232" type="scenery"/>
 <tile id="4233" type="scenery"/>
 <tile id="4234" type="scenery"/>
 <tile id="4235" type="scenery"/>
 <tile id="4236" type="scenery"/>
 <tile id="4237" type="scenery"/>
 <tile id="4238" type="scenery"/>
 <tile id="4239" type="scenery"/>
 <tile id="4240" type="scenery"/>
 <tile id="4241" type="scenery"/>
 <tile id="4242" type="scenery"/>
 <tile id="4243" type="scenery"/>
 <tile id="4244" type="scenery"/>
 <tile id="4245" type="scenery"/>
 <tile id="4246" type="scenery"/>
 <tile id="4247" type="scenery"/>
 <tile id="4248" type="scenery"/>
 <tile id="4249" type="scenery"/>
 <tile id="4250" type="scenery"/>
 <tile id="4251" type="scenery"/>
 <tile id="4252">
  <properties>
   <property name="name" value="back_container"/>
  </properties>
 </tile>
 <tile id="4255">
  <properties>
   <property name="name" value="back_trunk_3x2"/>
  </properties>
 </tile>
 <tile id="4258">
  <properties>
   <property name="name" value="back_trunk_2x2"/>
  </properties>
 </tile>
 <tile id="4260">
  <properties>
   <property name="name" value="back_trunk_2x1"/>
  </properties>
 </tile>
 <tile id="4262">
  <properties>
   <property name="name" value="back_trunk_1x1"/>
  </properties>
 </tile>
 <tile id="4263" type="one_way">
  <properties>
   <property name="name" value="back_shelf"/>
  </properties>
 </tile>
 <tile id="4264" type="one_way"/>
 <tile id="4265" type="one_way"/>
 <tile id="4266" type="scenery">
  <properties>
   <property name="name" value="back_axle"/>
  </properties>
  <animation>
   <frame tileid="5586" duration="40"/>
   <frame tileid="5587" duration="40"/>
   <frame tileid="5588" duration="40"/>
   <frame tileid="5589" duration="40"/>
  </animation>
 </tile>
 <tile id="4267" type="scenery">
  <properties>
   <property name="name" value="back_coupling"/>
  </properties>
 </tile>
 <tile id="4268" type="scenery"/>
 <tile id="4269" type="scenery"/>
 <tile id="4270" type="scenery">
  <properties>
   <property name="name" value="back_short_coupling"/>
  </properties>
 </tile>
 <tile id="4271">
  <properties>
   <property name="name" value="middle_container"/>
  </properties>
 </tile>
 <tile id="4274" type="scenery"/>
 <tile id="4275" type="scenery"/>
 <tile id="4276" type="scenery"/>
 <tile id="4277" type="scenery"/>
 <tile id="4278" type="scenery"/>
 <tile id="4279" type="scenery"/>
 <tile id="4280" type="scenery"/>
 <tile id="4281" type="scenery"/>
 <tile id="4282" type="scenery"/>
 <tile id="4283" type="scenery"/>
 <tile id="4284" type="scenery"/>
 <tile id="4285" type="scenery"/>
 <tile id="4286" type="scenery"/>
 <tile id="4287" type="scenery"/>
 <tile id="4288" type="scenery"/>
 <tile id="4289" type="scenery"/>
 <tile id="4290" type="scenery"/>
 <tile id="4291" type="scenery"/>
 <tile id="4292" type="scenery"/>
 <tile id="4293" type="scenery"/>
 <tile id="4294" type="scenery"/>
 <tile id="4295" type="scenery"/>
 <tile id="4296" type="scenery"/>
 <tile id="4305" type="scenery"/>
 <tile id="4306" type="scenery"/>
 <tile id="4307" type="scenery"/>
 <tile id="4308" type="scenery"/>
 <tile id="4309" type="scenery"/>
 <tile id="4310" type="scenery"/>
 <tile id="4311" type="scenery"/>
 <tile id="4312" type="scenery"/>
 <tile id="4313" type="scenery"/>
 <tile id="4314" type="scenery"/>
 <tile id="4315" type="scenery"/>
 <tile id="4319" type="scenery"/>
 <tile id="4320" type="scenery"/>
 <tile id="4321" type="scenery"/>
 <tile id="4322" type="scenery"/>
 <tile id="4323" type="scenery"/>
 <tile id="4324" type="scenery"/>
 <tile id="4325" type="scenery"/>
 <tile id="4326" type="scenery"/>
 <tile id="4327" type="scenery"/>
 <tile id="4328" type="scenery"/>
 <tile id="4329" type="scenery"/>
 <tile id="4330" type="scenery"/>
 <tile id="4331" type="scenery"/>
 <tile id="4332" type="scenery"/>
 <tile id="4333" type="scenery"/>
 <tile id="4334" type="scenery"/>
 <tile id="4335" type="scenery"/>
 <tile id="4336" type="scenery"/>
 <tile id="4337" type="scenery"/>
 <tile id="4338" type="scenery"/>
 <tile id="4339" type="scenery"/>
 <tile id="4340" type="scenery"/>
 <tile id="4341" type="scenery"/>
 <tile id="4345" type="scenery"/>
 <tile id="4346" type="scenery"/>
 <tile id="4347" type="scenery"/>
 <tile id="4348" type="scenery"/>
 <tile id="4349" type="scenery"/>
 <tile id="4350" type="scenery"/>
 <tile id="4351" type="scenery"/>
 <tile id="4352" type="scenery"/>
 <tile id="4353" type="scenery"/>
 <tile id="4354" type="scenery"/>
 <tile id="4355" type="scenery"/>
 <tile id="4356" type="scenery"/>
 <tile id="4357" type="scenery"/>
 <tile id="4358" type="scenery"/>
 <tile id="4359" type="scenery"/>
 <tile id="4360" type="scenery"/>
 <tile id="4364" type="scenery"/>
 <tile id="4365" type="scenery"/>
 <tile id="4371" type="scenery"/>
 <tile id="4372" type="scenery"/>
 <tile id="4373" type="scenery"/>
 <tile id="4374" type="scenery"/>
 <tile id="4375" type="scenery"/>
 <tile id="4376" type="scenery"/>
 <tile id="4377" type="scenery"/>
 <tile id="4378" type="scenery"/>
 <tile id="4379" type="scenery"/>
 <tile id="4380" type="scenery"/>
 <tile id="4383" type="scenery"/>
 <tile id="4384" type="scenery"/>
 <tile id="4385" type="scenery"/>
 <tile id="4386" type="scenery"/>
 <tile id="4387" type="scenery"/>
 <tile id="4388" type="scenery"/>
 <tile id="4389" type="scenery"/>
 <tile id="4390" type="scenery"/>
 <tile id="4391" type="scenery"/>
 <tile id="4392" type="scenery"/>
 <tile id="4393" type="scenery"/>
 <tile id="4394" type="scenery"/>
 <tile id="4395" type="scenery"/>
 <tile id="4396" type="scenery"/>
 <tile id="4397" type="scenery"/>
 <tile id="4398" type="scenery"/>
 <tile id="4399" type="scenery"/>
 <tile id="4400" type="scenery"/>
 <tile id="4401" type="scenery"/>
 <tile id="4402" type="scenery"/>
 <tile id="4403" type="scenery"/>
 <tile id="4404" type="scenery"/>
 <tile id="4405" type="scenery"/>
 <tile id="4406" type="scenery"/>
 <tile id="4407" type="scenery"/>
 <tile id="4408" type="scenery"/>
 <tile id="4409" type="scenery"/>
 <tile id="4410" type="scenery"/>
 <tile id="4416" type="scenery"/>
 <tile id="4425" type="scenery"/>
 <tile id="4428" type="scenery"/>
 <tile id="4429" type="scenery"/>
 <tile id="4430" type="scenery"/>
 <tile id="4431" type="scenery"/>
 <tile id="4432" type="scenery"/>
 <tile id="4433" type="scenery"/>
 <tile id="4434" type="scenery"/>
 <tile id="4435" type="scenery"/>
 <tile id="4436" type="scenery"/>
 <tile id="4437" type="scenery"/>
 <tile id="4438" type="scenery"/>
 <tile id="4439" type="scenery"/>
 <tile id="4440" type="scenery"/>
 <tile id="4441" type="scenery"/>
 <tile id="4442" type="scenery"/>
 <tile id="4443" type="scenery"/>
 <tile id="4444" type="scenery"/>
 <tile id="4445" type="scenery"/>
 <tile id="4446" type="scenery"/>
 <tile id="4447" type="scenery"/>
 <tile id="4448" type="scenery"/>
 <tile id="4449" type="scenery"/>
 <tile id="4450" type="scenery"/>
 <tile id="4451" type="scenery"/>
 <tile id="4452" type="scenery"/>
 <tile id="4453" type="scenery"/>
 <tile id="4454" type="scenery"/>
 <tile id="4455" type="scenery"/>
 <tile id="4474" type="scenery"/>
 <tile id="4475" type="scenery"/>
 <tile id="4476" type="scenery"/>
 <tile id="4477" type="scenery"/>
 <tile id="4478" type="scenery"/>
 <tile id="4479" type="scenery"/>
 <tile id="4480" type="scenery"/>
 <tile id="4481" type="scenery"/>
 <tile id="4482" type="scenery"/>
 <tile id="4483" type="scenery"/>
 <tile id="4484" type="scenery"/>
 <tile id="4485" type="scenery"/>
 <tile id="4486" type="scenery"/>
 <tile id="4487" type="scenery"/>
 <tile id="4488" type="scenery"/>
 <tile id="4489" type="scenery"/>
 <tile id="4490" type="scenery"/>
 <tile id="4491" type="scenery"/>
 <tile id="4492" type="scenery"/>
 <tile id="4493" type="scenery"/>
 <tile id="4494" type="scenery"/>
 <tile id="4495" type="scenery"/>
 <tile id="4496" type="scenery"/>
 <tile id="4497" type="scenery"/>
 <tile id="4498" type="scenery"/>
 <tile id="4499" type="scenery"/>
 <tile id="4500" type="scenery"/>
 <tile id="4519" type="scenery"/>
 <tile id="4520" type="scenery"/>
 <tile id="4521" type="scenery"/>
 <tile id="4522" type="scenery"/>
 <tile id="4523" type="scenery"/>
 <tile id="4524" type="scenery"/>
 <tile id="4525" type="scenery"/>
 <tile id="4526" type="scenery"/>
 <tile id="4527" type="scenery"/>
 <tile id="4528" type="scenery"/>
 <tile id="4529" type="scenery"/>
 <tile id="4530" type="scenery"/>
 <tile id="4531" type="scenery"/>
 <tile id="4532" type="scenery"/>
 <tile id="4533" type="scenery"/>
 <tile id="4534" type="scenery"/>
 <tile id="4535" type="scenery"/>
 <tile id="4536" type="scenery"/>
 <tile id="4537" type="scenery"/>
 <tile id="4538" type="scenery"/>
 <tile id="4539" type="scenery"/>
 <tile id="4540" type="scenery"/>
 <tile id="4541" type="scenery"/>
 <tile id="4542" type="scenery"/>
 <tile id="4543" type="scenery"/>
 <tile id="4544" type="scenery"/>
 <tile id="4545" type="scenery"/>
 <tile id="4564" type="scenery"/>
 <tile id="4565" type="scenery"/>
 <tile id="4566" type="scenery"/>
 <tile id="4567" type="scenery"/>
 <tile id="4568" type="scenery"/>
 <tile id="4569" type="scenery"/>
 <tile id="4570" type="scenery"/>
 <tile id="4571" type="scenery"/>
 <tile id="4572" type="scenery"/>
 <tile id="4573" type="scenery"/>
 <tile id="4574" type="scenery"/>
 <tile id="4575" type="scenery"/>
 <tile id="4576" type="scenery"/>
 <tile id="4577" type="scenery"/>
 <tile id="4578" type="scenery"/>
 <tile id="4579" type="scenery"/>
 <tile id="4580" type="scenery"/>
 <tile id="4581" type="scenery"/>
 <tile id="4582" type="scenery"/>
 <tile id="4583" type="scenery"/>
 <tile id="4584" type="scenery"/>
 <tile id="4585" type="scenery"/>
 <tile id="4586" type="scenery"/>
 <tile id="4587" type="scenery"/>
 <tile id="4588" type="scenery"/>
 <tile id="4589" type="scenery"/>
 <tile id="4590" type="scenery"/>
 <tile id="4609" type="scenery"/>
 <tile id="4610" type="scenery"/>
 <tile id="4611" type="scenery"/>
 <tile id="4612" type="scenery"/>
 <tile id="4613" type="scenery"/>
 <tile id="4614" type="scenery"/>
 <tile id="4615" type="scenery"/>
 <tile id="4616" type="scenery"/>
 <tile id="4617" type="scenery"/>
 <tile id="4618" type="scenery"/>
 <tile id="4619" type="scenery"/>
 <tile id="4620" type="scenery"/>
 <tile id="4621" type="scenery"/>
 <tile id="4622" type="scenery"/>
 <tile id="4623" type="scenery"/>
 <tile id="4624" type="scenery"/>
 <tile id="4625" type="scenery"/>
 <tile id="4626" type="scenery"/>
 <tile id="4627" type="scenery"/>
 <tile id="4628" type="scenery"/>
 <tile id="4629" type="scenery"/>
 <tile id="4630" type="scenery"/>
 <tile id="4631" type="scenery"/>
 <tile id="4632" type="scenery"/>
 <tile id="4633" type="scenery"/>
 <tile id="4634" type="scenery"/>
 <tile id="4635" type="scenery"/>
 <tile id="4639">
  <animation>
   <frame tileid="5422" duration="40"/>
   <frame tileid="5423" duration="40"/>
   <frame tileid="5424" duration="40"/>
   <frame tileid="5425" duration="40"/>
   <frame tileid="5426" duration="40"/>
   <frame tileid="5427" duration="40"/>
   <frame tileid="5428" duration="40"/>
   <frame tileid="5429" duration="40"/>
  </animation>
 </tile>
 <tile id="4640">
  <animation>
   <frame tileid="5430" duration="40"/>
   <frame tileid="5431" duration="40"/>
   <frame tileid="5432" duration="40"/>
   <frame tileid="5433" duration="40"/>
   <frame tileid="5434" duration="40"/>
   <frame tileid="5435" duration="40"/>
   <frame tileid="5436" duration="40"/>
   <frame tileid="5437" duration="40"/>
  </animation>
 </tile>
 <tile id="4641">
  <animation>
   <frame tileid="5438" duration="40"/>
   <frame tileid="5439" duration="40"/>
   <frame tileid="5440" duration="40"/>
   <frame tileid="5441" duration="40"/>
   <frame tileid="5442" duration="40"/>
   <frame tileid="5443" duration="40"/>
   <frame tileid="5444" duration="40"/>
   <frame tileid="5445" duration="40"/>
  </animation>
 </tile>
 <tile id="4642">
  <animation>
   <frame tileid="5446" duration="40"/>
   <frame tileid="5447" duration="40"/>
   <frame tileid="5448" duration="40"/>
   <frame tileid="5449" duration="40"/>
   <frame tileid="5450" duration="40"/>
   <frame tileid="5451" duration="40"/>
   <frame tileid="5452" duration="40"/>
   <frame tileid="5453" duration="40"/>
  </animation>
 </tile>
 <tile id="4643">
  <animation>
   <frame tileid="5454" duration="40"/>
   <frame tileid="5455" duration="40"/>
   <frame tileid="5456" duration="40"/>
   <frame tileid="5457" duration="40"/>
   <frame tileid="5458" duration="40"/>
   <frame tileid="5459" duration="40"/>
   <frame tileid="5460" duration="40"/>
   <frame tileid="5461" duration="40"/>
  </animation>
 </tile>
 <tile id="4644">
  <animation>
   <frame tileid="5462" duration="40"/>
   <frame tileid="5463" duration="40"/>
   <frame tileid="5464" duration="40"/>
   <frame tileid="5465" duration="40"/>
   <frame tileid="5466" duration="40"/>
   <frame tileid="5467" duration="40"/>
   <frame tileid="5468" duration="40"/>
   <frame tileid="5469" duration="40"/>
  </animation>
 </tile>
 <tile id="4645">
  <animation>
   <frame tileid="5470" duration="40"/>
   <frame tileid="5471" duration="40"/>
   <frame tileid="5472" duration="40"/>
   <frame tileid="5473" duration="40"/>
   <frame tileid="5474" duration="40"/>
   <frame tileid="5475" duration="40"/>
   <frame tileid="5476" duration="40"/>
   <frame tileid="5477" duration="40"/>
  </animation>
 </tile>
 <tile id="4646">
  <animation>
   <frame tileid="5478" duration="40"/>
   <frame tileid="5479" duration="40"/>
   <frame tileid="5480" duration="40"/>
   <frame tileid="5481" duration="40"/>
   <frame tileid="5482" duration="40"/>
   <frame tileid="5483" duration="40"/>
   <frame tileid="5484" duration="40"/>
   <frame tileid="5485" duration="40"/>
  </animation>
 </tile>
 <tile id="4647">
  <animation>
   <frame tileid="5486" duration="40"/>
   <frame tileid="5487" duration="40"/>
   <frame tileid="5488" duration="40"/>
   <frame tileid="5489" duration="40"/>
   <frame tileid="5490" duration="40"/>
   <frame tileid="5491" duration="40"/>
   <frame tileid="5492" duration="40"/>
   <frame tileid="5493" duration="40"/>
  </animation>
 </tile>
 <tile id="4648">
  <animation>
   <frame tileid="5494" duration="40"/>
   <frame tileid="5495" duration="40"/>
   <frame tileid="5496" duration="40"/>
   <frame tileid="5497" duration="40"/>
   <frame tileid="5498" duration="40"/>
   <frame tileid="5499" duration="40"/>
   <frame tileid="5500" duration="40"/>
   <frame tileid="5501" duration="40"/>
  </animation>
 </tile>
 <tile id="4649">
  <animation>
   <frame tileid="5128" duration="40"/>
   <frame tileid="5502" duration="40"/>
   <frame tileid="5503" duration="40"/>
   <frame tileid="5504" duration="40"/>
   <frame tileid="5505" duration="40"/>
   <frame tileid="5506" duration="40"/>
   <frame tileid="5507" duration="40"/>
   <frame tileid="5508" duration="40"/>
  </animation>
 </tile>
 <tile id="4650">
  <animation>
   <frame tileid="5509" duration="40"/>
   <frame tileid="5510" duration="40"/>
   <frame tileid="5137" duration="40"/>
   <frame tileid="5138" duration="40"/>
   <frame tileid="5138" duration="40"/>
   <frame tileid="5138" duration="40"/>
   <frame tileid="5137" duration="40"/>
   <frame tileid="5511" duration="40"/>
  </animation>
 </tile>
 <tile id="4656" type="scenery"/>
 <tile id="4657" type="scenery"/>
 <tile id="4658" type="scenery"/>
 <tile id="4659" type="scenery"/>
 <tile id="4660" type="scenery"/>
 <tile id="4661" type="scenery"/>
 <tile id="4662" type="scenery"/>
 <tile id="4663" type="scenery"/>
 <tile id="4664" type="scenery"/>
 <tile id="4665" type="scenery"/>
 <tile id="4666" type="scenery"/>
 <tile id="4667" type="scenery"/>
 <tile id="4668" type="scenery"/>
 <tile id="4669" type="scenery"/>
 <tile id="4670" type="scenery"/>
 <tile id="4671" type="scenery"/>
 <tile id="4672" type="scenery"/>
 <tile id="4673" type="scenery"/>
 <tile id="4674" type="scenery"/>
 <tile id="4675" type="scenery"/>
 <tile id="4676" type="scenery"/>
 <tile id="4677" type="scenery"/>
 <tile id="4678" type="scenery"/>
 <tile id="4679" type="scenery"/>
 <tile id="4680" type="scenery"/>
 <tile id="4681" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="4682" type="scenery"/>
 <tile id="4683" type="scenery">
  <animation>
   <frame tileid="5512" duration="40"/>
   <frame tileid="5513" duration="40"/>
   <frame tileid="5514" duration="40"/>
   <frame tileid="5515" duration="40"/>
   <frame tileid="5512" duration="40"/>
   <frame tileid="5513" duration="40"/>
   <frame tileid="5514" duration="40"/>
   <frame tileid="5515" duration="40"/>
  </animation>
 </tile>
 <tile id="4684" type="scenery">
  <animation>
   <frame tileid="5516" duration="40"/>
   <frame tileid="5517" duration="40"/>
   <frame tileid="5518" duration="40"/>
   <frame tileid="5519" duration="40"/>
   <frame tileid="5520" duration="40"/>
   <frame tileid="5521" duration="40"/>
   <frame tileid="5522" duration="40"/>
   <frame tileid="5523" duration="40"/>
  </animation>
 </tile>
 <tile id="4685" type="scenery">
  <animation>
   <frame tileid="5524" duration="40"/>
   <frame tileid="5525" duration="40"/>
   <frame tileid="5526" duration="40"/>
   <frame tileid="5527" duration="40"/>
   <frame tileid="5528" duration="40"/>
   <frame tileid="5529" duration="40"/>
   <frame tileid="5530" duration="40"/>
   <frame tileid="5531" duration="40"/>
  </animation>
 </tile>
 <tile id="4686" type="scenery">
  <animation>
   <frame tileid="5532" duration="40"/>
   <frame tileid="5533" duration="40"/>
   <frame tileid="5534" duration="40"/>
   <frame tileid="5535" duration="40"/>
   <frame tileid="5536" duration="40"/>
   <frame tileid="5537" duration="40"/>
   <frame tileid="5538" duration="40"/>
   <frame tileid="5539" duration="40"/>
  </animation>
 </tile>
 <tile id="4687" type="scenery">
  <animation>
   <frame tileid="5540" duration="40"/>
   <frame tileid="5541" duration="40"/>
   <frame tileid="5542" duration="40"/>
   <frame tileid="5543" duration="40"/>
   <frame tileid="5544" duration="40"/>
   <frame tileid="5545" duration="40"/>
   <frame tileid="5546" duration="40"/>
   <frame tileid="5547" duration="40"/>
  </animation>
 </tile>
 <tile id="4688" type="scenery">
  <animation>
   <frame tileid="5548" duration="40"/>
   <frame tileid="5549" duration="40"/>
   <frame tileid="5550" duration="40"/>
   <frame tileid="5549" duration="40"/>
   <frame tileid="5551" duration="40"/>
   <frame tileid="5551" duration="40"/>
   <frame tileid="5552" duration="40"/>
   <frame tileid="5553" duration="40"/>
  </animation>
 </tile>
 <tile id="4689" type="scenery">
  <animation>
   <frame tileid="5554" duration="40"/>
   <frame tileid="5555" duration="40"/>
   <frame tileid="5556" duration="40"/>
   <frame tileid="5557" duration="40"/>
   <frame tileid="5558" duration="40"/>
   <frame tileid="5559" duration="40"/>
   <frame tileid="5560" duration="40"/>
   <frame tileid="5561" duration="40"/>
  </animation>
 </tile>
 <tile id="4690" type="scenery">
  <animation>
   <frame tileid="5562" duration="40"/>
   <frame tileid="5563" duration="40"/>
   <frame tileid="5564" duration="40"/>
   <frame tileid="5565" duration="40"/>
   <frame tileid="5566" duration="40"/>
   <frame tileid="5567" duration="40"/>
   <frame tileid="5568" duration="40"/>
   <frame tileid="5569" duration="40"/>
  </animation>
 </tile>
 <tile id="4691" type="scenery">
  <animation>
   <frame tileid="5570" duration="40"/>
   <frame tileid="5571" duration="40"/>
   <frame tileid="5572" duration="40"/>
   <frame tileid="5573" duration="40"/>
   <frame tileid="5574" duration="40"/>
   <frame tileid="5575" duration="40"/>
   <frame tileid="5576" duration="40"/>
   <frame tileid="5577" duration="40"/>
  </animation>
 </tile>
 <tile id="4692" type="scenery">
  <animation>
   <frame tileid="5578" duration="40"/>
   <frame tileid="5579" duration="40"/>
   <frame tileid="5580" duration="40"/>
   <frame tileid="5581" duration="40"/>
   <frame tileid="5582" duration="40"/>
   <frame tileid="5583" duration="40"/>
   <frame tileid="5584" duration="40"/>
   <frame tileid="5585" duration="40"/>
  </animation>
 </tile>
 <tile id="4693" type="scenery"/>
 <tile id="4694" type="scenery"/>
 <tile id="4695" type="scenery"/>
 <tile id="4696" type="scenery">
  <animation>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
   <frame tileid="5011" duration="40"/>
   <frame tileid="5012" duration="40"/>
   <frame tileid="5013" duration="40"/>
   <frame tileid="5014" duration="40"/>
  </animation>
 </tile>
 <tile id="4697" type="scenery"/>
 <tile id="4698" type="scenery">
  <animation>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
   <frame tileid="5015" duration="40"/>
   <frame tileid="5016" duration="40"/>
   <frame tileid="5017" duration="40"/>
   <frame tileid="5018" duration="40"/>
  </animation>
 </tile>
 <tile id="4699" type="scenery"/>
 <tile id="4700" type="scenery"/>
 <tile id="4701" type="scenery"/>
 <tile id="4702" type="scenery"/>
 <tile id="4703" type="scenery"/>
 <tile id="4704" type="scenery"/>
 <tile id="4705" type="scenery"/>
 <tile id="4706" type="scenery"/>
 <tile id="4707" type="scenery"/>
 <tile id="4708" type="scenery"/>
 <tile id="4709" type="scenery"/>
 <tile id="4710" type="scenery"/>
 <tile id="4711" type="scenery"/>
 <tile id="4712" type="scenery"/>
 <tile id="4713" type="scenery"/>
 <tile id="4714" type="scenery"/>
 <tile id="4715" type="scenery"/>
 <tile id="4716" type="scenery"/>
 <tile id="4717" type="scenery"/>
 <tile id="4718" type="scenery"/>
 <tile id="4719" type="scenery"/>
 <tile id="4720" type="scenery"/>
 <tile id="4721" type="scenery"/>
 <tile id="4722" type="scenery"/>
 <tile id="4723" type="scenery"/>
 <tile id="4724" type="scenery"/>
 <tile id="4725">
  <properties>
   <property name="name" value="middle_trunk_3x2"/>
  </properties>
 </tile>
 <tile id="4728">
  <properties>
   <property name="name" value="middle_trunk_2x2"/>
  </properties>
 </tile>
 <tile id="4730">
  <properties>
   <property name="name" value="middle_trunk_2x1"/>
  </properties>
 </tile>
 <tile id="4732">
  <properties>
   <property name="name" value="middle_trunk_1x1"/>
  </properties>
 </tile>
 <tile id="4733" type="one_way">
  <properties>
   <property name="name" value="middle_shelf"/>
  </properties>
 </tile>
 <tile id="4734" type="one_way"/>
 <tile id="4735" type="one_way"/>
 <tile id="4736" type="scenery">
  <properties>
   <property name="name" value="middle_axle"/>
  </properties>
  <animation>
   <frame tileid="5590" duration="40"/>
   <frame tileid="5591" duration="40"/>
   <frame tileid="5592" duration="40"/>
   <frame tileid="5593" duration="40"/>
  </animation>
 </tile>
 <tile id="4737" type="scenery">
  <properties>
   <property name="name" value="middle_coupling"/>
  </properties>
 </tile>
 <tile id="4738" type="scenery"/>
 <tile id="4739" type="scenery"/>
 <tile id="4740" type="scenery">
  <properties>
   <property name="name" value="middle_short_coupling"/>
  </properties>
 </tile>
 <tile id="4741">
  <properties>
   <property name="name" value="front_container"/>
  </properties>
 </tile>
 <tile id="4744">
  <properties>
   <property name="name" value="front_trunk_3x2"/>
  </properties>
 </tile>
 <tile id="4747">
  <properties>
   <property name="name" value="front_trunk_2x2"/>
  </properties>
 </tile>
 <tile id="4749">
  <properties>
   <property name="name" value="front_trunk_2x1"/>
  </properties>
 </tile>
 <tile id="4751">
  <properties>
   <property name="name" value="front_trunk_1x1"/>
  </properties>
 </tile>
 <tile id="4752" type="one_way">
  <properties>
   <property name="name" value="front_shelf"/>
  </properties>
 </tile>
 <tile id="4753" type="one_way"/>
 <tile id="4754" type="one_way"/>
 <tile id="4755" type="scenery">
  <properties>
   <property name="name" value="front_axle"/>
  </properties>
  <animation>
   <frame tileid="5594" duration="40"/>
   <frame tileid="5595" duration="40"/>
   <frame tileid="5596" duration="40"/>
   <frame tileid="5597" duration="40"/>
  </animation>
 </tile>
 <tile id="4756" type="scenery">
  <properties>
   <property name="name" value="front_coupling"/>
  </properties>
 </tile>
 <tile id="4757" type="scenery"/>
 <tile id="4758" type="scenery"/>
 <tile id="4759" type="scenery">
  <properties>
   <property name="name" value="front_short_coupling"/>
  </properties>
 </tile>
 <tile id="4760" type="scenery">
  <properties>
   <property name="name" value="doorway"/>
  </properties>
 </tile>
 <tile id="4761" type="scenery"/>
 <tile id="4762" type="scenery"/>
 <tile id="4763" type="scenery">
  <properties>
   <property name="name" value="back_wallpaper"/>
  </properties>
 </tile>
 <tile id="4764">
  <properties>
   <property name="name" value="back_panelling"/>
  </properties>
 </tile>
 <tile id="4767" type="scenery">
  <properties>
   <property name="name" value="middle_wallpaper"/>
  </properties>
 </tile>
 <tile id="4768" type="scenery"/>
 <tile id="4769" type="scenery"/>
 <tile id="4775" type="scenery"/>
 <tile id="4776" type="scenery"/>
 <tile id="4777" type="scenery"/>
 <tile id="4778" type="scenery"/>
 <tile id="4779" type="scenery"/>
 <tile id="4780" type="scenery"/>
 <tile id="4781" type="scenery"/>
 <tile id="4782" type="scenery"/>
 <tile id="4783" type="scenery"/>
 <tile id="4784" type="scenery"/>
 <tile id="4785" type="scenery"/>
 <tile id="4794" type="scenery"/>
 <tile id="4795" type="scenery"/>
 <tile id="4796" type="scenery"/>
 <tile id="4797" type="scenery"/>
 <tile id="4798" type="scenery"/>
 <tile id="4799" type="scenery"/>
 <tile id="4800" type="scenery"/>
 <tile id="4801" type="scenery"/>
 <tile id="4802" type="scenery"/>
 <tile id="4803" type="scenery"/>
 <tile id="4804" type="scenery"/>
 <tile id="4805" type="scenery"/>
 <tile id="4806" type="scenery"/>
 <tile id="4807" type="scenery"/>
 <tile id="4808" type="scenery"/>
 <tile id="4812" type="scenery"/>
 <tile id="4813" type="scenery"/>
 <tile id="4814" type="scenery"/>
 <tile id="4815" type="scenery"/>
 <tile id="4816" type="scenery"/>
 <tile id="4817" type="scenery"/>
 <tile id="4818" type="scenery"/>
 <tile id="4819" type="scenery"/>
 <tile id="4820" type="scenery"/>
 <tile id="4821" type="scenery"/>
 <tile id="4822" type="scenery"/>
 <tile id="4823" type="scenery"/>
 <tile id="4824" type="scenery"/>
 <tile id="4825" type="scenery"/>
 <tile id="4826" type="scenery"/>
 <tile id="4827" type="scenery"/>
 <tile id="4828" type="scenery"/>
 <tile id="4829" type="scenery"/>
 <tile id="4830" type="scenery"/>
 <tile id="4834" type="scenery"/>
 <tile id="4835" type="scenery"/>
 <tile id="4836" type="scenery"/>
 <tile id="4837" type="scenery"/>
 <tile id="4838" type="scenery"/>
 <tile id="4839" type="scenery"/>
 <tile id="4840" type="scenery"/>
 <tile id="4841" type="scenery"/>
 <tile id="4842" type="scenery"/>
 <tile id="4843" type="scenery"/>
 <tile id="4844" type="scenery"/>
 <tile id="4845" type="scenery"/>
 <tile id="4846" type="scenery"/>
 <tile id="4847" type="scenery"/>
 <tile id="4848" type="scenery"/>
 <tile id="4849" type="scenery"/>
 <tile id="4850" type="scenery"/>
 <tile id="4851" type="scenery"/>
 <tile id="4852" type="scenery"/>
 <tile id="4853" type="scenery"/>
 <tile id="4857" type="scenery"/>
 <tile id="4858" type="scenery"/>
 <tile id="4859" type="scenery"/>
 <tile id="4860">
  <properties>
   <property name="name" value="middle_panelling"/>
  </properties>
 </tile>
 <tile id="4863" type="scenery">
  <properties>
   <property name="name" value="front_wallpaper"/>
  </properties>
 </tile>
 <tile id="4864">
  <properties>
   <property name="name" value="front_panelling"/>
  </properties>
 </tile>
 <tile id="4867" type="scenery"/>
 <tile id="4868" type="scenery"/>
 <tile id="4869" type="scenery"/>
 <tile id="4870" type="scenery"/>
 <tile id="4871" type="scenery"/>
 <tile id="4872" type="scenery"/>
 <tile id="4873" type="scenery"/>
 <tile id="4874" type="scenery"/>
 <tile id="4875" type="scenery"/>
 <tile id="4876" type="scenery"/>
 <tile id="4877" type="scenery"/>
 <tile id="4878" type="scenery"/>
 <tile id="4879" type="scenery"/>
 <tile id="4880" type="scenery"/>
 <tile id="4881" type="scenery"/>
 <tile id="4882" type="scenery"/>
 <tile id="4883" type="scenery"/>
 <tile id="4884" type="scenery"/>
 <tile id="4885" type="scenery"/>
 <tile id="4886" type="scenery"/>
 <tile id="4887" type="scenery"/>
 <tile id="4888" type="scenery"/>
 <tile id="4889" type="scenery"/>
 <tile id="4890" type="scenery"/>
 <tile id="4891" type="scenery"/>
 <tile id="4892" type="scenery"/>
 <tile id="4893" type="scenery"/>
 <tile id="4894" type="scenery"/>
 <tile id="4895" type="scenery"/>
 <tile id="4896" type="scenery"/>
 <tile id="4897" type="scenery"/>
 <tile id="4898" type="scenery"/>
 <tile id="4899" type="scenery"/>
 <tile id="4900" type="scenery"/>
 <tile id="4901" type="scenery"/>
 <tile id="4902" type="scenery"/>
 <tile id="4903" type="scenery"/>
 <tile id="4904" type="scenery"/>
 <tile id="4908" type="scenery"/>
 <tile id="4912" type="scenery"/>
 <tile id="4913" type="scenery"/>
 <tile id="4914" type="scenery"/>
 <tile id="4915" type="scenery"/>
 <tile id="4916" type="scenery"/>
 <tile id="4917" type="scenery"/>
 <tile id="4918" type="scenery"/>
 <tile id="4919" type="scenery"/>
 <tile id="4920" type="scenery"/>
 <tile id="4921" type="scenery"/>
 <tile id="4922" type="scenery"/>
 <tile id="4923" type="scenery"/>
 <tile id="4924" type="scenery"/>
 <tile id="4925" type="scenery"/>
 <tile id="4926" type="scenery"/>
 <tile id="4927" type="scenery"/>
 <tile id="4928" type="scenery"/>
 <tile id="4929" type="scenery"/>
 <tile id="4930" type="scenery"/>
 <tile id="4931" type="scenery"/>
 <tile id="4932" type="scenery"/>
 <tile id="4933" type="scenery"/>
 <tile id="4934" type="scenery"/>
 <tile id="4935" type="scenery"/>
 <tile id="4936" type="scenery"/>
 <tile id="4937" type="scenery"/>
 <tile id="4938" type="scenery"/>
 <tile id="4939" type="scenery"/>
 <tile id="4940" type="scenery"/>
 <tile id="4941" type="scenery"/>
 <tile id="4942" type="scenery"/>
 <tile id="4943" type="scenery"/>
 <tile id="4944" type="scenery"/>
 <tile id="4945" type="scenery"/>
 <tile id="4946" type="scenery"/>
 <tile id="4947" type="scenery"/>
 <tile id="4948" type="scenery"/>
 <tile id="4949" type="scenery"/>
 <tile id="4953" type="scenery"/>
 <tile id="4957" type="scenery"/>
 <tile id="4958" type="scenery"/>
 <tile id="4959" type="scenery"/>
 <tile id="4960" type="scenery"/>
 <tile id="4961" type="scenery"/>
 <tile id="4962" type="scenery"/>
 <tile id="4963" type="scenery"/>
 <tile id="4964" type="scenery"/>
 <tile id="4965" type="scenery"/>
 <tile id="4966" type="scenery"/>
 <tile id="4967" type="scenery"/>
 <tile id="4968" type="scenery"/>
 <tile id="4969" type="scenery"/>
 <tile id="4970" type="scenery"/>
 <tile id="4971" type="scenery"/>
 <tile id="4972" type="scenery"/>
 <tile id="4973" type="scenery"/>
 <tile id="4974" type="scenery"/>
 <tile id="4975" type="scenery"/>
 <tile id="4976" type="scenery"/>
 <tile id="4977" type="scenery"/>
 <tile id="4978" type="scenery"/>
 <tile id="4979" type="scenery"/>
 <tile id="4980" type="scenery"/>
 <tile id="4981" type="scenery"/>
 <tile id="4982" type="scenery"/>
 <tile id="4983" type="scenery"/>
 <tile id="4984" type="scenery"/>
 <tile id="4985" type="scenery"/>
 <tile id="4986" type="scenery"/>
 <tile id="4987" type="scenery"/>
 <tile id="4988" type="scenery"/>
 <tile id="4989" type="scenery"/>
 <tile id="4990" type="scenery"/>
 <tile id="4991" type="scenery"/>
 <tile id="4992" type="scenery"/>
 <tile id="4993" type="scenery"/>
 <tile id="4994" type="scenery"/>
 <tile id="4995" type="scenery"/>
 <tile id="4996" type="scenery"/>
 <tile id="4997" type="scenery"/>
 <tile id="4998" type="scenery"/>
 <tile id="4999" type="scenery"/>
 <tile id="5000" type="scenery"/>
 <tile id="5001" type="scenery"/>
 <tile id="5002" type="scenery"/>
 <tile id="5003" type="scenery"/>
 <tile id="5004" type="scenery"/>
 <tile id="5005" type="scenery"/>
 <tile id="5006" type="scenery"/>
 <tile id="5007" type="scenery"/>
 <tile id="5008" type="scenery"/>
 <tile id="5009" type="scenery"/>
 <tile id="5010" type="scenery"/>
 <tile id="5011" type="scenery"/>
 <tile id="5012" type="scenery"/>
 <tile id="5013" type="scenery"/>
 <tile id="5014" type="scenery"/>
 <tile id="5015" type="scenery"/>
 <tile id="5016" type="scenery"/>
 <tile id="5017" type="scenery"/>
 <tile id="5018" type="scenery"/>
 <tile id="5140" type="scenery"/>
 <tile id="5141" type="scenery"/>
 <tile id="5142" type="scenery"/>
 <tile id="5143" type="scenery"/>
 <tile id="5144" type="scenery"/>
 <tile id="5145" type="scenery"/>
 <tile id="5146" type="scenery"/>
 <tile id="5147" type="scenery"/>
 <tile id="5148" type="scenery"/>
 <tile id="5149" type="scenery"/>
 <tile id="5150" type="scenery"/>
 <tile id="5151" type="scenery"/>
 <tile id="5152" type="scenery"/>
 <tile id="5153" type="scenery"/>
 <tile id="5154" type="scenery"/>
 <tile id="5155" type="scenery"/>
 <tile id="5156" type="scenery"/>
 <tile id="5157" type="scenery"/>
 <tile id="5158" type="scenery"/>
 <tile id="5159" type="scenery"/>
 <tile id="5160" type="scenery"/>
 <tile id="5161" type="scenery"/>
 <tile id="5162" type="scenery"/>
 <tile id="5163" type="scenery"/>
 <tile id="5164" type="scenery"/>
 <tile id="5165" type="scenery"/>
 <tile id="5166" type="scenery"/>
 <tile id="5167" type="scenery"/>
 <tile id="5168" type="scenery"/>
 <tile id="5169" type="scenery"/>
 <tile id="5170" type="scenery"/>
 <tile id="5171" type="scenery"/>
 <tile id="5172" type="scenery"/>
 <tile id="5173" type="scenery"/>
 <tile id="5174" type="scenery"/>
 <tile id="5175" type="scenery"/>
 <tile id="5176" type="scenery"/>
 <tile id="5177" type="scenery"/>
 <tile id="5373" type="scenery"/>
 <tile id="5374" type="scenery"/>
 <tile id="5375" type="scenery"/>
 <tile id="5376" type="scenery"/>
 <tile id="5377" type="scenery"/>
 <tile id="5378" type="scenery"/>
 <tile id="5379" type="scenery"/>
 <tile id="5380" type="scenery"/>
 <tile id="5381" type="scenery"/>
 <tile id="5382" type="scenery"/>
 <tile id="5383" type="scenery"/>
 <tile id="5384" type="scenery"/>
 <tile id="5385" type="scenery"/>
 <tile id="5386" type="scenery"/>
 <tile id="5387" type="scenery"/>
 <tile id="5388" type="scenery"/>
 <tile id="5389" type="scenery"/>
 <tile id="5390" type="scenery"/>
 <tile id="5391" type="scenery"/>
 <tile id="5392" type="scenery"/>
 <tile id="5393" type="scenery"/>
 <tile id="5394" type="scenery"/>
 <tile id="5395" type="scenery"/>
 <tile id="5396" type="scenery"/>
 <tile id="5397" type="scenery"/>
 <tile id="5398" type="scenery"/>
 <tile id="5399" type="scenery"/>
 <tile id="5400" type="scenery"/>
 <tile id="5401" type="scenery"/>
 <tile id="5402" type="scenery"/>
 <tile id="5403" type="scenery"/>
 <tile id="5404" type="scenery"/>
 <tile id="5405" type="scenery"/>
 <tile id="5406" type="scenery"/>
 <tile id="5407" type="scenery"/>
 <tile id="5408" type="scenery"/>
 <tile id="5409" type="scenery"/>
 <tile id="5410" type="scenery"/>
 <tile id="5411" type="scenery"/>
 <tile id="5412" type="scenery"/>
 <tile id="5413" type="scenery"/>
 <tile id="5414" type="scenery"/>
 <tile id="5415" type="scenery"/>
 <tile id="5416" type="scenery"/>
 <tile id="5417" type="scenery"/>
 <tile id="5418" type="scenery"/>
 <tile id="5419" type="scenery"/>
 <tile id="5420" type="scenery"/>
 <tile id="5421" type="scenery"/>
 <tile id="5512" type="scenery"/>
 <tile id="5513" type="scenery"/>
 <tile id="5514" type="scenery"/>
 <tile id="5515" type="scenery"/>
 <tile id="5516" type="scenery"/>
 <tile id="5517" type="scenery"/>
 <tile id="5518" type="scenery"/>
 <tile id="5519" type="scenery"/>
 <tile id="5520" type="scenery"/>
 <tile id="5521" type="scenery"/>
 <tile id="5522" type="scenery"/>
 <tile id="5523" type="scenery"/>
 <tile id="5524" type="scenery"/>
 <tile id="5525" type="scenery"/>
 <tile id="5526" type="scenery"/>
 <tile id="5527" type="scenery"/>
 <tile id="5528" type="scenery"/>
 <tile id="5529" type="scenery"/>
 <tile id="5530" type="scenery"/>
 <tile id="5531" type="scenery"/>
 <tile id="5532" type="scenery"/>
 <tile id="5533" type="scenery"/>
 <tile id="5534" type="scenery"/>
 <tile id="5535" type="scenery"/>
 <tile id="5536" type="scenery"/>
 <tile id="5537" type="scenery"/>
 <tile id="5538" type="scenery"/>
 <tile id="5539" type="scenery"/>
 <tile id="5540" type="scenery"/>
 <tile id="5541" type="scenery"/>
 <tile id="5542" type="scenery"/>
 <tile id="5543" type="scenery"/>
 <tile id="5544" type="scenery"/>
 <tile id="5545" type="scenery"/>
 <tile id="5546" type="scenery"/>
 <tile id="5547" type="scenery"/>
 <tile id="5548" type="scenery"/>
 <tile id="5549" type="scenery"/>
 <tile id="5550" type="scenery"/>
 <tile id="5551" type="scenery"/>
 <tile id="5552" type="scenery"/>
 <tile id="5553" type="scenery"/>
 <tile id="5554" type="scenery"/>
 <tile id="5555" type="scenery"/>
 <tile id="5556" type="scenery"/>
 <tile id="5557" type="scenery"/>
 <tile id="5558" type="scenery"/>
 <tile id="5559" type="scenery"/>
 <tile id="5560" type="scenery"/>
 <tile id="5561" type="scenery"/>
 <tile id="5562" type="scenery"/>
 <tile id="5563" type="scenery"/>
 <tile id="5564" type="scenery"/>
 <tile id="5565" type="scenery"/>
 <tile id="5566" type="scenery"/>
 <tile id="5567" type="scenery"/>
 <tile id="5568" type="scenery"/>
 <tile id="5569" type="scenery"/>
 <tile id="5570" type="scenery"/>
 <tile id="5571" type="scenery"/>
 <tile id="5572" type="scenery"/>
 <tile id="5573" type="scenery"/>
 <tile id="5574" type="scenery"/>
 <tile id="5575" type="scenery"/>
 <tile id="5576" type="scenery"/>
 <tile id="5577" type="scenery"/>
 <tile id="5578" type="scenery"/>
 <tile id="5579" type="scenery"/>
 <tile id="5580" type="scenery"/>
 <tile id="5581" type="scenery"/>
 <tile id="5582" type="scenery"/>
 <tile id="5583" type="scenery"/>
 <tile id="5584" type="scenery"/>
 <tile id="5585" type="scenery"/>
 <tile id="5586" type="scenery"/>
 <tile id="5587" type="scenery"/>
 <tile id="5588" type="scenery"/>
 <tile id="5589" type="scenery"/>
 <tile id="5590" type="scenery"/>
 <tile id="5591" type="scenery"/>
 <tile id="5592" type="scenery"/>
 <tile id="5593" type="scenery"/>
 <tile id="5594" type="scenery"/>
 <tile id="5595" type="scenery"/>
 <tile id="5596" type="scenery"/>
 <tile id="5597" type="scenery"/>
 <tile id="5598" type="scenery"/>
 <tile id="5599" type="scenery"/>
 <tile id="5600" type="scenery"/>
 <tile id="5601" type="scenery"/>
 <tile id="5602" type="scenery"/>
 <tile id="5603" type="scenery"/>
 <tile id="5604" type="scenery"/>
 <tile id="5605" type="scenery"/>
 <tile id="5606" type="scenery"/>
 <tile id="5607" type="scenery"/>
 <tile id="5608" type="scenery"/>
 <tile id="5609" type="scenery"/>
 <tile id="5610" type="scenery"/>
 <tile id="5611" type="scenery"/>
 <tile id="5612" type="scenery"/>
 <tile id="5613" type="scenery"/>
 <tile id="5614" type="scenery"/>
 <tile id="5615" type="scenery"/>
 <tile id="5616" type="scenery"/>
 <tile id="5617" type="scenery"/>
 <tile id="5618" type="scenery"/>
 <tile id="5619" type="scenery"/>
 <tile id="5620" type="scenery"/>
 <tile id="5621" type="scenery"/>
 <tile id="5622" type="scenery"/>
 <tile id="5623" type="scenery"/>
 <tile id="5624" type="scenery"/>
</tileset>
