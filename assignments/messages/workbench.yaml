title: {en: Workbench, nl: Werkbank, de: Werkbank}
pairs: {en: "Pairs: input → output", nl: "Paren: input → output", de: "Paare: Eingabe → Ausgabe"}
example: {en: Worked example, nl: Voorbeeld, de: Beispiel}
network:
  en: "{name}, {inputs} × {outputs}"
  nl: "{name}, {inputs} × {outputs}"
  de: "{name}, {inputs} × {outputs}"
learning: {en: Learning, nl: Leren, de: Lernen}
at_recall: {en: Recall, nl: Ophalen, de: Abruf}
at_step:
  en: "Recall, step {step} of {count}"
  nl: "Ophalen, stap {step} van {count}"
  de: "Abruf, Schritt {step} von {count}"
at_learning:
  en: "Learning, pair {pair} of {count}"
  nl: "Leren, paar {pair} van {count}"
  de: "Lernen, Paar {pair} von {count}"
# One step a line, of at most 28 letters.
recall_steps:
  en: "Take the cue's rows\nAdd up each column\nDivide by the active inputs\nSwitch on where that is 1\nCompare with what it learned"
  nl: "Neem de rijen van de cue\nTel elke kolom op\nDeel door het aantal enen\nZet aan waar dat 1 is\nVergelijk met het geleerde"
  de: "Zeilen des Reizes nehmen\nJede Spalte addieren\nDurch Zahl der Einsen teilen\nAktivieren, wo das 1 ist\nMit Gelerntem vergleichen"
learning_steps:
  en: "Line up input and output\nSet a 1 where both are 1"
  nl: "Leg input en output klaar\nZet een 1 waar beide 1 zijn"
  de: "Eingabe und Ausgabe anlegen\nWo beide 1 sind, eine 1 setzen"

ready:
  en: "The network has learned these pairs. The input of the chosen pair (►) is now its cue. Press enter to see, step by step, which output it brings back."
  nl: "Het netwerk heeft deze paren geleerd. De input van het gekozen paar (►) is nu de cue. Druk op enter en zie stap voor stap welke output terugkomt."
  de: "Das Netz hat diese Paare gelernt. Die Eingabe des gewählten Paars (►) ist jetzt der Reiz. Mit Enter siehst du Schritt für Schritt, was es abruft."
press_next: {en: "Press enter to see.", nl: "Druk op enter om het te zien.", de: "Drücke Enter, um es zu sehen."}
compared: {en: "(Compared with pair {pair}.)", nl: "(Vergeleken met paar {pair}.)", de: "(Verglichen mit Paar {pair}.)"}
all_learned: {en: "That was the last pair.", nl: "Dat was het laatste paar.", de: "Das war das letzte Paar."}
no_pairs:
  en: "This network has learned nothing yet. Press a to add a pair, or paste some, such as 10110 -> 1001."
  nl: "Dit netwerk heeft nog niets geleerd. Druk op a voor een nieuw paar, of plak paren, zoals 10110 -> 1001."
  de: "Dieses Netz hat noch nichts gelernt. Drücke a für ein neues Paar, oder füge Paare ein, etwa 10110 -> 1001."
weight_unset:
  en: "The weight from input {input} to output {output} is 0: no pair set it."
  nl: "Het gewicht van input {input} naar output {output} is 0: geen paar zette het aan."
  de: "Das Gewicht von Eingabe {input} zu Ausgabe {output} ist 0: Kein Paar setzte es."
weight_set:
  en: "The weight from input {input} to output {output} is 1: pair {pairs} set it."
  nl: "Het gewicht van input {input} naar output {output} is 1: paar {pairs} zette het aan."
  de: "Das Gewicht von Eingabe {input} zu Ausgabe {output} ist 1: Paar {pairs} setzte es."
weight_shared:
  en: "The weight from input {input} to output {output} is 1: pairs {pairs} set it."
  nl: "Het gewicht van input {input} naar output {output} is 1: paren {pairs} zetten het aan."
  de: "Das Gewicht von Eingabe {input} zu Ausgabe {output} ist 1: Paare {pairs} setzten es."
added:
  en: "Type the new pair with 0 and 1, the input first and then the output."
  nl: "Typ het nieuwe paar met 0 en 1, eerst de input en dan de output."
  de: "Tippe das neue Paar mit 0 und 1, erst die Eingabe, dann die Ausgabe."
deleted:
  en: "Pair {pair} is deleted. Press u to bring it back."
  nl: "Paar {pair} is gewist. Druk op u om het terug te halen."
  de: "Paar {pair} ist gelöscht. Mit u holst du es zurück."
undone:
  en: "The last change is undone. Shift+U makes it again."
  nl: "De laatste wijziging is ongedaan gemaakt. Met shift+U zet je haar terug."
  de: "Die letzte Änderung ist zurückgenommen. Umschalt+U stellt sie wieder her."
redone: {en: "The change is made again.", nl: "De wijziging is teruggezet.", de: "Die Änderung ist wiederhergestellt."}
nothing_to_undo: {en: "There is nothing to undo.", nl: "Er is niets ongedaan te maken.", de: "Es gibt nichts zurückzunehmen."}
nothing_to_redo: {en: "There is nothing to redo.", nl: "Er is niets opnieuw te doen.", de: "Es gibt nichts wiederherzustellen."}

ask_pair:
  en: "Type the pair: {inputs} input bits, an arrow, and {outputs} output bits."
  nl: "Typ het paar: {inputs} inputbits, een pijl en {outputs} outputbits."
  de: "Tippe das Paar: {inputs} Eingabebits, einen Pfeil und {outputs} Ausgabebits."
ask_cue:
  en: "Type a cue of {inputs} bits. It may be part of a learned input, something new, or empty."
  nl: "Typ een cue van {inputs} bits: een deel van een geleerde input, iets nieuws, of niets."
  de: "Tippe einen Reiz aus {inputs} Bits: einen Teil einer gelernten Eingabe, etwas Neues oder nichts."
ask_size:
  en: "How many inputs and outputs? Patterns are cut at the end, or filled up with zeros."
  nl: "Hoeveel input- en outputknopen? Patronen worden achteraan afgekapt of met nullen aangevuld."
  de: "Wie viele Eingaben und Ausgaben? Muster werden hinten gekürzt oder mit Nullen aufgefüllt."
ask_name: {en: "What is the network's name?", nl: "Hoe heet het netwerk?", de: "Wie heißt das Netz?"}
not_a_pair:
  en: "Write a pair as an input, an arrow and an output, such as 10110 -> 1001."
  nl: "Schrijf een paar als input, pijl en output, zoals 10110 -> 1001."
  de: "Schreibe ein Paar als Eingabe, Pfeil und Ausgabe, etwa 10110 -> 1001."
misfit:
  en: "This pair has {found} bits, but the network has {wanted} nodes."
  nl: "Dit paar heeft {found} bits, maar het netwerk heeft {wanted} knopen."
  de: "Dieses Paar hat {found} Bits, das Netz aber {wanted} Knoten."
cue_misfit:
  en: "The cue needs {wanted} bits, one for each input. This one has {found}."
  nl: "De cue heeft {wanted} bits nodig, één per inputknoop. Deze heeft er {found}."
  de: "Der Reiz braucht {wanted} Bits, eines je Eingabe. Dieser hat {found}."
bad_size:
  en: "Give two numbers from 1 to {limit}, such as 8 x 4."
  nl: "Geef twee getallen van 1 tot en met {limit}, zoals 8 x 4."
  de: "Gib zwei Zahlen von 1 bis {limit} an, etwa 8 x 4."
bad_name:
  en: "Give a name of 1 to {limit} characters."
  nl: "Geef een naam van 1 tot {limit} tekens."
  de: "Gib einen Namen mit 1 bis {limit} Zeichen an."
too_many_pairs:
  en: "A network here holds at most {limit} pairs."
  nl: "Een netwerk heeft hier hoogstens {limit} paren."
  de: "Ein Netz fasst hier höchstens {limit} Paare."
too_many_networks:
  en: "The workbench holds at most {limit} networks. Delete one first."
  nl: "Op de werkbank passen hoogstens {limit} netwerken. Wis er eerst een."
  de: "Die Werkbank fasst höchstens {limit} Netze. Lösche zuerst eines."

unreadable:
  en: "{file} is left as it is, so changes here are NOT saved. {reason} Mend or move the file, then press ctrl+s."
  nl: "{file} blijft zoals het is, dus wijzigingen worden hier NIET opgeslagen. {reason} Herstel of verplaats het bestand en druk dan op ctrl+s."
  de: "{file} bleibt, wie sie ist; Änderungen werden hier NICHT gespeichert. {reason} Repariere oder verschiebe die Datei und drücke dann Strg+S."
not_saved:
  en: "{problem} Press ctrl+s to try again, keeping all that the file holds."
  nl: "{problem} Druk op ctrl+s om het opnieuw te proberen; alles in het bestand blijft bewaard."
  de: "{problem} Drücke Strg+S für einen neuen Versuch; alles in der Datei bleibt erhalten."
in_network:
  en: "Network {number}: {problem}"
  nl: "Netwerk {number}: {problem}"
  de: "Netz {number}: {problem}"

networks: {en: Your networks, nl: Jouw netwerken, de: Deine Netze}
pair_count: {en: "pairs: {count}", nl: "paren: {count}", de: "Paare: {count}"}
choose_network:
  en: "Enter puts the chosen network on the workbench. Press W for a fresh copy of the worked example."
  nl: "Enter legt het gekozen netwerk op de werkbank. Druk op W voor een nieuwe kopie van het voorbeeld."
  de: "Enter legt das gewählte Netz auf die Werkbank. Mit W bekommst du eine neue Kopie des Beispiels."
network_deleted:
  en: "“{name}” is deleted. Press u to bring it back."
  nl: "‘{name}’ is gewist. Druk op u om het terug te halen."
  de: "„{name}“ ist gelöscht. Mit u holst du es zurück."
about_networks:
  en: "Your networks are saved after every change, beside your answer file. They are for trying things out, and are never marked."
  nl: "Je netwerken worden na elke wijziging opgeslagen, naast je antwoordbestand. Ze zijn om mee te experimenteren en worden nooit nagekeken."
  de: "Deine Netze werden nach jeder Änderung neben deiner Antwortdatei gespeichert. Sie sind zum Ausprobieren da und werden nie bewertet."
about:
  en: |-
    A Willshaw network remembers pairs of patterns: show it an input, the cue, and it brings back the output. Every node and weight is 1 or 0. Each input has a row of weights, and each output has a column.

    Learning sets a weight to 1 where its input and its output are both 1. Recall adds up the cue's rows and switches on the outputs that all of those rows agree on.

    Try this: step to the end with enter, press tab, and switch off a bit of the cue with space. Then add pairs until false nodes appear. Move onto a weight to see which pairs (*) set it. You can also click, drag a pair, or paste lines such as 101010 -> 001011.
  nl: |-
    Een Willshaw-netwerk onthoudt paren van patronen: geef het een input, de cue, en het haalt de output op. Elke knoop en elk gewicht is 1 of 0. Elke inputknoop heeft een rij gewichten, elke outputknoop een kolom.

    Leren zet een gewicht op 1 als zijn input en zijn output allebei 1 zijn. Ophalen telt de rijen van de cue op en zet de output aan waarover al die rijen het eens zijn.

    Probeer dit: stap met enter naar het eind, druk op tab en zet met spatie een bit van de cue uit. Voeg dan paren toe tot er valse knopen komen. Ga op een gewicht staan om te zien welke paren (*) het aanzetten. Je kunt ook klikken, een paar verslepen, of regels plakken zoals 101010 -> 001011.
  de: |-
    Ein Willshaw-Netz merkt sich Musterpaare: Zeig ihm eine Eingabe, den Reiz, und es ruft die Ausgabe ab. Jeder Knoten und jedes Gewicht ist 1 oder 0. Jede Eingabe hat eine Zeile von Gewichten, jede Ausgabe eine Spalte.

    Lernen setzt ein Gewicht auf 1, wenn seine Eingabe und seine Ausgabe beide 1 sind. Der Abruf addiert die Zeilen des Reizes und aktiviert die Ausgaben, bei denen all diese Zeilen eine 1 haben.

    Probiere das: Geh mit Enter bis zum Ende, drücke Tab und schalte mit der Leertaste ein Bit des Reizes aus. Füge dann Paare hinzu, bis falsche Knoten auftauchen. Geh auf ein Gewicht, um zu sehen, welche Paare (*) es gesetzt haben. Du kannst auch klicken, ein Paar ziehen oder Zeilen wie 101010 -> 001011 einfügen.

key_next: {en: next, nl: verder, de: weiter}
key_back: {en: back, nl: terug, de: zurück}
key_pause: {en: pause, nl: pauze, de: Pause}
key_learn: {en: learn, nl: leer, de: lernen}
key_recall: {en: recall, nl: haal op, de: Abruf}
key_add: {en: add a pair, nl: nieuw paar, de: neues Paar}
key_edit: {en: type it, nl: typ het, de: eintippen}
key_delete: {en: delete, nl: wis, de: löschen}
key_up: {en: move up, nl: omhoog, de: nach oben}
key_down: {en: move down, nl: omlaag, de: nach unten}
key_cue: {en: own cue, nl: eigen cue, de: eigener Reiz}
key_size: {en: layer sizes, nl: grootte, de: Größe}
key_undo: {en: undo, nl: herstel, de: rückgängig}
key_redo: {en: redo, nl: opnieuw, de: wiederholen}
key_networks: {en: networks, nl: netwerken, de: Netze}
key_merge: {en: save, nl: opslaan, de: speichern}
key_new: {en: new, nl: nieuw, de: neu}
key_copy: {en: copy, nl: kopieer, de: Kopie}
key_rename: {en: rename, nl: hernoem, de: Name}
do_next: {en: one step on, nl: een stap verder, de: einen Schritt weiter}
do_finish: {en: go to the last step, nl: ga naar de laatste stap, de: zum letzten Schritt gehen}
do_restart: {en: go back to the first step, nl: ga terug naar de eerste stap, de: zurück zum ersten Schritt}
do_back: {en: one step back, nl: een stap terug, de: einen Schritt zurück}
do_play: {en: "play the steps, or pause", nl: "speel de stappen af, of pauzeer", de: Schritte abspielen oder anhalten}
do_pause: {en: pause, nl: pauzeer, de: anhalten}
do_learn: {en: watch the pairs being learned, nl: zie hoe de paren worden geleerd, de: "zusehen, wie die Paare gelernt werden"}
do_recall: {en: go over to recall, nl: ga naar het ophalen, de: zum Abruf wechseln}
do_tab: {en: switch between the pairs and the network, nl: wissel tussen de paren en het netwerk, de: zwischen Paaren und Netz wechseln}
do_add: {en: add a pair, nl: voeg een paar toe, de: ein Paar hinzufügen}
do_edit: {en: type the chosen pair as text, nl: typ het gekozen paar als tekst, de: das gewählte Paar als Text eintippen}
do_delete: {en: delete the chosen pair, nl: wis het gekozen paar, de: das gewählte Paar löschen}
do_up: {en: move the pair up, nl: schuif het paar omhoog, de: das Paar nach oben schieben}
do_down: {en: move the pair down, nl: schuif het paar omlaag, de: das Paar nach unten schieben}
do_cue: {en: type a cue of your own, nl: typ een eigen cue, de: einen eigenen Reiz eintippen}
do_size: {en: change the number of inputs and outputs, nl: verander het aantal input- en outputknopen, de: die Zahl der Eingaben und Ausgaben ändern}
do_undo: {en: undo the last change, nl: maak de laatste wijziging ongedaan, de: die letzte Änderung zurücknehmen}
do_redo: {en: redo what was undone, nl: doe opnieuw wat je ongedaan maakte, de: Zurückgenommenes wiederherstellen}
do_networks: {en: "your networks: open, add, copy, delete", nl: "je netwerken: open, maak, kopieer, wis", de: "deine Netze: öffnen, anlegen, kopieren, löschen"}
do_merge: {en: try again to save, nl: probeer opnieuw op te slaan, de: erneut versuchen zu speichern}
do_example: {en: add the worked example, nl: voeg het voorbeeld toe, de: das Beispiel hinzufügen}
