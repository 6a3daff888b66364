<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="77"><general><gametype>PL €0,50/€1</gametype><tablename>Bree &amp; Co, 5</tablename><tablecurrency>EUR</tablecurrency><nickname>A&amp;B</nickname><wins>€7</wins></general>
<game gamecode="501"><general><startdate>2026-05-24 19:42:07</startdate><players>
<player name="A&amp;B" chips="€1.100,50" seat="10" dealer="1" win="€41,50" bet="€30"/><player seat="3" name="ulme" chips="€12" dealer="0" win="€0" bet="€12"/><player seat="4" name="" chips="€0" dealer="0" win="€0" bet="€0"/><player seat="5" name="eibe" chips="€90" dealer="0" win="€0" bet="€1"/><player seat="6" name="away" chips="€40" dealer="0" win="€0" bet="€0"/>
</players></general>
<round no="0"><action no="2" player="eibe" type="2" sum="€1"/><action no="1" player="ulme" type="1" sum="€0,50"/><action no="3" player="away" type="8" sum="€0"/></round>
<round no="1"><cards type="Pocket" player="A&amp;B">SA HA D10 C9 C2</cards><cards type="Pocket" player="ulme">SK HK DQ CJ S3</cards><cards type="Pocket" player="eibe">X X X X X</cards>
<action no="7" player="A&amp;B" type="23" sum="€30"/><action no="5" player="ulme" type="7" sum="€11,50"/><action no="4" player="A&amp;B" type="23" sum="€3,50"/><action no="6" player="eibe" type="0" sum="€0"/></round>
<round no="2"><cards type="Flop" player="">D8 H5 S10</cards></round><round no="3"><cards type="Turn" player="">H4</cards></round><round no="4"><cards type="River" player="">D4</cards></round>
</game><game gamecode="502"><general><startdate>2026-05-24 19:43:07</startdate><players>
<player name="A&amp;B" chips="€1.112" seat="10" dea
