# Why a Willshaw network cannot do XOR, and what would mend it. docs/science.md has the argument.
# The three parts stand before exercise 1.2, between 1.2 and 1.3, and after 1.3.
format: 1
title: XOR
about:
  en: "Beer or wine, but not both. A rule that simple is a hard nut for this network. Try to crack it, and find out what it takes."
  nl: "Bier of wijn, maar niet allebei. Zo'n simpele regel is voor dit netwerk een harde noot. Probeer die te kraken en ontdek wat daarvoor nodig is."
  de: "Bier oder Wein, aber nicht beides. Eine so einfache Regel ist für dieses Netz eine harte Nuss. Versuche sie zu knacken und finde heraus, was es dazu braucht."
sketch: layers

shared:
  - &ingredients
    - {en: barley, nl: gerst, de: Gerste}
    - {en: grapes, nl: druiven, de: Trauben}
    - {en: alcohol, nl: alcohol, de: Alkohol}
    - {en: water, nl: water, de: Wasser}
  - &happy {en: happy, nl: blij, de: froh}
  - &glum {en: glum, nl: sip, de: mies}
  - &beer {en: beer, nl: bier, de: Bier}
  - &wine {en: wine, nl: wijn, de: Wein}
  - &both {en: both, nl: allebei, de: beides}
  - &neither {en: neither, nl: geen, de: keins}
  - &evenings
    inputs: *ingredients
    outputs: [*happy, *glum]
    cases:
      beer: {name: *beer, cue: 1010, wanted: 10}
      wine: {name: *wine, cue: 0110, wanted: 10}
      both: {name: *both, cue: 1110, wanted: 01}
      neither: {name: *neither, cue: 0001, wanted: 01}
  - &happy_evenings
    inputs: *ingredients
    outputs: [*happy]
    cases:
      beer: {name: *beer, cue: 1010, wanted: 1}
      wine: {name: *wine, cue: 0110, wanted: 1}
      both: {name: *both, cue: 1110, wanted: 0}
      neither: {name: *neither, cue: 0001, wanted: 0}
  - &textbook
    inputs: [*beer, *wine]
    outputs: [*happy]
    cases:
      beer: {name: *beer, cue: 10, wanted: 1}
      wine: {name: *wine, cue: 01, wanted: 1}
      both: {name: *both, cue: 11, wanted: 0}
      neither: {name: *neither, cue: 00, wanted: 0}
  - &own {own: [1.2.A, 1.2.B], example: [11010, 10110]}
  - &mended [[-1, -1, 2, 0], [1, 1, -1, 1]]

steps:
  evenings:
    title: {en: "Beer or wine?", nl: "Bier of wijn?", de: "Bier oder Wein?"}
    say:
      en: "An evening with beer makes Sam happy, and so does one with wine. Both together bring a headache, and neither means a dull night on water."
      nl: "Van een avond met bier wordt Sam blij, en van een avond met wijn ook. Allebei geeft hoofdpijn, en geen van beide betekent een saaie avond met water."
      de: "Ein Abend mit Bier macht Sam froh, einer mit Wein auch. Beides zusammen gibt Kopfweh, und keins von beiden heißt: ein öder Abend mit Wasser."
    show: {kind: truth_table, task: *evenings, tour: yes}
    do:
      en: "Press enter to see what is in Sam's glass on each of the four evenings."
      nl: "Druk op enter om te zien wat er op elk van de vier avonden in Sams glas zit."
      de: "Drücke Enter, um zu sehen, was an jedem der vier Abende in Sams Glas ist."
    done:
      en: "Four inputs, two moods. The network has no weights yet, so it predicts nothing. You are going to wire it."
      nl: "Vier inputs, twee stemmingen. Het netwerk heeft nog geen gewichten en voorspelt dus niets. Jij gaat het bedraden."
      de: "Vier Eingaben, zwei Stimmungen. Das Netz hat noch keine Gewichte und sagt daher nichts vorher. Du wirst es verdrahten."

  wire:
    title: {en: "Three easy evenings", nl: "Drie makkelijke avonden", de: "Drei leichte Abende"}
    say:
      en: "Forget about learning: you may set any weight that you like. A mood fires only if it has a 1 in every lit row."
      nl: "Vergeet het leren even: je mag elk gewicht zelf kiezen. Een stemming vuurt alleen als ze in elke verlichte rij een 1 heeft."
      de: "Vergiss kurz das Lernen: Du darfst jedes Gewicht selbst setzen. Eine Stimmung feuert nur, wenn sie in jeder hellen Zeile eine 1 hat."
    show: {kind: truth_table, task: *evenings, only: &easy [beer, wine, neither], goal: *easy}
    do:
      en: "Get three ticks. The arrows move, and space flips a weight."
      nl: "Haal drie vinkjes. Beweeg met de pijltjes en zet een gewicht om met spatie."
      de: "Hol dir drei Haken. Wähle mit den Pfeilen, die Leertaste kippt ein Gewicht."
    hint:
      en: "Beer lights barley and alcohol, so join both to happy. Then press n for the next evening."
      nl: "Bij bier lichten gerst en alcohol op, dus verbind die twee met blij. Druk dan op n voor de volgende avond."
      de: "Bei Bier leuchten Gerste und Alkohol, also verbinde beide mit „froh“. Drücke dann n für den nächsten Abend."
    done:
      en: "Three out of three. There is just one evening to go."
      nl: "Drie van de drie. Nog maar één avond te gaan."
      de: "Drei von drei. Jetzt fehlt nur noch ein Abend."

  both:
    title: {en: "The fourth evening", nl: "De vierde avond", de: "Der vierte Abend"}
    say:
      en: "Tonight Sam has beer and wine, so three rows are lit."
      nl: "Vanavond drinkt Sam bier én wijn, dus er lichten drie rijen op."
      de: "Heute trinkt Sam Bier und Wein, also leuchten drei Zeilen."
    show: {kind: truth_table, task: *evenings, learned: *easy, at: both}
    do: {en: "What will your network predict?", nl: "Wat gaat je netwerk voorspellen?", de: "Was wird dein Netz vorhersagen?"}
    answer: output_both
    choose:
      - say: {en: "Glum, as it should", nl: "Sip, zoals het hoort", de: "Mies, wie es sein soll"}
        is: "01"
        why:
          en: "That is what Sam will feel. But look at the lit rows: do they have a 1 for glum?"
          nl: "Zo zal Sam zich voelen. Maar kijk naar de verlichte rijen: hebben die een 1 bij sip?"
          de: "So wird Sam sich fühlen. Aber sieh dir die hellen Zeilen an: Haben sie eine 1 bei „mies“?"
      - say: {en: "Happy", nl: "Blij", de: "Froh"}
        is: "10"
      - say: {en: "Nothing, since this input is new", nl: "Niets, want deze input is nieuw", de: "Nichts, denn diese Eingabe ist neu"}
        is: "00"
        why:
          en: "The network cannot tell that an input is new. It only adds up the lit rows."
          nl: "Het netwerk weet niet dat een input nieuw is. Het telt alleen de verlichte rijen op."
          de: "Das Netz weiß nicht, dass eine Eingabe neu ist. Es addiert nur die hellen Zeilen."
    done:
      en: "Happy gets {sum_both} out of {sum_both} and fires. The network sends Sam straight into a headache."
      nl: "Blij krijgt {sum_both} van de {sum_both} en vuurt. Het netwerk bezorgt Sam hoofdpijn."
      de: "„Froh“ bekommt {sum_both} von {sum_both} und feuert. Das Netz beschert Sam Kopfweh."

  beat:
    title: {en: "Can you beat it?", nl: "Krijg jij het voor elkaar?", de: "Schaffst du es?"}
    say:
      en: "Any weight may be 0 or 1. After each change, the table tests all evenings."
      nl: "Elk gewicht mag 0 of 1 zijn. De tabel test na elke wijziging alle vier de avonden."
      de: "Jedes Gewicht darf 0 oder 1 sein. Die Tabelle prüft nach jeder Änderung alle vier Abende."
    show:
      kind: truth_table
      task: *evenings
      learned: *easy
      at: both
      goal: both
      solution: [[1, 1, 0, 0], [1, 1, 1, 1]]
    do:
      en: "Make “both” give glum alone, and keep as many ticks as you can."
      nl: "Laat ‘allebei’ alleen sip geven, en houd zoveel mogelijk vinkjes."
      de: "Lass „beides“ nur „mies“ ergeben, und behalte möglichst viele Haken."
    hint:
      en: "Glum needs a 1 in all three lit rows, and happy needs a 0 in one of them."
      nl: "Sip heeft in alle drie de verlichte rijen een 1 nodig, en blij in één ervan een 0."
      de: "„Mies“ braucht in allen drei hellen Zeilen eine 1, und „froh“ in einer davon eine 0."
    done:
      en: "“Both” is right, but now beer and wine are wrong. Try for all four as long as you like, and press enter when you have had enough."
      nl: "‘Allebei’ klopt, maar nu zijn bier en wijn fout. Probeer gerust alle vier goed te krijgen, en druk op enter als je er genoeg van hebt."
      de: "„Beides“ stimmt, aber jetzt sind Bier und Wein falsch. Versuche ruhig, alle vier zu schaffen, und drücke Enter, wenn du genug hast."

  name:
    title: {en: "This is called XOR", nl: "Dit heet XOR", de: "Das nennt man XOR"}
    say:
      en: "*XOR*, or “exclusive or”, means one or the other but not both. Call beer A, wine B, and the moods C and D. A and B together are the *disjunction*, and what is in neither is the *negation*."
      nl: "*XOR*, ‘exclusieve of’, betekent het een of het ander, maar niet allebei. Noem bier A, wijn B en de stemmingen C en D. A en B samen vormen de *disjunctie*, en wat in geen van beide zit is de *negatie*."
      de: "*XOR*, das „exklusive Oder“, heißt: das eine oder das andere, nicht beides. Nenne Bier A, Wein B und die Stimmungen C und D. A und B zusammen sind die *Disjunktion*, und was in keinem steckt, die *Negation*."
    show:
      kind: truth_table
      task:
        inputs: *ingredients
        outputs: [C, D]
        cases:
          a: {name: A, cue: 1010, wanted: 10}
          b: {name: B, cue: 0110, wanted: 10}
          disjunction: {name: {en: disjunction, nl: disjunctie, de: Disjunktion}, cue: 1110, wanted: 01}
          negation: {name: {en: negation, nl: negatie, de: Negation}, cue: 0001, wanted: 01}
      learned: [a, b, negation]
      at: disjunction
    do:
      en: "Were these just unlucky patterns? Press enter to try your own."
      nl: "Lag het gewoon aan deze patronen? Druk op enter en probeer eigen patronen."
      de: "Lag es nur an den Mustern? Drücke Enter und probiere eigene."
    then: 1.2

  proof_a:
    title: {en: "A proof, step 1 of 3", nl: "Een bewijs, stap 1 van 3", de: "Ein Beweis, Schritt 1 von 3"}
    say:
      en: "Learning did not find weights for XOR, but might there be some? Let us set only the weights that we cannot do without. Each row is marked with the inputs that use it."
      nl: "Het leren vond geen gewichten voor XOR, maar bestaan ze misschien toch? We zetten alleen de gewichten die onmisbaar zijn. Bij elke rij staat welke inputs haar gebruiken."
      de: "Das Lernen fand keine Gewichte für XOR, aber gibt es vielleicht welche? Setzen wir nur die Gewichte, ohne die es nicht geht. An jeder Zeile steht, welche Eingaben sie nutzen."
    show: {kind: truth_table, task: *own, only: a, goal: a}
    do:
      en: "C and D are one node each here. Make A give C, with as few weights as you can."
      nl: "C en D zijn hier elk één knoop. Laat A output C geven, met zo weinig mogelijk gewichten."
      de: "C und D sind hier je ein Knoten. Lass A die Ausgabe C liefern, mit möglichst wenigen Gewichten."
    done:
      en: "There was no choice: C needs a 1 in every row of A (rows {rows_a}). Leave one out, and C falls silent."
      nl: "Je had geen keus: C heeft een 1 nodig in elke rij van A (rij {rows_a}). Laat er één weg en C zwijgt."
      de: "Du hattest keine Wahl: C braucht eine 1 in jeder Zeile von A (Zeilen {rows_a}). Fehlt eine, bleibt C stumm."

  proof_b:
    title: {en: "A proof, step 2 of 3", nl: "Een bewijs, stap 2 van 3", de: "Ein Beweis, Schritt 2 von 3"}
    say:
      en: "The weights for A have to stay. B must give C as well."
      nl: "De gewichten voor A moeten blijven staan. Ook B moet C geven."
      de: "Die Gewichte für A müssen bleiben. Auch B muss C liefern."
    show: {kind: truth_table, task: *own, only: [a, b], learned: a, at: b, goal: [a, b]}
    do:
      en: "Add the weights that B cannot do without."
      nl: "Voeg de gewichten toe die B niet kan missen."
      de: "Ergänze die Gewichte, ohne die B nicht auskommt."
    done:
      en: "Again no choice: C needs a 1 in every row of B (rows {rows_b}). Any network that does XOR must have all of these weights."
      nl: "Weer geen keus: C heeft een 1 nodig in elke rij van B (rij {rows_b}). Elk netwerk dat XOR oplost, moet al deze gewichten hebben."
      de: "Wieder keine Wahl: C braucht eine 1 in jeder Zeile von B (Zeilen {rows_b}). Jedes Netz, das XOR kann, muss all diese Gewichte haben."

  proof_both:
    title: {en: "A proof, step 3 of 3", nl: "Een bewijs, stap 3 van 3", de: "Ein Beweis, Schritt 3 von 3"}
    say:
      en: "To keep C silent, the disjunction needs a lit row with a 0 for C."
      nl: "Om C te laten zwijgen, heeft de disjunctie een verlichte rij met een 0 bij C nodig."
      de: "Damit C stumm bleibt, braucht die Disjunktion eine helle Zeile mit einer 0 bei C."
    show: {kind: truth_table, task: *own, only: [a, b, disjunction], learned: [a, b], at: disjunction}
    do: {en: "Which row can have that 0?", nl: "In welke rij kan die 0 staan?", de: "In welcher Zeile kann diese 0 stehen?"}
    choose:
      - say: {en: "A row that only A or only B uses", nl: "Een rij die alleen A of alleen B gebruikt", de: "In einer Zeile, die nur A oder nur B nutzt"}
        why:
          en: "Then A or B would lose C, as steps 1 and 2 showed."
          nl: "Dan raakt A of B zijn C kwijt, zoals stap 1 en 2 lieten zien."
          de: "Dann verliert A oder B sein C, wie Schritt 1 und 2 gezeigt haben."
      - say: {en: "A row that neither of them uses", nl: "Een rij die geen van beide gebruikt", de: "In einer Zeile, die keins von beiden nutzt"}
        why:
          en: "That row is not lit, so it does not count."
          nl: "Die rij is niet verlicht en telt dus niet mee."
          de: "Diese Zeile leuchtet nicht, also zählt sie nicht."
      - say: {en: "There is no such row", nl: "Zo'n rij is er niet", de: "So eine Zeile gibt es nicht"}
        right: yes
    done:
      en: "The disjunction has no row of its own. Each of its rows ({rows_disjunction}) had to say yes to C, so C fires. You have proved that no weights of 0 and 1 will do."
      nl: "De disjunctie heeft geen eigen rij. Al haar rijen ({rows_disjunction}) moesten ja zeggen tegen C, dus C vuurt. Je hebt bewezen dat het met nullen en enen niet kan."
      de: "Die Disjunktion hat keine eigene Zeile. Jede ihrer Zeilen ({rows_disjunction}) musste Ja zu C sagen, also feuert C. Du hast bewiesen, dass es mit 0 und 1 nicht geht."

  always:
    title: {en: "No way out?", nl: "Geen uitweg?", de: "Kein Ausweg?"}
    say:
      en: "A friend wants to try again, with patterns of a thousand nodes."
      nl: "Een vriend wil het opnieuw proberen, met patronen van duizend knopen."
      de: "Ein Freund will es noch einmal versuchen, mit Mustern aus tausend Knoten."
    show:
      kind: truth_table
      task: *own
      only: [a, b, disjunction]
      learned: [a, b]
      at: disjunction
      uncovered: yes
    do: {en: "What do you tell him?", nl: "Wat zeg je tegen hem?", de: "Was sagst du ihm?"}
    choose:
      - say: {en: "It will fail in just the same way", nl: "Het gaat op precies dezelfde manier mis", de: "Es scheitert auf genau dieselbe Weise"}
        right: yes
      - say: {en: "It will work if A and B hardly overlap", nl: "Het lukt als A en B nauwelijks overlappen", de: "Es klappt, wenn A und B sich kaum überlappen"}
        why:
          en: "Overlap or not, each row of the disjunction is still a row of A or of B."
          nl: "Overlap of niet, elke rij van de disjunctie blijft een rij van A of van B."
          de: "Mit oder ohne Überlappung bleibt jede Zeile der Disjunktion eine Zeile von A oder B."
      - say: {en: "It will work, since there is more room", nl: "Het lukt, want er is meer ruimte", de: "Es klappt, weil mehr Platz ist"}
        why:
          en: "Would any of those new rows belong to the disjunction alone?"
          nl: "Zou een van die nieuwe rijen alleen van de disjunctie zijn?"
          de: "Würde eine der neuen Zeilen allein der Disjunktion gehören?"
    done:
      en: "With any patterns, if A and B give the same output, so does their disjunction. Could a second layer help?"
      nl: "Bij alle patronen geldt: geven A en B dezelfde output, dan hun disjunctie ook. Helpt een tweede laag?"
      de: "Für alle Muster gilt: Liefern A und B dieselbe Ausgabe, dann auch ihre Disjunktion. Hilft eine zweite Schicht?"
    then: 1.3

  shared_nodes:
    title: {en: "Two layers, step 1 of 3", nl: "Twee lagen, stap 1 van 3", de: "Zwei Schichten, Schritt 1 von 3"}
    say:
      en: "Why was that puzzle so stubborn? This is layer 1, cued with the disjunction."
      nl: "Waarom was die puzzel zo taai? Dit is laag 1, met de rijen van de disjunctie verlicht."
      de: "Warum war das Rätsel so zäh? Hier ist Schicht 1; die Zeilen der Disjunktion leuchten."
    show: {kind: two_layers, task: *own, middles: &overlapping [1100, 0110, 0000, 0001], at: disjunction}
    do: {en: "Which middle nodes will it recall?", nl: "Welke middenknopen haalt ze op?", de: "Welche Mittelknoten ruft sie ab?"}
    answer: middle_disjunction
    choose:
      - say: {en: "1110: all that A or B recalls", nl: "1110: alles wat A of B ophaalt", de: "1110: alles, was A oder B abruft"}
        is: "1110"
        why:
          en: "A node needs a 1 in every lit row. Node 1 has none in a row that only B uses."
          nl: "Een knoop heeft in elke verlichte rij een 1 nodig. Knoop 1 mist die in een rij van alleen B."
          de: "Ein Knoten braucht in jeder hellen Zeile eine 1. Knoten 1 fehlt sie in einer Zeile, die nur B nutzt."
      - say: {en: "0100: only what A and B share", nl: "0100: alleen wat A en B delen", de: "0100: nur was A und B gemeinsam haben"}
        is: "0100"
      - say: {en: "0000: nothing, since it was not taught", nl: "0000: niets, want ze heeft niets geleerd", de: "0000: nichts, denn sie hat nichts gelernt"}
        is: "0000"
        why:
          en: "A and B have filled its rows. Is there a column with a 1 in all of them?"
          nl: "A en B hebben haar rijen gevuld. Is er een kolom met in al die rijen een 1?"
          de: "A und B haben ihre Zeilen gefüllt. Gibt es eine Spalte mit einer 1 in allen?"
    done:
      en: "Only the shared node has a 1 in A's rows and in B's. The disjunction recalls just the middle nodes that A and B share."
      nl: "Alleen de gedeelde knoop heeft een 1 in de rijen van A én van B. De disjunctie haalt precies de middenknopen op die A en B delen."
      de: "Nur der gemeinsame Knoten hat eine 1 in den Zeilen von A und von B. Die Disjunktion ruft genau die Mittelknoten ab, die A und B gemeinsam haben."

  own_node:
    title: {en: "A node of its own?", nl: "Een eigen knoop?", de: "Ein eigener Knoten?"}
    say:
      en: "This is your attempt from exercise 1.3, or else an example. Can the disjunction be taught a node that A and B do not both recall?"
      nl: "Dit is je poging uit opgave 1.3, of anders een voorbeeld. Kun je de disjunctie een knoop leren die A en B niet allebei ophalen?"
      de: "Das ist dein Versuch aus Aufgabe 1.3, oder sonst ein Beispiel. Kann die Disjunktion einen Knoten lernen, den nicht A und B beide abrufen?"
    show:
      kind: two_layers
      task: *own
      own: [1.3.middle_A, 1.3.middle_B, 1.3.middle_disjunction, 1.3.middle_negation]
      middles: *overlapping
      at: disjunction
      change: disjunction
    do:
      en: "Go down to the disjunction and flip a node with space. Watch what A and B recall."
      nl: "Ga naar de disjunctie en zet een knoop om met spatie. Let op wat A en B ophalen."
      de: "Geh zur Disjunktion und kippe einen Knoten mit der Leertaste. Achte darauf, was A und B abrufen."
    done:
      en: "Whatever it learns goes into the rows of A and B too. They now recall {middle_a} and {middle_b}, and the disjunction again gets what they share: {middle_disjunction}."
      nl: "Alles wat ze leert, komt ook in de rijen van A en B. Die halen nu {middle_a} en {middle_b} op, en de disjunctie krijgt weer wat ze delen: {middle_disjunction}."
      de: "Was sie lernt, landet auch in den Zeilen von A und B. Die rufen jetzt {middle_a} und {middle_b} ab, und die Disjunktion bekommt wieder das Gemeinsame: {middle_disjunction}."

  smaller_cue:
    title: {en: "Two layers, step 2 of 3", nl: "Twee lagen, stap 2 van 3", de: "Zwei Schichten, Schritt 2 von 3"}
    say:
      en: "In the example, layer 2 gets the cue {middle_disjunction}: a part of A's {middle_a}. It has learned D for that part."
      nl: "In het voorbeeld krijgt laag 2 de cue {middle_disjunction}: een deel van de {middle_a} van A. Bij dat deel heeft ze D geleerd."
      de: "Im Beispiel bekommt Schicht 2 den Reiz {middle_disjunction}, einen Teil der {middle_a} von A. Dazu hat sie D gelernt."
    show: {kind: two_layers, task: *own, middles: *overlapping, at: disjunction, layer: 2}
    do: {en: "What comes out?", nl: "Wat komt eruit?", de: "Was kommt heraus?"}
    answer: output_disjunction
    choose:
      - say: {en: "Only D", nl: "Alleen D", de: "Nur D"}
        is: "01"
        why:
          en: "A uses the lit row too. What did A write in it?"
          nl: "A gebruikt de verlichte rij ook. Wat heeft A erin gezet?"
          de: "Auch A nutzt die helle Zeile. Was hat A hineingeschrieben?"
      - say: {en: "Only C", nl: "Alleen C", de: "Nur C"}
        is: "10"
        why:
          en: "The lit row has learned D as well."
          nl: "De verlichte rij heeft ook D geleerd."
          de: "Die helle Zeile hat auch D gelernt."
      - say: {en: "C and D together", nl: "C en D samen", de: "C und D zusammen"}
        is: "11"
    done:
      en: "This is pattern completion: a part of A's cue brings back all of C. What makes the network a good memory spoils XOR."
      nl: "Dit is patroonaanvulling: een deel van de cue van A haalt heel C op. Wat het netwerk tot een goed geheugen maakt, zit XOR dwars."
      de: "Das ist Mustervervollständigung: Ein Teil des Reizes von A ruft ganz C ab. Was das Netz zu einem guten Gedächtnis macht, verhindert XOR."

  silence:
    title: {en: "Two layers, step 3 of 3", nl: "Twee lagen, stap 3 van 3", de: "Zwei Schichten, Schritt 3 von 3"}
    say:
      en: "Any shared middle node keeps C on. That leaves one thing to try."
      nl: "Elke gedeelde middenknoop houdt C aan. Dan blijft er nog één ding over."
      de: "Jeder gemeinsame Mittelknoten hält C aktiv. Da bleibt nur noch eins."
    show:
      kind: two_layers
      task: *own
      middles: *overlapping
      at: disjunction
      layer: 2
      goal: [a, b, negation]
      silent: disjunction
      solution: [1100, 0010, 0000, 0001]
    do:
      en: "Change what is taught, so that the disjunction loses C and the other three stay right."
      nl: "Verander wat er geleerd wordt, zodat de disjunctie C kwijtraakt en de andere drie goed blijven."
      de: "Ändere, was gelernt wird, sodass die Disjunktion C verliert und die anderen drei richtig bleiben."
    hint:
      en: "Take the shared node away from A or from B."
      nl: "Haal de gedeelde knoop weg bij A of bij B."
      de: "Nimm A oder B den gemeinsamen Knoten weg."
    done:
      en: "C is gone, but so is D. The disjunction gives either all of C or nothing at all. So two layers work only if D contains C, or if you count silence as D."
      nl: "C is weg, maar D ook. De disjunctie geeft óf heel C, óf helemaal niets. Twee lagen werken dus alleen als D heel C bevat, of als stilte als D telt."
      de: "C ist weg, aber D auch. Die Disjunktion liefert entweder ganz C oder gar nichts. Zwei Schichten reichen also nur, wenn D ganz C enthält oder Stille als D zählt."

  stronger:
    title: {en: "Change the rules", nl: "Verander de regels", de: "Ändere die Regeln"}
    say:
      en: "Back to Sam, and to one layer. From now on a weight may be bigger than 1, and happy fires whenever its sum is 1 or more."
      nl: "Terug naar Sam, en naar één laag. Voortaan mag een gewicht groter zijn dan 1, en blij vuurt zodra de som 1 of meer is."
      de: "Zurück zu Sam und zu einer Schicht. Ab jetzt darf ein Gewicht größer als 1 sein, und „froh“ feuert, sobald die Summe mindestens 1 ist."
    show:
      kind: truth_table
      task: *happy_evenings
      threshold: 1
      highest: 2
      weights: &strong [[0, 0, 2, 0]]
      at: both
      uncovered: yes
    do:
      en: "Beer has a sum of {sum_beer}. Which weight for grapes would pull “both” under 1?"
      nl: "Bier heeft som {sum_beer}. Welk gewicht voor druiven brengt ‘allebei’ onder de 1?"
      de: "Bier hat die Summe {sum_beer}. Welches Gewicht für Trauben drückt „beides“ unter 1?"
    choose:
      - say: {en: "A weight of 0", nl: "Een gewicht van 0", de: "Ein Gewicht von 0"}
        why:
          en: "That adds nothing, but takes nothing away: the sum stays {sum_both}."
          nl: "Dat voegt niets toe, maar haalt ook niets weg: de som blijft {sum_both}."
          de: "Das fügt nichts hinzu, nimmt aber auch nichts weg: Die Summe bleibt {sum_both}."
      - say: {en: "A very big weight", nl: "Een heel groot gewicht", de: "Ein sehr großes Gewicht"}
        why:
          en: "That pushes the sum further up."
          nl: "Dat duwt de som alleen verder omhoog."
          de: "Das treibt die Summe nur weiter nach oben."
      - say: {en: "Only a weight below 0", nl: "Alleen een gewicht onder 0", de: "Nur ein Gewicht unter 0"}
        right: yes
    done:
      en: "The second drink has to count against happy, and no Willshaw weight can take anything away. Real neurons can: it is called inhibition."
      nl: "De tweede drank moet tégen blij tellen, en geen Willshaw-gewicht kan iets aftrekken. Echte neuronen kunnen dat wel: het heet inhibitie."
      de: "Das zweite Getränk muss gegen „froh“ zählen, und kein Willshaw-Gewicht kann etwas abziehen. Echte Neuronen können das: Man nennt es Hemmung."

  negative:
    title: {en: "Weights that say no", nl: "Gewichten die nee zeggen", de: "Gewichte, die Nein sagen"}
    say:
      en: "Now a weight can be anything from -2 to 2. One drink should leave happy at 1 or more, and two drinks should not."
      nl: "Nu mag een gewicht alles zijn van -2 tot 2. Met één drank moet blij op 1 of meer uitkomen, met twee dranken niet."
      de: "Jetzt darf ein Gewicht alles von -2 bis 2 sein. Mit einem Getränk soll „froh“ mindestens 1 erreichen, mit zweien nicht."
    show:
      kind: truth_table
      task: *happy_evenings
      threshold: 1
      lowest: -2
      highest: 2
      weights: *strong
      at: both
      goal: &all [beer, wine, both, neither]
      solution: [[-1, -1, 2, 0]]
    do:
      en: "Get all four ticks. The keys + and - raise and lower a weight, and t gives a hint."
      nl: "Haal alle vier de vinkjes. Met + en - maak je een gewicht hoger en lager, en t geeft een tip."
      de: "Hol dir alle vier Haken. Mit + und - hebst und senkst du ein Gewicht, und t gibt einen Tipp."
    hint:
      en: "Alcohol gives 2, for one drink or for two. Let barley and grapes each take a little away."
      nl: "Alcohol geeft 2, bij één drank en bij twee. Laat gerst en druiven er elk iets van afhalen."
      de: "Alkohol gibt 2, bei einem Getränk wie bei zweien. Lass Gerste und Trauben je etwas abziehen."
    done:
      en: "You did it! Alcohol gives 2 and each drink takes 1 away. One drink leaves {sum_beer}, and two leave {sum_both}."
      nl: "Gelukt! Alcohol geeft 2 en elke drank haalt er 1 af. Bij één drank blijft er {sum_beer} over, bij twee {sum_both}."
      de: "Geschafft! Alkohol gibt 2, und jedes Getränk zieht 1 ab. Bei einem Getränk bleibt {sum_beer}, bei zweien {sum_both}."

  mended:
    title: {en: "The whole of XOR", nl: "De hele XOR", de: "Das ganze XOR"}
    say:
      en: "Happy is done. Glum has to do the opposite: fire for two drinks or for none, but not for one."
      nl: "Blij is klaar. Sip moet het omgekeerde doen: vuren bij twee dranken of bij geen, maar niet bij één."
      de: "„Froh“ ist fertig. „Mies“ muss das Gegenteil tun: bei zwei Getränken oder keinem feuern, aber nicht bei einem."
    show:
      kind: truth_table
      task: *evenings
      threshold: 1
      lowest: -2
      highest: 2
      weights: [[-1, -1, 2, 0], [0, 0, 0, 0]]
      at: both
      goal: *all
      solution: *mended
    do:
      en: "Wire glum, and get all four ticks."
      nl: "Bedraad sip en haal alle vier de vinkjes."
      de: "Verdrahte „mies“ und hol dir alle vier Haken."
    hint:
      en: "Turn the trick around: barley and grapes each give 1, and alcohol takes 1 away. Do not forget water."
      nl: "Draai de truc om: gerst en druiven geven elk 1, en alcohol haalt er 1 af. Vergeet het water niet."
      de: "Dreh den Trick um: Gerste und Trauben geben je 1, und Alkohol zieht 1 ab. Vergiss das Wasser nicht."
    done:
      en: "That is XOR, in a single layer. The network never lacked a layer: it lacked negative weights."
      nl: "Dat is XOR, in één enkele laag. Het netwerk miste geen extra laag, maar negatieve gewichten."
      de: "Das ist XOR, in einer einzigen Schicht. Dem Netz fehlte keine Schicht, ihm fehlten negative Gewichte."

  textbook:
    title: {en: "But the textbook says…", nl: "Maar in het leerboek staat…", de: "Aber im Lehrbuch steht …"}
    say:
      en: "In 1969 Marvin Minsky and Seymour Papert showed that one layer cannot do XOR, even with negative weights. Their XOR has only two input nodes, and nothing like alcohol that the drinks share."
      nl: "In 1969 toonden Marvin Minsky en Seymour Papert aan dat XOR in één laag niet lukt, zelfs niet met negatieve gewichten. Hun XOR heeft maar twee inputknopen, en niets gedeelds zoals alcohol."
      de: "1969 zeigten Marvin Minsky und Seymour Papert, dass eine Schicht kein XOR kann, nicht einmal mit negativen Gewichten. Deren XOR hat nur zwei Eingabeknoten und nichts Gemeinsames wie den Alkohol."
    show:
      kind: truth_table
      task: *textbook
      threshold: 1
      lowest: -2
      highest: 2
      weights: [[1, 1]]
      at: both
      goal: both
      solution: [[1, -1]]
    do:
      en: "Try your trick here: silence happy for “both”."
      nl: "Probeer je truc hier: laat blij zwijgen bij ‘allebei’."
      de: "Probiere deinen Trick hier: Bring „froh“ bei „beides“ zum Schweigen."
    done:
      en: "Now beer or wine fails. Here the sum for both is just beer's plus wine's: if each reaches 1, together they reach 2. Your trick worked because alcohol counted only once."
      nl: "Nu gaat bier of wijn mis. De som van allebei is hier gewoon bier plus wijn: halen ze elk 1, dan samen 2. Jouw truc werkte doordat alcohol maar één keer telde."
      de: "Jetzt scheitert Bier oder Wein. Hier ist beides einfach Bier plus Wein: Erreicht jedes 1, sind es zusammen 2. Dein Trick klappte, weil Alkohol nur einmal zählte."

  hidden:
    title: {en: "A hidden node", nl: "Een verborgen knoop", de: "Ein verborgener Knoten"}
    say:
      en: "The textbook's cure is a *hidden* middle node that listens to beer and wine, and fires only for both. Its wire to happy is the third row."
      nl: "Het leerboek lost dit op met een *verborgen* middenknoop die naar bier en wijn luistert en alleen bij allebei vuurt. Zijn connectie met blij is de derde rij."
      de: "Das Lehrbuch hilft sich mit einem *verborgenen* Mittelknoten, der auf Bier und Wein hört und nur bei beidem feuert. Seine Verbindung zu „froh“ ist die dritte Zeile."
    show:
      kind: truth_table
      task:
        inputs: [*beer, *wine, {en: middle node, nl: middenknoop, de: Mittelknoten}]
        outputs: [*happy]
        cases:
          beer: {name: *beer, cue: 100, wanted: 1}
          wine: {name: *wine, cue: 010, wanted: 1}
          both: {name: *both, cue: 111, wanted: 0}
          neither: {name: *neither, cue: 000, wanted: 0}
      threshold: 1
      lowest: -2
      highest: 2
      weights: [[1, 1, 0]]
      at: both
      goal: *all
      solution: [[1, 1, -2]]
    do:
      en: "Give the middle node a weight that gets all four ticks."
      nl: "Geef de middenknoop een gewicht waarmee je alle vier de vinkjes haalt."
      de: "Gib dem Mittelknoten ein Gewicht, das alle vier Haken bringt."
    done:
      en: "At last “both” has a row of its own, and that row says no. Their XOR needs a hidden node as well as a negative weight."
      nl: "Eindelijk heeft ‘allebei’ een eigen rij, en die rij zegt nee. Hun XOR vereist een verborgen knoop én een negatief gewicht."
      de: "Endlich hat „beides“ eine eigene Zeile, und die sagt Nein. Das Lehrbuch-XOR braucht einen verborgenen Knoten und ein negatives Gewicht."

  why:
    title: {en: "Your turn", nl: "Nu jij", de: "Jetzt du"}
    say:
      en: "Here is the Willshaw network that you started with."
      nl: "Dit is het Willshaw-netwerk waarmee je begon."
      de: "Hier ist das Willshaw-Netz, mit dem du angefangen hast."
    show: {kind: truth_table, task: *evenings, learned: *easy, at: both, uncovered: yes}
    do: {en: "Why can it not do Sam's XOR?", nl: "Waarom lukt de XOR van Sam hiermee niet?", de: "Warum kann es Sams XOR nicht?"}
    choose:
      - say:
          en: "It has only one layer, as Minsky and Papert said"
          nl: "Het heeft maar één laag, zoals Minsky en Papert zeiden"
          de: "Es hat nur eine Schicht, wie Minsky und Papert sagten"
        why:
          en: "That is true of their XOR. You solved Sam's in one layer, and a second Willshaw layer did not."
          nl: "Dat geldt voor hun XOR. Die van Sam loste je op in één laag, en met een tweede Willshaw-laag lukte het niet."
          de: "Das gilt für deren XOR. Das von Sam hast du in einer Schicht gelöst, mit einer zweiten Willshaw-Schicht aber nicht."
      - say:
          en: "Every row of “both” says yes, and no weight can be negative"
          nl: "Elke rij van ‘allebei’ zegt ja, en geen gewicht kan negatief zijn"
          de: "Jede Zeile von „beides“ sagt Ja, und kein Gewicht kann negativ sein"
        right: yes
      - say:
          en: "Its learning rule misses the right weights of 0 and 1"
          nl: "De leerregel vindt de juiste nullen en enen niet"
          de: "Seine Lernregel findet die richtigen Nullen und Einsen nicht"
        why:
          en: "You proved that there are no such weights to find."
          nl: "Je hebt bewezen dat zulke gewichten niet bestaan."
          de: "Du hast bewiesen, dass es solche Gewichte gar nicht gibt."
    done:
      en: "Beer and wine force their rows to say yes, and “both” has no other rows. Negative weights mend that in one layer. The textbook's XOR needs a hidden node too."
      nl: "Bier en wijn dwingen hun rijen tot een ja, en ‘allebei’ heeft geen andere. Negatieve gewichten verhelpen dat in één laag. De XOR uit het leerboek vereist ook nog een verborgen knoop."
      de: "Bier und Wein zwingen ihre Zeilen zum Ja, und „beides“ hat keine anderen. Negative Gewichte beheben das in einer Schicht. Das Lehrbuch-XOR braucht dazu einen verborgenen Knoten."
