# The damage screen. An event and an outcome together fill at most three lines of 78.
title: {en: Damage, nl: Schade, de: Schäden}
help:
  en: |-
    Brains lose cells every day and still remember. This network has learned three pairs. Damage it, and see what it still knows.

    A dead input node costs little: it is missing from the sums, but from the divisor too, so the other inputs can still reach 1 together. A cut connection is worse: its input still counts in the divisor, so its output falls short for every cue that uses that row. A dead output node never fires. Noise (~) flips an input in every cue: a missing input is like a dead one, and a stray input is like a row of cut connections.

    With a lowered threshold, an output fires even if one or two active inputs do not reach it. That forgives cuts and stray inputs, but false nodes get in sooner.

    The curves give the share of pairs that come back exactly, averaged over 100 random ways of doing that much damage of one kind. They follow the threshold; @ is your own network.
  nl: |-
    Hersenen verliezen elke dag cellen en onthouden toch. Dit netwerk heeft drie paren geleerd. Breng een lesie aan, en kijk wat het nog weet.

    Een dode inputknoop kost weinig: hij ontbreekt in de sommen, maar ook in de deler, dus de andere inputs komen samen nog op 1. Een doorgeknipte connectie is erger: de input telt nog mee in de deler, dus de output komt tekort bij elke cue die die rij gebruikt. Een dode outputknoop vuurt nooit. Ruis (~) zet een input om in elke cue: een ontbrekende input werkt als een dode, een extra als een rij doorgeknipte connecties.

    Met een lagere drempel vuurt een output ook als één of twee actieve inputs hem niet bereiken. Dat vangt doorgeknipte connecties en extra inputs op, maar valse knopen komen er eerder door.

    De curves tonen welk deel van de paren precies terugkomt, gemiddeld over 100 willekeurige manieren om zoveel schade van één soort aan te richten. Ze volgen de drempel; @ is jouw netwerk.
  de: |-
    Ein Gehirn verliert täglich Zellen und erinnert sich trotzdem. Dieses Netz hat drei Paare gelernt. Beschädige es und sieh, was es noch weiß.

    Ein toter Eingabeknoten kostet wenig: Er fehlt in den Summen, aber auch im Teiler, also kommen die übrigen Eingaben zusammen noch auf 1. Eine durchtrennte Verbindung ist schlimmer: Ihre Eingabe zählt im Teiler weiter mit, also reicht es für ihre Ausgabe bei keinem Reiz mehr, der diese Zeile nutzt. Ein toter Ausgabeknoten feuert nie. Rauschen (~) kippt eine Eingabe in jedem Reiz: Eine fehlende Eingabe wirkt wie eine tote, eine zusätzliche wie eine Zeile durchtrennter Verbindungen.

    Bei gesenkter Schwelle feuert eine Ausgabe auch, wenn ein oder zwei aktive Eingaben sie nicht erreichen. Das verzeiht Schnitte und zusätzliche Eingaben, lässt aber eher falsche Knoten durch.

    Die Kurven zeigen den Anteil der Paare, die genau zurückkommen, gemittelt über 100 zufällige Arten, so viel Schaden einer Sorte anzurichten. Sie folgen der Schwelle; @ ist dein Netz.
network:
  en: "Threshold {needed}/{active}"
  nl: "Drempel {needed}/{active}"
  de: "Schwelle {needed}/{active}"
pairs: {en: "Learned pairs (g: next)", nl: "Geleerde paren (g: volgende)", de: "Gelernte Paare (g: nächstes)"}
exact:
  en: "{exact} of {pairs} pairs exact"
  nl: "{exact} van {pairs} paren goed"
  de: "{exact} von {pairs} Paaren richtig"
curves: {en: "% of pairs exact, on average", nl: "% paren goed, gemiddeld", de: "% richtige Paare, im Mittel"}
how_many: {en: how many, nl: aantal, de: Anzahl}
curve_dead: {en: "dead\_inputs", nl: "dode\_inputs", de: "tote\_Eingaben"}
curve_cut: {en: cuts, nl: knippen, de: Schnitte}
curve_noise: {en: noise, nl: ruis, de: Rauschen}
curve_now: {en: yours, nl: "jouw\_netwerk", de: "dein\_Netz"}

key_try: {en: try it, nl: probeer, de: los}
key_threshold: {en: threshold, nl: drempel, de: Schwelle}
do_try: {en: do what the sentence proposes, nl: doe wat de zin voorstelt, de: "tun, was der Satz vorschlägt"}
do_threshold: {en: lower or raise the threshold, nl: verlaag of verhoog de drempel, de: die Schwelle senken oder heben}
key_repair: {en: repair, nl: herstel, de: heilen}
do_kill: {en: kill a random input node, nl: schakel een willekeurige inputknoop uit, de: einen zufälligen Eingabeknoten ausschalten}
do_cut: {en: cut a random connection, nl: knip een willekeurige connectie door, de: eine zufällige Verbindung durchtrennen}
do_noise:
  en: "noise: flip a random input in every cue"
  nl: "ruis: zet een willekeurige input om in elke cue"
  de: "Rauschen: eine zufällige Eingabe in jedem Reiz kippen"
do_flip:
  en: "noise: flip the input on the cursor's row"
  nl: "ruis: zet de input op de rij van de cursor om"
  de: "Rauschen: die Eingabe in der Zeile des Cursors kippen"
do_pair: {en: show the next pair, nl: toon het volgende paar, de: das nächste Paar zeigen}
do_repair: {en: repair everything, nl: herstel alles, de: alles heilen}


# Events
input_died:
  en: "Input {first} is dead. It drops out of the sums, but out of the divisor too."
  nl: "Input {first} is dood. Hij valt weg uit de sommen, maar ook uit de deler."
  de: "Eingabe {first} ist tot. Sie fehlt in den Summen, aber auch im Teiler."
output_died:
  en: "Output {first} is dead. The other outputs do not notice."
  nl: "Output {first} is dood. De andere outputs merken daar niets van."
  de: "Ausgabe {first} ist tot. Die anderen Ausgaben merken davon nichts."
cut:
  en: "The connection from input {first} to output {last} is cut. That lowers a sum, but not the divisor."
  nl: "De connectie van input {first} naar output {last} is doorgeknipt. Dat verlaagt een som, maar niet de deler."
  de: "Die Verbindung von Eingabe {first} zu Ausgabe {last} ist durchtrennt. Das senkt eine Summe, aber nicht den Teiler."
flipped:
  en: "Noise flips input {first} in every cue. A missing input costs little; a stray one raises the divisor."
  nl: "Ruis zet input {first} om in elke cue. Een ontbrekende input kost weinig; een extra input verhoogt de deler."
  de: "Rauschen kippt Eingabe {first} in jedem Reiz. Eine fehlende Eingabe kostet wenig; eine zusätzliche erhöht den Teiler."
mended: {en: That spot is whole again., nl: Die plek is weer heel., de: Diese Stelle ist wieder heil.}
repaired:
  en: All damage is repaired, and the threshold is normal.
  nl: Alle schade is hersteld en de drempel is normaal.
  de: Alle Schäden sind geheilt, und die Schwelle ist normal.
lowered:
  en: "The threshold is {slack} lower. That forgives cuts, but lets false nodes in sooner: see the curves."
  nl: "De drempel is {slack} lager. Dat vangt een lesie op, maar laat eerder valse knopen door: zie de curves."
  de: "Die Schwelle ist um {slack} gesenkt. Das verzeiht Schnitte, lässt aber eher falsche Knoten durch: Siehe die Kurven."
strict:
  en: "The threshold is normal again: an output needs every active input."
  nl: "De drempel is weer normaal: een output heeft elke actieve input nodig."
  de: "Die Schwelle ist wieder normal: Eine Ausgabe braucht jede aktive Eingabe."
no_synapse:
  en: "This weight is 0, so there is nothing to cut. Move to a 1, to the input on the left or to the output on top."
  nl: "Dit gewicht is 0, dus er valt niets door te knippen. Ga naar een 1, naar de input links of naar de output bovenaan."
  de: "Dieses Gewicht ist 0, da gibt es nichts zu durchtrennen. Geh zu einer 1, zur Eingabe links oder zur Ausgabe oben."
none_left:
  en: There is nothing left for that kind of damage. Press r to repair the network.
  nl: Voor die soort schade is niets meer over. Druk op r om het netwerk te herstellen.
  de: Für diese Art Schaden ist nichts mehr übrig. Mit r heilst du das Netz.

# Outcomes
whole:
  en: "Pair {pair} comes back exactly."
  nl: "Paar {pair} komt precies terug."
  de: "Paar {pair} kommt genau zurück."
silent:
  en: "Output {node} stays silent: its sum is {sum}, and it needs {needed}."
  nl: "Output {node} blijft niet-actief: zijn som is {sum} en hij heeft {needed} nodig."
  de: "Ausgabe {node} bleibt still: Ihre Summe ist {sum}, nötig sind {needed}."
dead_output:
  en: "This pair needs output {node}, and no threshold wakes a dead node."
  nl: "Dit paar heeft output {node} nodig, en een dode knoop vuurt bij geen enkele drempel."
  de: "Dieses Paar braucht Ausgabe {node}, und ein toter Knoten feuert bei keiner Schwelle."
false_node:
  en: "Output {node} fires falsely: it needs a sum of just {needed}, and gets that from other pairs' connections."
  nl: "Output {node} vuurt ten onrechte: een som van {needed} is al genoeg, en die komt van andere paren."
  de: "Ausgabe {node} feuert fälschlich: Schon die Summe {needed} reicht, und die kommt von anderen Paaren."
welcome:
  en: "This network knows three pairs. Which hurts it more: losing a whole input node, or one connection? Guess first. Then press enter to kill a random input, or click a node or a connection yourself."
  nl: "Dit netwerk kent drie paren. Wat is erger: een hele inputknoop verliezen, of één connectie? Raad eerst. Druk dan op enter om een willekeurige input uit te schakelen, of klik zelf op een knoop of connectie."
  de: "Dieses Netz kennt drei Paare. Was schadet mehr: einen Eingabeknoten zu verlieren oder eine Verbindung? Rate zuerst. Enter schaltet dann eine zufällige Eingabe aus; per Klick wählst du selbst."
try_threshold: {en: Now lower the threshold., nl: Verlaag nu de drempel., de: Senke jetzt die Schwelle.}
try_kill: {en: Now kill an input., nl: Schakel nu een input uit., de: Schalte jetzt eine Eingabe aus.}
try_cut: {en: Now cut just one connection., nl: Knip nu één connectie door., de: Durchtrenne jetzt eine Verbindung.}
try_noise: {en: Now add noise with o., nl: Voeg nu ruis toe met o., de: Störe jetzt mit o die Reize.}
try_repair: {en: Press r to repair the network., nl: Herstel het netwerk met r., de: Mit r heilst du das Netz.}
try_others:
  en: "Not every pair does: press g to see why."
  nl: "Niet elk paar lukt: druk op g om te zien waarom."
  de: "Aber nicht jedes Paar: g zeigt, warum."

