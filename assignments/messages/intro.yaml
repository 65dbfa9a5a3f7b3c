# The introduction. Each text has a panel of 35 columns and 17 lines, or 13 above a prediction.
title: {en: Introduction, nl: Inleiding, de: Einführung}
place: {en: "{number} of {count}", nl: "{number} van {count}", de: "{number} von {count}"}
learning: {en: Learning, nl: Leren, de: Lernen}
recall: {en: Recall, nl: Oproepen, de: Abruf}
completion: {en: Completion, nl: Aanvullen, de: Vervollständigen}
help:
  en: "A short tour of one small network. Nothing here is marked."
  nl: "Een korte rondleiding door één klein netwerk. Niets hier wordt nagekeken."
  de: "Ein kurzer Rundgang durch ein kleines Netz. Nichts hier wird bewertet."
nodes:
  en: "A face brings back a name. This network links patterns like that.\n\nA node is active (1) or silent (0, drawn as a dot). The input runs down the left, and the output along the top.\n\nEach cell between them is a weight: the link from one input node to one output node. They all start at 0."
  nl: "Een gezicht roept een naam op. Zo koppelt dit netwerk patronen.\n\nEen knoop is actief (1) of stil (0, getekend als stip). De input staat links, de output bovenaan.\n\nElk vakje ertussen is een gewicht: de verbinding van één inputknoop naar één outputknoop. Ze beginnen allemaal op 0."
  de: "Ein Gesicht ruft einen Namen wach. So verknüpft dieses Netz Muster.\n\nEin Knoten ist aktiv (1) oder still (0, als Punkt gezeichnet). Die Eingabe steht links, die Ausgabe oben.\n\nJedes Feld dazwischen ist ein Gewicht: die Verbindung von einem Eingabe- zu einem Ausgabeknoten. Alle beginnen bei 0."
first_pair:
  en: "Nodes that are active together get linked.\n\nWherever an active input's row crosses an active output's column, the weight becomes 1. The new ones are drawn as [1].\n\nThat is the whole learning rule."
  nl: "Knopen die samen actief zijn, raken verbonden.\n\nWaar de rij van een actieve input de kolom van een actieve output kruist, wordt het gewicht 1. De nieuwe zie je als [1].\n\nDat is de hele leerregel."
  de: "Knoten, die zusammen aktiv sind, werden verbunden.\n\nWo die Zeile einer aktiven Eingabe die Spalte einer aktiven Ausgabe kreuzt, wird das Gewicht 1. Die neuen erscheinen als [1].\n\nDas ist die ganze Lernregel."
second_pair:
  en: "A second pair goes into the same weights.\n\nThe old ones stay: a weight never returns to 0, and never grows past 1.\n\nRow 5 now serves both pairs."
  nl: "Een tweede paar komt in dezelfde gewichten.\n\nDe oude blijven staan: een gewicht gaat nooit terug naar 0, en komt nooit boven 1.\n\nRij 5 dient nu beide paren."
  de: "Ein zweites Paar kommt in dieselben Gewichte.\n\nDie alten bleiben: Ein Gewicht wird nie wieder 0 und wächst nie über 1.\n\nZeile 5 dient jetzt beiden Paaren."
guess_row:
  en: "Your turn. A third pair stands ready, and input 3 is active in it.\n\nWhat will row 3 be once this pair is learned?"
  nl: "Nu jij. Een derde paar staat klaar, en input 3 is daarin actief.\n\nHoe ziet rij 3 eruit als dit paar geleerd is?"
  de: "Jetzt du. Ein drittes Paar steht bereit, und Eingabe 3 ist darin aktiv.\n\nWie lautet Zeile 3, wenn dieses Paar gelernt ist?"
third_pair:
  en: "Row 3 kept its ones, and gained those of the new output. A weight drawn as (1) was set already.\n\nThree pairs now share one matrix of weights. Can the network still tell them apart?"
  nl: "Rij 3 hield haar enen, en kreeg die van de nieuwe output erbij. Een gewicht met (1) stond al aan.\n\nDrie paren delen nu één matrix van gewichten. Kan het netwerk ze nog uit elkaar houden?"
  de: "Zeile 3 hat ihre Einsen behalten und die der neuen Ausgabe dazubekommen. Ein Gewicht mit (1) war schon gesetzt.\n\nDrei Paare teilen sich nun eine Matrix von Gewichten. Kann das Netz sie noch unterscheiden?"
cue:
  en: "To recall, we show the network only an input, called the cue. This one is the second pair's.\n\nThe output that it learned stands on top for us to compare with. The network cannot see it.\n\nRecall takes five steps."
  nl: "Bij oproepen krijgt het netwerk alleen een input, de cue. Deze hoort bij het tweede paar.\n\nDe geleerde output staat bovenaan zodat wij kunnen vergelijken. Het netwerk ziet hem niet.\n\nOproepen gaat in vijf stappen."
  de: "Beim Abruf bekommt das Netz nur eine Eingabe, den Reiz. Dieser gehört zum zweiten Paar.\n\nDie gelernte Ausgabe steht zum Vergleich oben. Das Netz sieht sie nicht.\n\nDer Abruf hat fünf Schritte."
step_1:
  en: "Step 1: take the rows of the active inputs.\n\nHere those are rows 1, 3 and 5. The others play no part."
  nl: "Stap 1: neem de rijen van de actieve inputs.\n\nHier zijn dat rij 1, 3 en 5. De andere doen niet mee."
  de: "Schritt 1: Nimm die Zeilen der aktiven Eingaben.\n\nHier sind das die Zeilen 1, 3 und 5. Die anderen spielen keine Rolle."
step_2:
  en: "Step 2: add up each column, in those rows only.\n\nThe sum says how many active inputs are linked to that output."
  nl: "Stap 2: tel elke kolom op, alleen in die rijen.\n\nDe som zegt hoeveel actieve inputs met die output verbonden zijn."
  de: "Schritt 2: Addiere jede Spalte, nur in diesen Zeilen.\n\nDie Summe sagt, wie viele aktive Eingaben mit dieser Ausgabe verbunden sind."
step_3:
  en: "Step 3: divide each sum by the number of active inputs in this cue.\n\nHere that is 3."
  nl: "Stap 3: deel elke som door het aantal actieve inputs in deze cue.\n\nHier is dat 3."
  de: "Schritt 3: Teile jede Summe durch die Zahl der aktiven Eingaben in diesem Reiz.\n\nHier sind das 3."
step_4:
  en: "Step 4: an output becomes active only where the result is exactly 1.\n\nSo every active input has to agree. Two out of three is not enough."
  nl: "Stap 4: een output wordt alleen actief waar de uitkomst precies 1 is.\n\nAlle actieve inputs moeten het dus eens zijn. Twee van de drie is niet genoeg."
  de: "Schritt 4: Eine Ausgabe wird nur aktiv, wo genau 1 herauskommt.\n\nAlle aktiven Eingaben müssen sich also einig sein. Zwei von drei genügen nicht."
step_5:
  en: "Step 5: compare with the learned output.\n\nAll three of its active nodes are back (✓), and no others."
  nl: "Stap 5: vergelijk met de geleerde output.\n\nAlle drie de actieve knopen zijn terug (✓), en geen andere."
  de: "Schritt 5: Vergleiche mit der gelernten Ausgabe.\n\nAlle drei aktiven Knoten sind wieder da (✓), und keine anderen."
guess_output:
  en: "Your turn again. This cue is only part of the third input: node 5 is missing.\n\nAdd up the cued rows and divide. Which output will the network give?"
  nl: "Nu jij weer. Deze cue is maar een deel van de derde input: knoop 5 ontbreekt.\n\nTel de rijen van de cue op en deel. Welke output geeft het netwerk?"
  de: "Wieder du. Dieser Reiz ist nur ein Teil der dritten Eingabe: Knoten 5 fehlt.\n\nAddiere die Zeilen des Reizes und teile. Welche Ausgabe liefert das Netz?"
completed:
  en: "The whole output comes back from part of the input. This is pattern completion.\n\nIt works because the divisor shrinks with the cue: two active inputs need a sum of only 2."
  nl: "De hele output komt terug uit een deel van de input. Dat heet patroonaanvulling.\n\nHet werkt doordat de deler met de cue mee krimpt: bij twee actieve inputs is een som van 2 genoeg."
  de: "Die ganze Ausgabe kommt aus einem Teil der Eingabe zurück. Das heißt Mustervervollständigung.\n\nEs gelingt, weil der Teiler mit dem Reiz schrumpft: Bei zwei aktiven Eingaben genügt die Summe 2."
play:
  en: "Now play with the cue: ↑ and ↓ move, and space flips a node.\n\nAs long as one node is left, a smaller cue can only switch outputs on, and a larger one only off.\n\nRemember that when you meet XOR."
  nl: "Speel nu met de cue: ↑ en ↓ bewegen, en spatie wisselt een knoop.\n\nZolang er een knoop over is, kan een kleinere cue outputs alleen aanzetten, en een grotere alleen uit.\n\nOnthoud dat voor XOR."
  de: "Spiel jetzt mit dem Reiz: ↑ und ↓ bewegen, die Leertaste schaltet einen Knoten um.\n\nSolange ein Knoten bleibt, kann ein kleinerer Reiz Ausgaben nur einschalten, ein größerer nur ausschalten.\n\nMerk dir das für XOR."
do_next: {en: "Press enter to go on.", nl: "Met enter ga je verder.", de: "Mit Enter geht es weiter."}
do_guess:
  en: "Type six 0s and 1s, then press enter. A guess costs nothing."
  nl: "Typ zes nullen en enen en druk op enter. Gokken kost niets."
  de: "Tippe sechsmal 0 oder 1 und drücke Enter. Raten kostet nichts."
guess_first:
  en: "First type a 0 or 1 in all six places, then press enter."
  nl: "Typ eerst op alle zes plekken een 0 of 1, en druk dan op enter."
  de: "Tippe erst an alle sechs Stellen 0 oder 1, und drücke dann Enter."
guessed:
  en: "{answer}, just as you said. Press enter to go on."
  nl: "{answer}, precies wat je zei. Met enter ga je verder."
  de: "{answer}, genau wie du gesagt hast. Mit Enter geht es weiter."
missed:
  en: "You said {guess}; it is {answer}. Press b to try again, or enter to go on."
  nl: "Jij zei {guess}; het is {answer}. Met b probeer je het opnieuw, met enter ga je verder."
  de: "Du hast {guess} gesagt; es ist {answer}. Mit b versuchst du es erneut, mit Enter geht es weiter."
do_start:
  en: "{outcome} Press enter for the first exercise."
  nl: "{outcome} Met enter begint de eerste opgave."
  de: "{outcome} Mit Enter beginnt die erste Aufgabe."
