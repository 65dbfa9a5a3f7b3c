# The pictures screen.
title: {en: Pictures, nl: Plaatjes, de: Bilder}
help:
  en: |-
    You recognise a friend from half a face. This network does the same with letters. Each of the 150 pixels is a node, and each letter is learned with itself as the output: every two inked pixels of a letter get joined.

    A pixel is recalled if it is joined to every inked pixel of the cue. So missing ink does little harm, but one stray pixel can silence nearly everything, until you lower the threshold.

    Letters share many pixels. The more you store, the more pixels are joined to the whole cue by accident, and appear as false pixels (▒). That is why this kind of memory works best with patterns in which few nodes are active.

    Draw on the cue with the arrows and space, or with the mouse. A larger window also shows the stored letters, and a curve of the false pixels.
  nl: |-
    Je herkent een vriend aan een half gezicht. Dit netwerk doet dat met letters. Elk van de 150 pixels is een knoop, en elke letter wordt geleerd met zichzelf als output: elke twee inktpixels van een letter worden verbonden.

    Een pixel komt terug als hij met elke inktpixel van de cue verbonden is. Ontbrekende inkt kan dus weinig kwaad, maar één ruispixel kan bijna alles stilleggen, tot je de drempel verlaagt.

    Letters delen veel pixels. Hoe meer je er opslaat, hoe meer pixels toevallig met de hele cue verbonden zijn en als valse pixels (▒) verschijnen. Daarom werkt zo'n geheugen het best met patronen waarin weinig knopen actief zijn.

    Teken op de cue met de pijltjes en spatie, of met de muis. Een groter venster toont ook de opgeslagen letters en een curve van de valse pixels.
  de: |-
    Du erkennst eine Freundin am halben Gesicht. Dieses Netz macht das mit Buchstaben. Jedes der 150 Pixel ist ein Knoten, und jeder Buchstabe wird mit sich selbst als Ausgabe gelernt: Je zwei gefärbte Pixel eines Buchstabens werden verbunden.

    Ein Pixel kommt zurück, wenn es mit jedem gefärbten Pixel des Reizes verbunden ist. Fehlende Farbe schadet also wenig, aber ein einziges Störpixel kann fast alles verstummen lassen, bis du die Schwelle senkst.

    Buchstaben haben viele Pixel gemeinsam. Je mehr du speicherst, desto mehr Pixel sind zufällig mit dem ganzen Reiz verbunden und erscheinen als falsche Pixel (▒). Darum arbeitet so ein Gedächtnis am besten mit Mustern, in denen wenige Knoten aktiv sind.

    Zeichne mit Pfeilen und Leertaste oder mit der Maus in den Reiz. Ein größeres Fenster zeigt auch die gespeicherten Buchstaben und eine Kurve der falschen Pixel.
stored:
  en: "Stored: {letters}"
  nl: "Opgeslagen: {letters}"
  de: "Gespeichert: {letters}"
filled:
  en: "Letters: {count} · weights set: {percent}%"
  nl: "Letters: {count} · gewichten op 1: {percent}%"
  de: "Buchstaben: {count} · Gewichte auf 1: {percent} %"
cue: {en: "Cue: draw here", nl: "Cue: teken hier", de: "Reiz: zeichne hier"}
curves: {en: False pixels per letter, nl: Valse pixels per letter, de: Falsche Pixel pro Buchstabe}
letters_stored: {en: letters stored, nl: opgeslagen letters, de: Buchstaben}
from_whole: {en: "whole\_cue", nl: "hele\_cue", de: "ganzer\_Reiz"}
from_half: {en: "top\_half", nl: "bovenste\_helft", de: "obere\_Hälfte"}

original: {en: "Learned: {letter}", nl: "Geleerd: {letter}", de: "Gelernt: {letter}"}
output: {en: "Output (≥ {needed}/{active})", nl: "Output (≥ {needed}/{active})", de: "Ausgabe (≥ {needed}/{active})"}
gallery:
  en: All of these share one set of weights
  nl: Deze delen allemaal dezelfde gewichten
  de: Sie alle teilen sich dieselben Gewichte
more: {en: More to try, nl: Meer om te proberen, de: Mehr zum Ausprobieren}
key_add: {en: add a letter, nl: letter erbij, de: Buchstabe dazu}
key_cover: {en: another half, nl: andere helft, de: Hälfte}
key_noise: {en: stray pixel, nl: ruispixel, de: Störpixel}
key_next: {en: next letter, nl: volgende, de: nächster}
key_choose: {en: choose letters, nl: kies letters, de: auswählen}
key_erase: {en: erase, nl: gum, de: radieren}
key_restore: {en: whole, nl: heel, de: ganz}
do_cover: {en: take another half of the letter as the cue, nl: neem een andere helft van de letter als cue, de: eine andere Hälfte des Buchstabens als Reiz nehmen}
do_erase: {en: erase a third of the cue at random, nl: gum willekeurig een derde van de cue uit, de: zufällig ein Drittel des Reizes ausradieren}
do_noise: {en: add a stray pixel, nl: voeg een ruispixel toe, de: ein Störpixel hinzufügen}
do_restore:
  en: the whole letter as the cue, and the normal threshold
  nl: de hele letter als cue, en de normale drempel
  de: der ganze Buchstabe als Reiz, und die normale Schwelle
do_next: {en: go to the next stored letter, nl: ga naar de volgende opgeslagen letter, de: zum nächsten gespeicherten Buchstaben}
do_add: {en: store one more letter, nl: sla nog een letter op, de: einen weiteren Buchstaben speichern}
do_choose: {en: choose which letters are stored, nl: kies welke letters zijn opgeslagen, de: "wählen, welche Buchstaben gespeichert sind"}
ask:
  en: Type the letters to store. Try some that look alike, such as EFP.
  nl: Typ de letters die je wilt opslaan. Probeer er een paar die op elkaar lijken, zoals EFP.
  de: Tippe die Buchstaben, die gespeichert werden sollen. Probiere ähnliche, etwa EFP.
unknown:
  en: "There is no picture of {letter}. Choose from: {known}"
  nl: "Van {letter} is er geen plaatje. Kies uit: {known}"
  de: "Von {letter} gibt es kein Bild. Wähle aus: {known}"
none_chosen: {en: Type at least one letter., nl: Typ minstens één letter., de: Tippe mindestens einen Buchstaben.}

completed:
  en: "A part brings back the whole: {given} of its {ink} pixels recall all of the {letter}. How few will do? Erase more with d, draw a stray pixel with space, or store more letters with a."
  nl: "Een deel haalt het geheel op: {given} van de {ink} pixels geven de hele {letter}. Hoe weinig is genoeg? Gum meer uit met d, teken een ruispixel met spatie, of sla meer letters op met a."
  de: "Ein Teil holt das Ganze zurück: {given} von {ink} Pixeln rufen das ganze {letter} ab. Wie wenige reichen? Radiere mit d, zeichne mit der Leertaste ein Störpixel, oder speichere mit a mehr Buchstaben."
whole:
  en: "The whole {letter} recalls itself. Now give the network less: take half with i, or erase pixels with d."
  nl: "De hele {letter} haalt zichzelf op. Geef het netwerk nu minder: neem de helft met i, of gum pixels uit met d."
  de: "Das ganze {letter} ruft sich selbst ab. Gib dem Netz jetzt weniger: Nimm mit i eine Hälfte, oder radiere mit d."
cleaned:
  en: "The {letter} comes back clean, in spite of the stray ink: its own pixels are joined to enough of the cue, and the stray ones are not."
  nl: "De {letter} komt gaaf terug, ondanks de ruis: de eigen pixels hebben genoeg connecties met de cue, de ruispixels niet."
  de: "Das {letter} kommt trotz der Störpixel sauber zurück: Seine eigenen Pixel haben genug Verbindungen zum Reiz, die Störpixel nicht."
missed:
  en: "Pixels missing from the {letter}: {misses}. They were never learned together with the stray ink in the cue, so they fall short of the threshold. Lower it with the minus key, one step for each stray pixel ({strays})."
  nl: "Pixels die aan de {letter} ontbreken: {misses}. Ze zijn nooit samen met de ruispixels in de cue geleerd en halen de drempel dus niet. Verlaag die met de mintoets, één stap per ruispixel ({strays})."
  de: "Pixel, die dem {letter} fehlen: {misses}. Sie wurden nie zusammen mit den Störpixeln im Reiz gelernt und bleiben unter der Schwelle. Senke sie mit der Minustaste, einen Schritt je Störpixel ({strays})."
missed_badly:
  en: "Pixels missing from the {letter}: {misses}. The cue has {strays} stray pixels, more than this threshold forgives. Rub some out, or start again with r."
  nl: "Pixels die aan de {letter} ontbreken: {misses}. De cue heeft {strays} ruispixels, meer dan deze drempel opvangt. Gum er een paar uit, of begin opnieuw met r."
  de: "Pixel, die dem {letter} fehlen: {misses}. Der Reiz hat {strays} Störpixel, mehr als diese Schwelle verzeiht. Radiere einige weg, oder fang mit r neu an."
"false":
  en: "The {letter} is there, but so are false pixels (▒): {false}. Other letters share ink with this cue, and have joined their own pixels to it. A fuller cue (r) or fewer letters (e) keep them apart."
  nl: "De {letter} is er, maar ook valse pixels (▒): {false}. Andere letters overlappen met deze cue en hebben hun eigen pixels eraan verbonden. Een vollere cue (r) of minder letters (e) houdt ze uit elkaar."
  de: "Das {letter} ist da, aber auch falsche Pixel (▒): {false}. Andere Buchstaben überlappen mit diesem Reiz und haben ihre Pixel mit ihm verbunden. Ein vollerer Reiz (r) oder weniger Buchstaben (e) helfen."
false_lowered:
  en: "The {letter} is there, but so are false pixels (▒): {false}. The threshold is lower than this cue needs, which makes it easier for pixels of other letters to get in. Press + until it is normal again."
  nl: "De {letter} is er, maar ook valse pixels (▒): {false}. De drempel is lager dan deze cue nodig heeft, en zo komen pixels van andere letters er makkelijker door. Druk op + tot hij weer normaal is."
  de: "Das {letter} ist da, aber auch falsche Pixel (▒): {false}. Die Schwelle ist niedriger, als dieser Reiz es braucht; so kommen Pixel anderer Buchstaben leichter durch. Drücke +, bis sie wieder normal ist."
other_letter:
  en: "This cue recalls the {other}, not the {letter}. The network does not know which letter you meant: it has only the cue to go on."
  nl: "Deze cue haalt de {other} op, niet de {letter}. Het netwerk weet niet welke letter je bedoelde: het heeft alleen de cue."
  de: "Dieser Reiz ruft das {other} ab, nicht das {letter}. Das Netz weiß nicht, welchen Buchstaben du meinst: Es hat nur den Reiz."
try_draw:
  en: Draw a few pixels with the arrows and space, or press r.
  nl: Teken een paar pixels met de pijltjes en spatie, of druk op r.
  de: Zeichne mit Pfeilen und Leertaste ein paar Pixel, oder drücke r.
