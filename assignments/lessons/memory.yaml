# docs/lessons.md describes this format. tests/tui/course/test_lesson_claims.py checks each claim.
format: 1
title: {en: A memory, nl: Een geheugen, de: Ein Gedächtnis}
about:
  en: Half a letter completes itself. Wire a small network by hand, and find out how. It takes about ten minutes.
  nl: Een halve letter vult zichzelf aan. Bedraad zelf een klein netwerk en ontdek hoe dat kan. Het duurt zo'n tien minuten.
  de: Ein halber Buchstabe ergänzt sich selbst. Verdrahte ein kleines Netz und finde heraus, wie das geht. Das dauert etwa zehn Minuten.
sketch: letter

shared:
  - &features
    hat: {en: hat, nl: hoed, de: Hut}
    curls: {en: curls, nl: krullen, de: Locken}
    glasses: {en: glasses, nl: bril, de: Brille}
    earring: {en: earrings, nl: oorbellen, de: Ohrringe}
    beard: {en: beard, nl: baard, de: Bart}
  - &names {ada: Ada, bo: Bo}
  - &ada [[curls, glasses, earring], ada]
  - &bo [[hat, glasses, beard], bo]

steps:
  half:
    title: {en: Half a letter, nl: Een halve letter, de: Ein halber Buchstabe}
    say:
      en: "Can you tell which letter this is? A little network has seen the letters {stored} just once each, and it gets only this top half."
      nl: "Zie jij welke letter dit is? Een netwerkje heeft de letters {stored} elk één keer gezien, en krijgt nu alleen deze bovenste helft."
      de: "Erkennst du den Buchstaben? Ein kleines Netz hat die Buchstaben {stored} je einmal gesehen und bekommt jetzt nur diese obere Hälfte."
    show: {kind: half_letter, stored: AKS}
    do:
      en: Press enter, and watch it remember. (Only here to hand in? Press h.)
      nl: Druk op enter en kijk wat het zich herinnert. (Kom je alleen inleveren? Druk op h.)
      de: Drücke Enter und sieh zu, wie es sich erinnert. (Willst du nur abgeben? Drücke h.)
    done:
      en: "It was given {given} pixels, and it added the other {added}. Try ← and → for the other letters."
      nl: "Het kreeg {given} pixels en vulde de andere {added} zelf aan. Probeer met ← en → de andere letters."
      de: "Es bekam {given} Pixel und hat die übrigen {added} ergänzt. Probiere mit ← und → die anderen Buchstaben."

  rub_out:
    title: {en: "How little is enough?", nl: "Hoe weinig is genoeg?", de: "Wie wenig genügt?"}
    say:
      en: It need not be the top half. Scattered pixels can remind the network of the rest as well.
      nl: Het hoeft niet de bovenste helft te zijn. Ook losse pixels kunnen het netwerk aan de rest herinneren.
      de: Es muss nicht die obere Hälfte sein. Auch verstreute Pixel können das Netz an den Rest erinnern.
    show: {kind: rub_out, stored: AKS}
    do:
      en: Press space to rub out half of the pixels. Keep going until the network slips.
      nl: Gum met spatie de helft van de pixels uit. Ga door tot het netwerk de fout in gaat.
      de: Radiere mit der Leertaste die Hälfte der Pixel weg. Mach weiter, bis sich das Netz irrt.
    done:
      en: "Just {enough} of the {whole} pixels were enough! Only now do other letters get mixed in. To see how it works, let's build a tiny network."
      nl: "Aan {enough} van de {whole} pixels had het genoeg! Pas nu komen er andere letters doorheen. Om te zien hoe dat werkt, bouwen we een piepklein netwerk."
      de: "Schon {enough} der {whole} Pixel haben genügt! Erst jetzt mischen sich andere Buchstaben ein. Bauen wir ein winziges Netz, um das zu verstehen."

  wire_ada:
    title: {en: Meet Ada, nl: Dit is Ada, de: Das ist Ada}
    say:
      en: This network will put names to faces. Each feature has a wire that runs across, and each name a wire that runs down. Where they cross is a switch.
      nl: Dit netwerk gaat namen bij gezichten onthouden. Elk kenmerk heeft een draad naar rechts en elke naam een draad omlaag. Op elke kruising zit een schakelaar.
      de: Dieses Netz soll sich Namen zu Gesichtern merken. Jedes Merkmal hat einen Draht nach rechts, jeder Name einen nach unten. An jeder Kreuzung sitzt ein Schalter.
    show: {kind: wire, inputs: *features, outputs: *names, learn: *ada}
    do:
      en: Connect Ada's features to her name. Move with the arrows, and switch with space.
      nl: Verbind Ada's kenmerken met haar naam. Beweeg met de pijltjes en schakel met spatie.
      de: Verbinde Adas Merkmale mit ihrem Namen. Wähle mit den Pfeilen, die Leertaste schaltet.
    hint:
      en: Find the rows that start with a 1. Switch each of them on in the column above Ada.
      nl: Zoek de rijen die met een 1 beginnen. Zet ze elk aan in de kolom boven Ada.
      de: Suche die Zeilen, die mit einer 1 beginnen. Schalte jede in der Spalte über Ada ein.
    done:
      en: "The network now knows Ada. Those {new} connections are all that it keeps of her."
      nl: "Nu kent het netwerk Ada. Die {new} connecties zijn alles wat het van haar bewaart."
      de: "Jetzt kennt das Netz Ada. Diese {new} Verbindungen sind alles, was es von ihr behält."

  wire_bo:
    title: {en: And this is Bo, nl: En dit is Bo, de: Und das ist Bo}
    say:
      en: Bo wears glasses too. He has to fit into the same network, and Ada must stay.
      nl: Bo draagt ook een bril. Hij moet in hetzelfde netwerk passen, en Ada moet blijven.
      de: Auch Bo trägt eine Brille. Er muss in dasselbe Netz passen, und Ada soll bleiben.
    show: {kind: wire, inputs: *features, outputs: *names, pairs: [*ada], learn: *bo}
    do:
      en: Connect Bo's features to his name.
      nl: Verbind Bo's kenmerken met zijn naam.
      de: Verbinde Bos Merkmale mit seinem Namen.
    hint:
      en: Bo's column is the second. The glasses get a connection there as well.
      nl: Bo's kolom is de tweede. Ook de bril krijgt daar een connectie.
      de: Bos Spalte ist die zweite. Auch die Brille bekommt dort eine Verbindung.
    done:
      en: That is the whole rule for learning! Where an active input crosses an active output, the connection goes on, and it stays on.
      nl: Dat is de hele leerregel! Waar een actieve input een actieve output kruist, gaat de connectie aan, en ze blijft aan.
      de: Das ist schon die ganze Lernregel! Wo eine aktive Eingabe eine aktive Ausgabe kreuzt, geht die Verbindung an und bleibt an.

  again:
    title: {en: Ada again, nl: Daar is Ada weer, de: Noch einmal Ada}
    say:
      en: The next day, the network is taught Ada's face and name once more.
      nl: De volgende dag krijgt het netwerk Ada's gezicht en naam nog een keer te leren.
      de: Am nächsten Tag lernt das Netz Adas Gesicht und Namen noch einmal.
    show: {kind: wire, inputs: *features, outputs: *names, pairs: [*ada, *bo], learn: *ada, by_itself: yes}
    do:
      en: What happens to the connections?
      nl: Wat gebeurt er met de connecties?
      de: Was geschieht mit den Verbindungen?
    answer: new
    choose:
      - say: {en: "Ada's get stronger: they go from 1 to 2.", nl: "Die van Ada worden sterker: ze gaan van 1 naar 2.", de: "Die von Ada werden stärker: Sie steigen von 1 auf 2."}
        why:
          en: That is how practice works for you, but a switch is either off or on.
          nl: Zo werkt oefenen bij jou, maar een schakelaar staat uit of aan.
          de: So wirkt Üben bei dir, aber ein Schalter ist entweder aus oder an.
      - say: {en: "Bo loses the one from the glasses.", nl: "Bo raakt die van de bril kwijt.", de: "Bo verliert die von der Brille."}
        why:
          en: Learning only ever switches connections on.
          nl: Leren zet connecties alleen maar aan.
          de: Lernen schaltet Verbindungen immer nur ein.
      - say: {en: Nothing at all., nl: Helemaal niets., de: Gar nichts.}
        is: 0
    done:
      en: Right, nothing changes. A connection is 0 or 1, so this network learns in one go and never forgets.
      nl: Klopt, er verandert niets. Een connectie is 0 of 1, dus dit netwerk leert in één keer en vergeet nooit.
      de: Genau, nichts ändert sich. Eine Verbindung ist 0 oder 1, also lernt dieses Netz auf Anhieb und vergisst nie.

  who:
    title: {en: "Who is this?", nl: "Wie is dit?", de: "Wer ist das?"}
    say:
      en: Someone walks in. This time the network gets only the face, and has to find the name.
      nl: Er komt iemand binnen. Nu krijgt het netwerk alleen het gezicht, en moet het de naam zelf vinden.
      de: Jemand kommt herein. Diesmal bekommt das Netz nur das Gesicht und muss den Namen finden.
    show:
      kind: recall
      inputs: *features
      outputs: *names
      pairs: [*ada, *bo]
      cue: [curls, glasses, earring]
      captions:
        - en: Each feature that it sees sends a signal along its row.
          nl: Elk kenmerk dat het ziet, stuurt een signaal door zijn rij.
          de: Jedes Merkmal, das es sieht, schickt ein Signal durch seine Zeile.
        - en: The signals turn down at each connection, and every name counts what it gets.
          nl: Bij elke connectie slaat het signaal af, en elke naam telt wat er binnenkomt.
          de: An jeder Verbindung biegt das Signal ab, und jeder Name zählt, was ankommt.
    do: {en: Press enter to take a step., nl: Druk op enter voor een stap., de: Drücke Enter für einen Schritt.}
    done:
      en: "It is {first_output}! A name fires only if all the features that are seen reach it. Ada gets {sum_ada} out of {first_threshold}, and Bo only {sum_bo}."
      nl: "Het is {first_output}! Een naam vuurt alleen als álle geziene kenmerken hem bereiken. Ada krijgt er {sum_ada} van de {first_threshold}, en Bo maar {sum_bo}."
      de: "Es ist {first_output}! Ein Name feuert nur, wenn ihn alle gesehenen Merkmale erreichen. Ada bekommt {sum_ada} von {first_threshold}, Bo nur {sum_bo}."

  part:
    title: {en: A glimpse, nl: Een glimp, de: Ein flüchtiger Blick}
    say:
      en: Ada has left her earrings at home. The network has never seen her like this.
      nl: Ada heeft haar oorbellen thuis gelaten. Zo heeft het netwerk haar nog nooit gezien.
      de: Ada hat ihre Ohrringe zu Hause gelassen. So hat das Netz sie noch nie gesehen.
    show: {kind: recall, inputs: *features, outputs: *names, pairs: [*ada, *bo], cue: [curls, glasses]}
    do: &which_name {en: "Which name fires?", nl: "Welke naam vuurt?", de: "Welcher Name feuert?"}
    answer: first_output
    choose:
      - say: {en: "Neither: Ada needs all three of her features.", nl: "Geen van beide: Ada heeft al haar drie kenmerken nodig.", de: "Keiner: Ada braucht alle ihre drei Merkmale."}
        is: nothing
        why:
          en: "A name needs all the features that are seen now, and those are only {first_threshold}."
          nl: "Een naam heeft alle kenmerken nodig die nú te zien zijn, en dat zijn er maar {first_threshold}."
          de: "Ein Name braucht alle Merkmale, die jetzt zu sehen sind, und das sind nur {first_threshold}."
      - {say: Ada., is: Ada}
      - say: &both {en: Ada and Bo., nl: Ada en Bo., de: Ada und Bo.}
        is: Ada, Bo
        why:
          en: The glasses reach Bo, but the curls do not.
          nl: De bril bereikt Bo wel, maar de krullen niet.
          de: Die Brille erreicht Bo, die Locken aber nicht.
    done:
      en: "Yes: {sum_ada} out of {first_threshold} is all of them. When less goes in, less is needed. That is how half a letter brought back the whole."
      nl: "Ja: {sum_ada} van de {first_threshold} is alles. Gaat er minder in, dan is er ook minder nodig. Zo haalde een halve letter de hele op."
      de: "Ja: {sum_ada} von {first_threshold} sind alle. Geht weniger hinein, ist auch weniger nötig. So hat ein halber Buchstabe den ganzen abgerufen."

  confuse:
    title: {en: Confuse it, nl: Breng het in de war, de: Verwirre es}
    say:
      en: Now you choose the face. The network answers as soon as you change a feature.
      nl: Nu kies jij het gezicht. Het netwerk antwoordt zodra je een kenmerk verandert.
      de: Jetzt wählst du das Gesicht. Das Netz antwortet, sobald du ein Merkmal änderst.
    show: {kind: recall, inputs: *features, outputs: *names, pairs: [*ada, *bo], cue: [hat, glasses, beard], bring_back: [ada, bo]}
    do:
      en: Make both names fire at once. Move with ↑ and ↓, and switch with space.
      nl: Laat beide namen tegelijk vuren. Beweeg met ↑ en ↓ en schakel met spatie.
      de: Lass beide Namen zugleich feuern. Wähle mit ↑ und ↓, die Leertaste schaltet.
    hint:
      en: Adding features only makes it harder. What do Ada and Bo have in common?
      nl: Met meer kenmerken wordt het alleen moeilijker. Wat hebben Ada en Bo gemeen?
      de: Mehr Merkmale machen es nur schwerer. Was haben Ada und Bo gemeinsam?
    done:
      en: Glasses alone fit both of them, so both come back. That is what happened to the letter when too few pixels were left.
      nl: Een bril alleen past bij allebei, dus komen ze allebei terug. Dat gebeurde ook met de letter toen er te weinig pixels over waren.
      de: Die Brille allein passt zu beiden, also kommen beide zurück. So ging es auch dem Buchstaben, als zu wenige Pixel übrig waren.

  disguise:
    title: {en: A disguise, nl: Een vermomming, de: Eine Verkleidung}
    say:
      en: Here is Ada with all of her features. She has also borrowed Bo's hat.
      nl: Hier is Ada met al haar kenmerken. Ze heeft ook Bo's hoed geleend.
      de: Hier ist Ada mit all ihren Merkmalen. Dazu hat sie sich Bos Hut geliehen.
    show: {kind: recall, inputs: *features, outputs: *names, pairs: [*ada, *bo], cue: [hat, curls, glasses, earring]}
    do: *which_name
    answer: first_output
    choose:
      - say: Ada.
        is: Ada
        why:
          en: "You would know her! But {first_threshold} features are seen: does each of them reach Ada?"
          nl: "Jij zou haar herkennen! Maar er zijn {first_threshold} kenmerken te zien: bereiken die Ada allemaal?"
          de: "Du würdest sie erkennen! Aber es sind {first_threshold} Merkmale zu sehen: Erreicht jedes davon Ada?"
      - say: *both
        is: Ada, Bo
        why:
          en: "A name needs all {first_threshold} features, and only {sum_bo} of them reach Bo."
          nl: "Een naam heeft alle {first_threshold} kenmerken nodig, en Bo krijgt er maar {sum_bo}."
          de: "Ein Name braucht alle {first_threshold} Merkmale, und nur {sum_bo} davon erreichen Bo."
      - {say: {en: Neither., nl: Geen van beide., de: Keiner.}, is: nothing}
    done:
      en: "The disguise works: Ada gets only {sum_ada} out of {first_threshold}. This network forgives a missing feature, but not an extra one."
      nl: "De vermomming werkt: Ada krijgt er maar {sum_ada} van de {first_threshold}. Een kenmerk te weinig kan dit netwerk aan, een kenmerk te veel niet."
      de: "Die Verkleidung wirkt: Ada bekommt nur {sum_ada} von {first_threshold}. Dieses Netz verzeiht ein fehlendes Merkmal, aber keines zu viel."

  words:
    title: {en: Four words, nl: Vier woorden, de: Vier Wörter}
    say:
      en: Each switch is a *weight*, and what goes in is the *cue*. What a column counts is its *sum*. It fires if that reaches the *threshold*, which is the number of active inputs in the cue.
      nl: Elke schakelaar is een *gewicht*, en wat erin gaat is de *cue*. Wat een kolom telt, is haar *som*. Ze vuurt als die de *drempel* haalt, en dat is het aantal actieve inputs in de cue.
      de: Jeder Schalter ist ein *Gewicht*, und was hineingeht, ist der *Reiz*. Was eine Spalte zählt, ist ihre *Summe*. Sie feuert, wenn diese die *Schwelle* erreicht, also die Zahl der aktiven Eingaben im Reiz.
    show: {kind: recall, inputs: *features, outputs: *names, pairs: [*ada, *bo], cue: [curls, glasses, earring], bring_back: bo, threshold: 1}
    do:
      en: Find a cue that recalls only Bo, with a threshold of 1.
      nl: Zoek een cue die alleen Bo ophaalt, met een drempel van 1.
      de: Finde einen Reiz, der nur Bo abruft, bei einer Schwelle von 1.
    hint:
      en: A threshold of 1 means a cue with one active input. Which feature does Bo alone have?
      nl: Een drempel van 1 betekent een cue met één actieve input. Welk kenmerk heeft alleen Bo?
      de: Schwelle 1 heißt, dass im Reiz nur eine Eingabe aktiv ist. Welches Merkmal hat nur Bo?
    done:
      en: "One telling feature is enough. The exercises put it this way: divide each sum by the number of active inputs, and fire where that gives 1."
      nl: "Eén veelzeggend kenmerk is genoeg. De opgaven zeggen het zo: deel elke som door het aantal actieve inputs, en bij 1 vuurt de kolom."
      de: "Ein eindeutiges Merkmal genügt. Die Aufgaben sagen es so: Teile jede Summe durch die Zahl der aktiven Eingaben, und bei 1 feuert die Spalte."

  bare_learning:
    title: {en: Without the faces, nl: Zonder de gezichten, de: Ohne die Gesichter}
    say:
      en: Take the words away, and a *pattern* of 0s and 1s is left. An output may have several active nodes too, as the letters had. The table of all the weights is the *matrix*.
      nl: Laat de woorden weg, en je houdt een *patroon* van nullen en enen over. Ook een output mag meerdere actieve knopen hebben, zoals een letter. De tabel van alle gewichten is de *matrix*.
      de: Ohne die Wörter bleibt ein *Muster* aus Nullen und Einsen. Auch eine Ausgabe darf mehrere aktive Knoten haben, wie bei den Buchstaben. Die Tabelle aller Gewichte ist die *Matrix*.
    show:
      kind: question
      labels: {x: {en: input, nl: input, de: Eingabe}, y: {en: output, nl: output, de: Ausgabe}}
      given: {x: 101, y: 011}
      question: {kind: matrix, learn: [[x, y]], points: 0, ask: {en: The weights, nl: De gewichten, de: Die Gewichte}}
    do:
      en: Teach an empty network this pair, and then press enter.
      nl: Leer een leeg netwerk dit paar, en druk dan op enter.
      de: Bring einem leeren Netz dieses Paar bei und drücke dann Enter.
    hint:
      en: A weight is 1 where its row starts with a 1 and its column ends in a 1.
      nl: Een gewicht is 1 als zijn rij met een 1 begint en zijn kolom op een 1 eindigt.
      de: Ein Gewicht ist 1, wenn seine Zeile mit einer 1 beginnt und seine Spalte mit einer 1 endet.
    done:
      en: That is it. Each active input gets a copy of the output pattern in its row.
      nl: Precies. Elke actieve input krijgt een kopie van het outputpatroon in zijn rij.
      de: So ist es. Jede aktive Eingabe bekommt eine Kopie des Ausgabemusters in ihre Zeile.

  bare_recall:
    title: {en: Be the network, nl: Speel zelf het netwerk, de: Spiel selbst das Netz}
    say:
      en: This matrix has learned two pairs. Its cue is only a part of one of their inputs.
      nl: Deze matrix heeft twee paren geleerd. De cue is een partieel inputpatroon, dus maar een deel van een van de inputs.
      de: Diese Matrix hat zwei Paare gelernt. Ihr Reiz ist nur ein Teil von einer der beiden Eingaben.
    show:
      kind: question
      labels: {cue: {en: cue, nl: cue, de: Reiz}, W: {en: matrix, nl: matrix, de: Matrix}}
      given:
        W: {kind: matrix, rows: ["1010", "1011", "1011", "0011"]}
        cue: 1100
      question: {kind: recall, cue: cue, through: W, points: 0, ask: {en: The output, nl: De output, de: Die Ausgabe}}
    do: {en: "Which output nodes fire?", nl: "Welke outputknopen vuren?", de: "Welche Ausgabeknoten feuern?"}
    hint:
      en: Look only at the rows where the cue is 1. A column fires if it has a 1 in each of them.
      nl: Kijk alleen naar de rijen waar de cue 1 is. Een kolom vuurt als ze in al die rijen een 1 heeft.
      de: Sieh nur auf die Zeilen, in denen der Reiz 1 ist. Eine Spalte feuert, wenn sie in jeder davon eine 1 hat.
    done:
      en: You can now run a Willshaw network by hand. The one for the letters is the same, with a node for each pixel.
      nl: Je kunt nu een Willshaw-netwerk met de hand doorrekenen. Dat van de letters werkt net zo, met een knoop per pixel.
      de: Du kannst jetzt ein Willshaw-Netz von Hand durchrechnen. Das Buchstabennetz arbeitet genauso, mit einem Knoten je Pixel.
    then: "1.1"
