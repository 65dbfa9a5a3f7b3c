# docs/lessons.md describes this format. tests/tui/course/test_lesson_claims.py checks each claim.
format: 1
title: {en: When memory fails, nl: Geheugenfouten, de: Gedächtnisfehler}
about:
  en: Fool the network, damage it and overfill it. Then find out how the same network can store far more. It takes about ten minutes.
  nl: Houd het netwerk voor de gek, beschadig het en stop het te vol. Ontdek dan hoe hetzelfde netwerk veel meer kan opslaan. Het duurt zo'n tien minuten.
  de: Täusche das Netz, beschädige es und überfülle es. Finde dann heraus, wie dasselbe Netz viel mehr speichern kann. Das dauert etwa zehn Minuten.
sketch: damage

shared:
  - &features
    hat: {en: hat, nl: hoed, de: Hut}
    curls: {en: curls, nl: krullen, de: Locken}
    glasses: {en: glasses, nl: bril, de: Brille}
    earring: {en: earrings, nl: oorbellen, de: Ohrringe}
    beard: {en: beard, nl: baard, de: Bart}
  - &names {ada: Ada, bo: Bo, cy: Cy}
  - &ada [[curls, glasses, earring], ada]
  - &bo [[hat, glasses, beard], bo]
  - &cy [[hat, curls, beard], cy]
  - &beach [[hat, earring], ada]

steps:
  false_memory:
    title: {en: A false memory, nl: Een valse herinnering, de: Eine falsche Erinnerung}
    say:
      en: The network has met Ada, Bo and Cy. Then it met Ada again at the beach, with her curls under a hat and no glasses.
      nl: Het netwerk heeft Ada, Bo en Cy ontmoet. Daarna zag het Ada nog eens op het strand, met haar krullen onder een hoed en zonder bril.
      de: Das Netz hat Ada, Bo und Cy kennengelernt. Dann traf es Ada am Strand wieder, ohne Brille und mit den Locken unter einem Hut.
    show: {kind: recall, inputs: *features, outputs: *names, pairs: [*ada, *bo, *cy, *beach], list_pairs: yes, cue: [hat, glasses, beard], unseen: yes}
    do:
      en: Build a face that it has never seen, but that still gets a name.
      nl: Maak een gezicht dat het nooit heeft gezien, maar dat toch een naam krijgt.
      de: Baue ein Gesicht, das es nie gesehen hat und das trotzdem einen Namen bekommt.
    hint:
      en: Look down Ada's column. Mix features from her two looks, and leave out the beard.
      nl: Kijk in Ada's kolom. Meng kenmerken van haar twee gezichten, en laat de baard weg.
      de: Sieh dir Adas Spalte an. Mische Merkmale aus ihren beiden Gesichtern, und lass den Bart weg.
    done:
      en: "It is quite sure that this is {output}. Yet it never saw these features together on anyone."
      nl: "Het weet zeker dat dit {output} is. Toch heeft het deze kenmerken nooit bij iemand samen gezien."
      de: "Es ist sich ganz sicher, dass das {output} ist. Dabei hat es diese Merkmale nie an jemandem zusammen gesehen."

  blame:
    title: {en: "Who is to blame?", nl: "Wie heeft het gedaan?", de: "Wer ist schuld?"}
    say:
      en: "This stranger is also taken for {first_output}."
      nl: "Ook deze vreemde wordt voor {first_output} aangezien."
      de: "Auch diese Fremde wird für {first_output} gehalten."
    show: {kind: recall, inputs: *features, outputs: *names, pairs: [*ada, *bo, *cy, *beach], list_pairs: yes, cue: [hat, curls, glasses], uncovered: yes}
    do:
      en: Which learned pairs set the weights that make her name fire?
      nl: Welke paren hebben de gewichten aangezet die haar naam laten vuren?
      de: Welche Paare haben die Gewichte gesetzt, die ihren Namen feuern lassen?
    answer: first_pairs
    choose:
      - say: {en: Pair 1 alone., nl: Alleen paar 1., de: Nur Paar 1.}
        is: 1
        why:
          en: Pair 1 accounts for the curls and the glasses. What joined the hat to Ada?
          nl: Paar 1 verklaart de krullen en de bril. Maar wat verbond de hoed met Ada?
          de: Paar 1 erklärt die Locken und die Brille. Aber was hat den Hut mit Ada verbunden?
      - say: {en: Pairs 1 and 4., nl: Paar 1 en 4., de: Paar 1 und 4.}
        is: 1, 4
      - say: {en: Pairs 2 and 3., nl: Paar 2 en 3., de: Paar 2 und 3.}
        is: 2, 3
        why:
          en: Bo and Cy do wear hats, but their pairs set weights only in their own columns.
          nl: Bo en Cy dragen wel een hoed, maar hun paren zetten alleen gewichten aan in hun eigen kolom.
          de: Bo und Cy tragen zwar Hüte, aber ihre Paare setzen nur Gewichte in ihren eigenen Spalten.
    done:
      en: A weight does not know which pair switched it on. So weights from different pairs can add up to a memory that never was. This is called “crosstalk”.
      nl: Een gewicht weet niet welk paar het heeft aangezet. Gewichten van verschillende paren kunnen dus samen een valse herinnering vormen. Dat heet ‘overspraak’.
      de: Ein Gewicht weiß nicht, welches Paar es eingeschaltet hat. So können Gewichte verschiedener Paare eine falsche Erinnerung ergeben. Das heißt „Übersprechen“.

  dead_inputs:
    title: {en: Cells die, nl: Cellen gaan dood, de: Zellen sterben}
    say:
      en: Forget the beach, and let's do some damage. A dead input never becomes active, whatever face is shown.
      nl: Vergeet het strand, we gaan iets kapotmaken. Een dode input blijft niet-actief, welk gezicht je ook laat zien.
      de: Vergiss den Strand, jetzt machen wir etwas kaputt. Eine tote Eingabe wird nie aktiv, egal welches Gesicht man zeigt.
    show: {kind: lesion, inputs: *features, outputs: *names, pairs: [*ada, *bo, *cy], recall: *ada, goal: survive, dead: 2}
    do:
      en: Kill two of Ada's three inputs, so that still only her name fires. Go left to the inputs, and press space.
      nl: Schakel twee van Ada's drie inputs uit, zodat nog steeds alleen haar naam vuurt. Ga links naar de inputs en druk op spatie.
      de: Lass zwei von Adas drei Eingaben sterben, sodass weiter nur ihr Name feuert. Geh nach links zu den Eingaben und drücke die Leertaste.
    hint:
      en: Spare the one feature that nobody else has. Space also brings a dead input back.
      nl: Spaar het ene kenmerk dat niemand anders heeft. Met spatie komt een dode input ook weer terug.
      de: Verschone das eine Merkmal, das sonst niemand hat. Die Leertaste belebt eine tote Eingabe auch wieder.
    done:
      en: "Most of her inputs are gone, and nothing is lost. To the network this is just a smaller cue, so the threshold drops to {threshold} as well."
      nl: "De meeste van haar inputs zijn weg, en er is niets verloren. Voor het netwerk is dit gewoon een kleinere cue, dus de drempel zakt mee naar {threshold}."
      de: "Die meisten ihrer Eingaben sind weg, und nichts ist verloren. Für das Netz ist das nur ein kleinerer Reiz, also sinkt auch die Schwelle auf {threshold}."

  cut:
    title: {en: One snip, nl: Eén knipje, de: Ein Schnitt}
    say:
      en: The inputs are alive again. Such damage is called a *lesion*, and the network seems to shrug it off. But it has a weak spot.
      nl: De inputs leven weer. Zulke schade heet een *lesie*, en het netwerk lijkt er weinig last van te hebben. Maar het heeft een zwakke plek.
      de: Die Eingaben leben wieder. So ein Schaden heißt *Läsion*, und das Netz scheint ihn gut wegzustecken. Aber es hat eine Schwachstelle.
    show: {kind: lesion, inputs: *features, outputs: *names, pairs: [*ada, *bo, *cy], recall: *ada, goal: silence}
    do:
      en: Make it forget Ada by cutting just one connection, with space.
      nl: Laat het Ada vergeten door met spatie één connectie door te knippen.
      de: Lass es Ada vergessen, indem du mit der Leertaste eine einzige Verbindung durchtrennst.
    hint:
      en: Cut any connection that carries a signal down to Ada.
      nl: Knip een connectie door die een signaal naar Ada doorgeeft.
      de: Durchtrenne eine Verbindung, die ein Signal zu Ada leitet.
    done:
      en: "One cut does what two dead inputs could not. The input is still active, so the threshold stays at {threshold}, but Ada's sum is only {sum}."
      nl: "Eén knip doet wat twee dode inputs niet konden. De input is nog actief, dus de drempel blijft {threshold}, maar Ada's som is nog maar {sum}."
      de: "Ein Schnitt schafft, was zwei tote Eingaben nicht konnten. Die Eingabe ist noch aktiv, also bleibt die Schwelle bei {threshold}, aber Adas Summe ist nur {sum}."

  mend:
    title: {en: Mend it, nl: Repareer het, de: Repariere es}
    say:
      en: A cut connection does not grow back. But Ada still has the highest sum of the three.
      nl: Een doorgeknipte connectie groeit niet meer aan. Maar Ada heeft nog steeds de hoogste som van de drie.
      de: Eine durchtrennte Verbindung wächst nicht nach. Aber Ada hat immer noch die höchste Summe der drei.
    show: {kind: lesion, inputs: *features, outputs: *names, pairs: [*ada, *bo, *cy], recall: *ada, goal: mend, cut: [[curls, ada]]}
    do:
      en: Bring back Ada, and only Ada. The keys - and + move the threshold.
      nl: Haal Ada terug, en alleen Ada. Met - en + verschuif je de drempel.
      de: Hol Ada zurück, und nur Ada. Mit - und + verschiebst du die Schwelle.
    done:
      en: "She is back. With the threshold at {threshold}, a name may miss one signal and still fire."
      nl: "Ze is terug. Met de drempel op {threshold} mag een naam één signaal missen en toch vuren."
      de: "Sie ist wieder da. Mit der Schwelle bei {threshold} darf einem Namen ein Signal fehlen, und er feuert trotzdem."

  price:
    title: {en: The price, nl: De prijs, de: Der Preis}
    say:
      en: "So why not keep the threshold low? We leave it at {first_threshold}, and Bo walks in."
      nl: "Waarom houden we de drempel dan niet laag? We laten hem op {first_threshold}, en Bo komt binnen."
      de: "Warum lässt man die Schwelle dann nicht niedrig? Sie bleibt jetzt bei {first_threshold}, und Bo kommt herein."
    show: {kind: recall, inputs: *features, outputs: *names, pairs: [*ada, *bo, *cy], cue: [hat, glasses, beard], lowered_by: 1}
    do: {en: "Which names fire?", nl: "Welke namen vuren?", de: "Welche Namen feuern?"}
    answer: first_output
    choose:
      - say: {en: Only Bo., nl: Alleen Bo., de: Nur Bo.}
        is: Bo
        why:
          en: Bo does fire. Now count the signals that reach Cy.
          nl: Bo vuurt inderdaad. Tel nu eens de signalen die Cy bereiken.
          de: Bo feuert tatsächlich. Zähle jetzt die Signale, die Cy erreichen.
      - {say: {en: Bo and Cy., nl: Bo en Cy., de: Bo und Cy.}, is: "Bo, Cy"}
      - say: {en: All three., nl: Alle drie., de: Alle drei.}
        is: Ada, Bo, Cy
        why:
          en: "Only the glasses reach Ada, and {sum_ada} is less than {first_threshold}."
          nl: "Alleen de bril bereikt Ada, en {sum_ada} is minder dan {first_threshold}."
          de: "Nur die Brille erreicht Ada, und {sum_ada} ist weniger als {first_threshold}."
    done:
      en: Cy's hat and beard are now enough. A lower threshold forgives damage, but it lets in lookalikes.
      nl: Cy's hoed en baard zijn nu al genoeg. Een lagere drempel vangt een lesie op, maar laat dubbelgangers door.
      de: Cys Hut und Bart reichen jetzt schon. Eine niedrigere Schwelle verzeiht Schäden, lässt aber Doppelgänger durch.

  crowd:
    title: {en: Fill it up, nl: Stop het vol, de: Mach es voll}
    say:
      en: "Back to the letters, where each pixel is a node. Every new letter switches more weights on, and none ever goes off.\nStored: *{stored}*"
      nl: "Terug naar de letters, waar elke pixel een knoop is. Elke nieuwe letter zet meer gewichten aan, en er gaat er nooit een uit.\nOpgeslagen: *{stored}*"
      de: "Zurück zu den Buchstaben: Jedes Pixel ist ein Knoten. Jeder Buchstabe schaltet mehr Gewichte ein, und keines geht je wieder aus.\nGespeichert: *{stored}*"
    show: {kind: crowd, stored: A, more: KSTeO4mBxRHNWMEg8}
    do:
      en: "Press a to add letters, until the {letter} no longer comes back clean."
      nl: "Voeg met a letters toe, tot de {letter} niet meer gaaf terugkomt."
      de: "Füge mit a Buchstaben hinzu, bis das {letter} nicht mehr sauber zurückkommt."
    done:
      en: "With {count} letters, there are {false} false pixels. This is crosstalk again: other letters have switched on all the weights that those pixels need."
      nl: "Bij {count} letters zijn er {false} valse pixels. Weer overspraak: andere letters hebben alle gewichten aangezet die deze pixels nodig hebben."
      de: "Bei {count} Buchstaben gibt es {false} falsche Pixel. Wieder Übersprechen: Andere Buchstaben haben alle Gewichte eingeschaltet, die diese Pixel brauchen."

  all_letters:
    title: {en: The whole alphabet, nl: Het hele alfabet, de: Das ganze Alphabet}
    say:
      en: "Now it stores all {letters} letters and signs. To make it easy, each cue is a whole letter."
      nl: "Nu slaat het alle {letters} letters en tekens op. Om het makkelijk te maken is elke cue een hele letter."
      de: "Jetzt speichert es alle {letters} Buchstaben und Zeichen. Damit es leicht wird, ist jeder Reiz ein ganzer Buchstabe."
    show: {kind: alphabet}
    do:
      en: How many come back without a false pixel?
      nl: Hoeveel komen er terug zonder valse pixel?
      de: Wie viele kommen ohne falsches Pixel zurück?
    answer: exact
    choose:
      - say: "82"
        is: 82
        why:
          en: No pixel goes missing, but false ones join in. Look how many weights are on.
          nl: Er gaat geen pixel verloren, maar er komen valse bij. Kijk hoeveel gewichten aan staan.
          de: Kein Pixel geht verloren, aber falsche kommen hinzu. Sieh, wie viele Gewichte an sind.
      - say: "41"
        is: 41
        why:
          en: It is worse than that. A handful of letters was enough to spoil half an A.
          nl: Het is nog erger. Een handvol letters was al genoeg om een halve A te bederven.
          de: Es ist noch schlimmer. Eine Handvoll Buchstaben hat schon das halbe A verdorben.
      - {say: "9", is: 9}
    done:
      en: "Only {exact}. A letter has about {active} active pixels and joins each to each, which takes some {crossings} weights. And most letters use much the same pixels."
      nl: "Slechts {exact}. Een letter verbindt zo'n {active} actieve pixels allemaal met elkaar, en dat kost ongeveer {crossings} gewichten. Bovendien gebruiken letters grotendeels dezelfde pixels."
      de: "Nur {exact}. Ein Buchstabe verbindet etwa {active} aktive Pixel, jedes mit jedem, und das kostet rund {crossings} Gewichte. Zudem nutzen Buchstaben großteils dieselben Pixel."

  sparse:
    title: {en: Less is more, nl: Minder is meer, de: Weniger ist mehr}
    say:
      en: "A letter's pattern need not look like the letter. Give each one *{active}* of the {nodes} nodes, picked at random. It then uses {active} × {active} = *{crossings}* weights."
      nl: "Het patroon van een letter hoeft niet op de letter te lijken. Geef elke letter *{active}* willekeurige knopen van de {nodes}. Dat kost {active} × {active} = *{crossings}* gewichten per letter."
      de: "Das Muster eines Buchstabens muss ihm nicht ähneln. Gib jedem *{active}* zufällig gewählte der {nodes} Knoten. Das kostet je Buchstabe {active} × {active} = *{crossings}* Gewichte."
    show: {kind: alphabet, active: [35, 30, 25, 20, 17, 14, 11, 8]}
    do:
      en: Press the minus key to use fewer and fewer active nodes, and watch the weights.
      nl: Verlaag met de mintoets het aantal actieve knopen, en let op de gewichten.
      de: Senke mit der Minustaste die Zahl der aktiven Knoten und achte auf die Gewichte.
    done:
      en: "All {exact} come back, from the very same network! Patterns with so few active nodes are called “sparse”."
      nl: "Alle {exact} komen terug, uit precies hetzelfde netwerk! Patronen met zo weinig actieve knopen heten ‘ijl’ (in het Engels: sparse)."
      de: "Alle {exact} kommen zurück, aus genau demselben Netz! Muster mit so wenigen aktiven Knoten heißen „spärlich“."

  why_sparse:
    title: {en: "But why?", nl: "Maar waarom?", de: "Aber warum?"}
    say:
      en: "A node that should stay silent fires only if each active input happens to have a weight of 1 to it, left there by some other letter."
      nl: "Een knoop die niet-actief hoort te blijven, vuurt alleen als andere letters toevallig zijn gewichten met álle actieve inputs hebben aangezet."
      de: "Ein Knoten, der still bleiben soll, feuert nur, wenn andere Buchstaben zufällig seine Gewichte zu allen aktiven Eingaben eingeschaltet haben."
    show: {kind: alphabet, active: 8, uncovered: yes}
    do:
      en: Why do sparse patterns store better?
      nl: Waarom zijn ijle patronen beter op te slaan?
      de: Warum lassen sich spärliche Muster besser speichern?
    choose:
      - say: {en: Their weights are stronger., nl: Hun gewichten zijn sterker., de: Ihre Gewichte sind stärker.}
        why:
          en: A weight is still just 0 or 1. Look at how many of them are on.
          nl: Een gewicht is nog steeds 0 of 1. Kijk eens hoeveel er aan staan.
          de: Ein Gewicht ist immer noch 0 oder 1. Sieh dir an, wie viele davon an sind.
      - say: {en: "Each sets few weights, so most weights stay off.", nl: "Elk zet weinig gewichten aan, dus de meeste blijven uit.", de: "Jedes setzt wenige Gewichte, also bleiben die meisten aus."}
        right: yes
      - say: {en: Each letter gets nodes of its own., nl: Elke letter krijgt eigen knopen., de: Jeder Buchstabe bekommt eigene Knoten.}
        why:
          en: "{letters} letters with {active} nodes each have to share the {nodes} nodes."
          nl: "{letters} letters met elk {active} knopen moeten de {nodes} knopen wel delen."
          de: "{letters} Buchstaben mit je {active} Knoten müssen sich die {nodes} Knoten teilen."
    done:
      en: "Exactly. With only {percent_on}% of the weights on, a false node nearly always lacks one that it needs, and stays silent. The 0s keep memories apart."
      nl: "Precies. Als maar {percent_on}% van de gewichten aan staat, mist een valse knoop er bijna altijd een en blijft hij stil. De nullen houden herinneringen uit elkaar."
      de: "Genau. Sind nur {percent_on} % der Gewichte an, fehlt einem falschen Knoten fast immer eines, und er bleibt still. Die Nullen halten Erinnerungen auseinander."
