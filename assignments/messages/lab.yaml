title: {en: PM lab, nl: PM-lab, de: PM-Labor}
help:
  en: |-
    Predictability minimisation (PM) learns a short code for the letters, with no teacher. Each code unit looks at the 150 pixels and answers 0 or 1. A predictor tries to guess that answer from the other units, and the unit tries to escape the guess. It can only do so by noticing something that the others miss.

    Information I: the bits that the code keeps about the letter, at most 4.339. It drops when letters share a code word.
    Redundancy R: how much the units repeat each other. 0 is none; 1 means that all is said twice.
    Dependency D: despite its name, it rises as the bits get harder to predict. No code has D above I/4, so the thesis's values, 1.27 to 2.6, cannot come from its formula.

    An untrained network already has a fair I and a low R: always compare with the start of the curve. The exercises ask for the means of ten on-line runs with the thesis's settings. The exact method is our own addition.
  nl: |-
    Predictability minimisation (PM) leert zonder leraar een korte code voor de letters. Elke code-eenheid kijkt naar de 150 pixels en antwoordt 0 of 1. Een voorspeller probeert dat antwoord te raden uit de andere eenheden, en de eenheid probeert daaraan te ontkomen. Dat lukt alleen door iets op te merken wat de andere missen.

    Informatie I: de bits die de code over de letter bewaart, hoogstens 4,339. Ze daalt als letters een codewoord delen.
    Redundantie R: hoezeer de eenheden elkaar herhalen. 0 is niet; 1 betekent dat alles twee keer wordt gezegd.
    Afhankelijkheid D: ondanks de naam stijgt ze als de bits moeilijker te voorspellen zijn. Geen code heeft een D boven I/4, dus de gepubliceerde waarden, 1,27 tot 2,6, kunnen niet uit de formule komen.

    Een ongetraind netwerk heeft al een behoorlijke I en een lage R: vergelijk altijd met het begin van de curve. De opgaven vragen om de gemiddelden van tien on-line runs met de oorspronkelijke instellingen. De exacte methode is onze eigen toevoeging.
  de: |-
    Predictability Minimisation (PM) lernt ohne Lehrer einen kurzen Code für die Buchstaben. Jede Code-Einheit sieht die 150 Pixel und antwortet mit 0 oder 1. Ein Prädiktor versucht, diese Antwort aus den anderen Einheiten zu erraten, und die Einheit versucht, ihm zu entkommen. Das gelingt nur, wenn sie etwas bemerkt, was den anderen entgeht.

    Information I: die Bits, die der Code über den Buchstaben behält, höchstens 4,339. Sie sinkt, wenn Buchstaben ein Codewort teilen.
    Redundanz R: wie sehr die Einheiten einander wiederholen. 0 heißt gar nicht; bei 1 wird alles doppelt gesagt.
    Abhängigkeit D: Trotz des Namens steigt sie, wenn die Bits schwerer vorherzusagen sind. Kein Code hat ein D über I/4; die publizierten Werte, 1,27 bis 2,6, können also nicht aus der Formel stammen.

    Schon ein untrainiertes Netz hat ein ordentliches I und ein niedriges R: Vergleiche immer mit dem Anfang der Kurve. Die Aufgaben verlangen die Mittelwerte aus zehn Online-Läufen mit den ursprünglichen Einstellungen. Die exakte Methode ist unsere eigene Zugabe.

letters: {en: Letters, nl: Letters, de: Buchstaben}
train: {en: Train, nl: Trainen, de: Training}
weights: {en: Weights, nl: Gewichten, de: Gewichte}
codes: {en: Codes, nl: Codes, de: Codes}
draw: {en: Draw, nl: Tekenen, de: Zeichnen}
trade_off: {en: Trade-off, nl: Afweging, de: Abwägung}

place:
  en: "{units} units · {step}/{steps} · {state}"
  nl: "{units} eenheden · {step}/{steps} · {state}"
  de: "{units} Einheiten · {step}/{steps} · {state}"
place_run:
  en: "run {run}/{runs} · {units} units · {step}/{steps} · {state}"
  nl: "run {run}/{runs} · {units} eenheden · {step}/{steps} · {state}"
  de: "Lauf {run}/{runs} · {units} Einheiten · {step}/{steps} · {state}"
playing: {en: training, nl: traint, de: läuft}
paused: {en: paused, nl: pauze, de: Pause}
done: {en: done, nl: klaar, de: fertig}

key_views: {en: "next view; or choose with 1 to 6", nl: "volgend blad; of kies met 1 tot 6", de: "nächstes Blatt; oder wähle mit 1 bis 6"}
key_play: {en: play, nl: speel, de: Start}
key_play_pause: {en: "train while you watch, or pause", nl: "train terwijl je kijkt, of pauzeer", de: "trainieren und zusehen, oder anhalten"}
key_finish: {en: finish, nl: snel, de: schnell}
key_full_speed: {en: train to the end at full speed, nl: train op volle snelheid tot het eind, de: mit vollem Tempo zu Ende trainieren}
key_step: {en: step, nl: stap, de: Schritt}
key_one_step: {en: train for one step, nl: train één stap, de: einen Schritt trainieren}
key_reset: {en: reset, nl: opnieuw, de: neu}
key_untrained: {en: back to the untrained networks, nl: terug naar de ongetrainde netwerken, de: zurück zu den untrainierten Netzen}
key_other_run:
  en: show another run's weights and codes
  nl: toon de gewichten en codes van een andere run
  de: Gewichte und Codes eines anderen Laufs zeigen
key_letter: {en: letter, nl: letter, de: Zeichen}
key_unit: {en: unit, nl: eenheid, de: Einheit}
key_change: {en: change, nl: wijzig, de: Wert}
key_type: {en: type a value, nl: typ een waarde, de: einen Wert eintippen}
key_thesis: {en: the thesis's settings, nl: de oorspronkelijke instellingen, de: die ursprünglichen Einstellungen}
key_restore: {en: bring the letter back, nl: zet de letter terug, de: den Buchstaben wiederherstellen}
key_clear: {en: wipe the drawing, nl: wis de tekening, de: die Zeichnung löschen}

space: {en: space, nl: spatie, de: Leer}
probability: {en: How often, nl: Hoe vaak, de: Wie oft}
pixels: {en: 10 × 15 pixels, nl: 10 × 15 pixels, de: 10 × 15 Pixel}
all_letters: {en: All 82, nl: Alle 82, de: Alle 82}
entropy: {en: Entropy, nl: Entropie, de: Entropie}
bits: {en: "{bits} bits", nl: "{bits} bits", de: "{bits} Bit"}
pixel_redundancy: {en: Pixel redundancy, nl: Pixelredundantie, de: Pixelredundanz}
in_thesis: {en: "(published: {share})", nl: "(gepubliceerd: {share})", de: "(publiziert: {share})"}
aim:
  en: "The pixels say the same thing many times over. PM looks for a few bits that say it once."
  nl: "De pixels zeggen vele malen hetzelfde. PM zoekt een paar bits die het één keer zeggen."
  de: "Die Pixel sagen vielfach dasselbe. PM sucht wenige Bits, die es nur einmal sagen."
about_letter:
  en: "“{letter}” is about 1 in {one_in} of all characters, so seeing it is worth {bits} bits. The entropy is the average of that. Press 2 to train."
  nl: "“{letter}” is ongeveer 1 op de {one_in} tekens en dus {bits} bits waard. De entropie is daarvan het gemiddelde. Druk op 2 om te trainen."
  de: "„{letter}“ ist etwa 1 von {one_in} Zeichen und daher {bits} Bit wert. Die Entropie ist der Mittelwert davon. Mit 2 geht es zum Training."

settings: {en: "Settings: arrows choose, + and - change, enter types", nl: "Instellingen: pijltjes kiezen, + en - wijzigen, enter typt", de: "Einstellungen: Pfeile wählen, + und - ändern, Enter tippt"}
units: {en: "units:", nl: "eenheden:", de: "Einheiten:"}
method: {en: "method:", nl: "methode:", de: "Methode:"}
runs: {en: "runs:", nl: "runs:", de: "Läufe:"}
steps: {en: "steps:", nl: "stappen:", de: "Schritte:"}
code_rate: {en: "code rate:", nl: "codetempo:", de: "Code-Rate:"}
predictor_rate: {en: "pred. rate:", nl: "voorsp.tempo:", de: "Präd.-Rate:"}
noise: {en: "noise:", nl: "ruis:", de: "Rauschen:"}
seed: {en: "seed:", nl: "seed:", de: "Seed:"}
online: {en: on-line, nl: on-line, de: online}
exact: {en: exact, nl: exact, de: exakt}
about_units:
  en: "The bits in a code word, up to {most} here. More units keep more information, but repeat each other more. The thesis tried 8, 10, 12, 14 and 16."
  nl: "De bits in een codewoord, hier tot {most}. Meer eenheden bewaren meer informatie, maar herhalen elkaar ook meer. Gepubliceerd zijn 8, 10, 12, 14 en 16."
  de: "Die Bits eines Codeworts, hier bis {most}. Mehr Einheiten behalten mehr Information, wiederholen einander aber mehr. Publiziert sind 8, 10, 12, 14 und 16."
about_method:
  en: "On-line is the thesis's method, and the one for the exercises. Exact is ours: it computes perfect predictions instead of learning them."
  nl: "On-line is de oorspronkelijke methode, en die van de opgaven. Exact is van ons: die berekent perfecte voorspellingen in plaats van ze te leren."
  de: "Online ist die ursprüngliche Methode und die der Aufgaben. Exakt ist unsere: Sie berechnet perfekte Vorhersagen, statt sie zu lernen."
about_runs:
  en: "Networks that train side by side, each from its own random weights. The curves show their mean. An experiment is ten runs."
  nl: "Netwerken die naast elkaar trainen, elk vanaf eigen toevallige gewichten. De curves tonen hun gemiddelde. Een experiment is tien runs."
  de: "Netze, die nebeneinander trainieren, jedes mit eigenen Zufallsgewichten. Die Kurven zeigen ihr Mittel. Ein Experiment sind zehn Läufe."
about_steps:
  en: "How long to train. An on-line step presents one letter, drawn by its probability; an exact step takes all 82 at once."
  nl: "Hoe lang er wordt getraind. Een on-line stap biedt één letter aan, getrokken volgens zijn kans; een exacte stap neemt alle 82 tegelijk."
  de: "Wie lange trainiert wird. Ein Online-Schritt zeigt einen zufällig gezogenen Buchstaben; ein exakter Schritt nimmt alle 82 auf einmal."
about_code_rate:
  en: "How fast the code units flee from their predictions. The thesis has 0.1. What happens when they are faster than the predictors?"
  nl: "Hoe snel de code-eenheden voor hun voorspelling vluchten. Oorspronkelijk 0,1. Wat gebeurt er als ze sneller zijn dan de voorspellers?"
  de: "Wie schnell die Code-Einheiten vor ihrer Vorhersage fliehen. Ursprünglich 0,1. Was passiert, wenn sie schneller sind als die Prädiktoren?"
about_predictor_rate:
  en: "How fast the predictors learn to guess each unit from the others. The thesis has 1. Try 0 to see what the code does without them."
  nl: "Hoe snel de voorspellers elke eenheid uit de andere leren raden. Oorspronkelijk 1. Probeer 0 om te zien wat de code zonder hen doet."
  de: "Wie schnell die Prädiktoren jede Einheit aus den anderen erraten lernen. Ursprünglich 1. Probiere 0: Was macht der Code ohne sie?"
about_noise:
  en: "A random amount up to this is added to or taken from each pixel in training. It can shake the code out of a poor solution: try 1."
  nl: "Tijdens het trainen gaat er bij elke pixel toevallig hoogstens zoveel bij of af. Dat kan de code uit een matige oplossing schudden: probeer 1."
  de: "Im Training wird jedes Pixel zufällig um höchstens so viel verändert. Das kann den Code aus einer mäßigen Lösung schütteln: Probiere 1."
about_seed:
  en: "Fixes the random weights and the order of the letters. The same seed gives the same result, also with willshaw experiment --seed."
  nl: "Legt de toevallige gewichten en de volgorde van de letters vast. Dezelfde seed geeft hetzelfde resultaat, ook met willshaw experiment --seed."
  de: "Legt die Zufallsgewichte und die Folge der Buchstaben fest. Derselbe Seed ergibt dasselbe, auch mit willshaw experiment --seed."
not_for_exact:
  en: "The exact method has no predictors, sets its own rate and sees clean letters."
  nl: "De exacte methode heeft geen voorspellers, kiest zelf haar tempo en ziet letters zonder ruis."
  de: "Die exakte Methode hat keine Prädiktoren, wählt ihre Rate selbst und sieht unverrauschte Buchstaben."
ask: {en: "{setting} {wanted}", nl: "{setting} {wanted}", de: "{setting} {wanted}"}
wanted_int:
  en: "a whole number from {low} to {high}"
  nl: "een geheel getal van {low} tot {high}"
  de: "eine ganze Zahl von {low} bis {high}"
wanted_float:
  en: "a number from {low} to {high}"
  nl: "een getal van {low} tot {high}"
  de: "eine Zahl von {low} bis {high}"
not_that:
  en: "Type a number in that range, or press escape."
  nl: "Typ een getal in dat bereik, of druk op escape."
  de: "Tippe eine Zahl in diesem Bereich, oder drücke Escape."
published: {en: "published {at}", nl: "gepubliceerd {at}", de: "publiziert {at}"}
ready:
  en: "The thesis's experiment with {units} units is ready. Press p to watch the ten runs learn, or f to finish them at once."
  nl: "Het experiment met {units} eenheden staat klaar. Druk op p om de tien runs te zien leren, of op f om ze meteen af te maken."
  de: "Das Experiment mit {units} Einheiten ist bereit. Mit p siehst du den zehn Läufen beim Lernen zu, mit f sind sie gleich fertig."
too_many:
  en: "The lab trains at most {most} units here, so this is not the experiment that the exercise asks for. Tell your teacher."
  nl: "Het lab traint hier hoogstens {most} eenheden, dus dit is niet het experiment uit de opgave. Meld het je docent."
  de: "Das Labor trainiert hier höchstens {most} Einheiten; dies ist also nicht das Experiment der Aufgabe. Sag deiner Lehrkraft Bescheid."
stepped:
  en: "Run {run} saw “{letter}” and coded it {code}; the predictors guessed {guess}. Now each guess moves towards its unit, and each unit away from its guess."
  nl: "Run {run} zag “{letter}” en gaf code {code}; de voorspellers gokten {guess}. Nu schuift elke gok naar zijn eenheid toe, en elke eenheid ervandaan."
  de: "Lauf {run} sah „{letter}“ und gab den Code {code}; die Prädiktoren rieten {guess}. Nun rückt jeder Tipp zu seiner Einheit hin, und jede Einheit davon weg."
result:
  en: "Done: I = {i}, R = {r}, D = {d}. These are means of ten runs with the thesis's settings, as the exercises ask."
  nl: "Klaar: I = {i}, R = {r}, D = {d}. Dit zijn gemiddelden van tien runs met de oorspronkelijke instellingen, zoals de opgaven vragen."
  de: "Fertig: I = {i}, R = {r}, D = {d}. Das sind Mittel aus zehn Läufen mit den ursprünglichen Einstellungen, wie verlangt."
own_result:
  en: "Done: I = {i}, R = {r}, D = {d}. The exercises need the thesis's settings: press t in view 2."
  nl: "Klaar: I = {i}, R = {r}, D = {d}. De opgaven vragen de oorspronkelijke instellingen: druk op t in blad 2."
  de: "Fertig: I = {i}, R = {r}, D = {d}. Die Aufgaben brauchen die ursprünglichen Einstellungen: Drücke t auf Blatt 2."

unit: {en: "unit {unit}", nl: "eenheid {unit}", de: "Einheit {unit}"}
bias: {en: bias, nl: bias, de: Bias}
squares:
  en: "White weights are positive, black ones negative; size is strength"
  nl: "Witte gewichten zijn positief, zwarte negatief; groot is sterk"
  de: "Weiße Gewichte sind positiv, schwarze negativ; groß heißt stark"
signs:
  en: "Positive weights grow from + to ##, negative ones from - to =="
  nl: "Positieve gewichten lopen van + tot ##, negatieve van - tot =="
  de: "Positive Gewichte wachsen von + bis ##, negative von - bis =="
about_unit:
  en: "{key} (to {largest}).\nUnit {unit} of {units} is on {share} of the time: {letters}"
  nl: "{key} (tot {largest}).\nEenheid {unit} van {units} staat {share} van de tijd aan: {letters}"
  de: "{key} (bis {largest}).\nEinheit {unit} von {units} ist {share} der Zeit an: {letters}"

words: {en: Code words, nl: Codewoorden, de: Codewörter}
collisions: {en: Collisions, nl: Botsingen, de: Kollisionen}
lost: {en: "{bits} bits lost", nl: "{bits} bits verloren", de: "{bits} Bit verloren"}
own_word:
  en: "“{letter}” has the word {word} to itself, so nothing about it is lost. Press o for another run."
  nl: "“{letter}” heeft het woord {word} voor zich alleen, dus er gaat niets verloren. Druk op o voor een andere run."
  de: "„{letter}“ hat das Wort {word} für sich allein, also geht nichts verloren. Mit o siehst du einen anderen Lauf."
shares_word:
  en: "“{letter}” shares the word {word} with: {others}\nThe code cannot tell them apart. That costs most when the letters are common."
  nl: "“{letter}” deelt het woord {word} met: {others}\nDe code houdt ze niet uit elkaar. Dat kost het meest bij gangbare letters."
  de: "„{letter}“ teilt das Wort {word} mit: {others}\nDer Code unterscheidet sie nicht. Das kostet bei häufigen Zeichen am meisten."

drawing: {en: Your drawing, nl: Je tekening, de: Deine Zeichnung}
its_code: {en: Its code, nl: De code ervan, de: Ihr Code}
code_of: {en: "The letter “{letter}”", nl: "De letter “{letter}”", de: "Das Zeichen „{letter}“"}
code_of_drawing: {en: Your drawing, nl: Je tekening, de: Deine Zeichnung}
changes:
  en: "Pixels changed: {pixels}. Bits changed: {bits}."
  nl: "Pixels veranderd: {pixels}. Bits veranderd: {bits}."
  de: "Geänderte Pixel: {pixels}. Geänderte Bits: {bits}."
same_word: {en: "Letters with this word:", nl: "Letters met dit woord:", de: "Zeichen mit diesem Wort:"}
nearest:
  en: "No letter has this word. Nearest, at distance {bits}:"
  nl: "Geen letter heeft dit woord. Dichtstbij, op afstand {bits}:"
  de: "Kein Zeichen hat dieses Wort. Am nächsten, im Abstand {bits}:"
about_drawing:
  en: "Move with the arrows and flip pixels with space or a click; c wipes them all. How many pixels does it take to change one bit of the code?"
  nl: "Beweeg met de pijltjes en wissel pixels met spatie of een klik; c wist alles. Hoeveel pixels zijn er nodig om één bit van de code te veranderen?"
  de: "Bewege dich mit den Pfeilen und schalte Pixel mit Leertaste oder Klick um; c löscht alle. Wie viele Pixel braucht es, bis ein Bit des Codes kippt?"
which_letter: {en: "Start from which letter?", nl: "Met welke letter wil je beginnen?", de: "Mit welchem Zeichen willst du anfangen?"}
no_such_letter:
  en: "Type a space or one of these: {letters}"
  nl: "Typ een spatie of een van deze: {letters}"
  de: "Tippe ein Leerzeichen oder eines von diesen: {letters}"

root_scale: {en: redundancy R (square-root scale), nl: redundantie R (wortelschaal), de: Redundanz R (Wurzelskala)}
each_run: {en: each run, nl: elke run, de: jeder Lauf}
untrained: {en: untrained, nl: ongetraind, de: untrainiert}
thesis: {en: "published, 8 to 16 units", nl: "gepubliceerd, 8-16 eenheden", de: "publiziert, 8-16 Einheiten"}
raw_pixels: {en: raw pixels, nl: ruwe pixels, de: rohe Pixel}
rank_code: {en: rank code, nl: rangcode, de: Rangcode}
yours_online: {en: yours on-line, nl: jouw on-line, de: deine online}
yours_exact: {en: yours exact, nl: jouw exacte, de: deine exakt}
now: {en: now, nl: nu, de: jetzt}
about_trade_off:
  en: "The best code is at the top left: all information, nothing said twice. Numbering the letters by rank gets there. How close can learning come?"
  nl: "De beste code staat linksboven: alle informatie, niets dubbel. De letters op rang nummeren haalt dat. Hoe dichtbij kom je met leren?"
  de: "Der beste Code liegt oben links: alle Information, nichts doppelt. Die Zeichen nach Rang zu nummerieren schafft das. Wie nah kommt das Lernen?"
worker_died:
  en: "The training stopped unexpectedly. Your answers are safe. Press enter to try again."
  nl: "De training is onverwacht gestopt. Je antwoorden zijn veilig. Druk op enter om het opnieuw te proberen."
  de: "Das Training wurde unerwartet beendet. Deine Antworten sind sicher. Mit Enter versuchst du es noch einmal."
