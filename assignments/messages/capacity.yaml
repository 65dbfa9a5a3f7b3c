# `willshaw capacity`
range:
  en: "{option} must be from {least} to {most}, not {value}."
  nl: "{option} moet tussen {least} en {most} liggen; {value} kan niet."
  de: "{option} muss zwischen {least} und {most} liegen; {value} geht nicht."
why_active:
  en: "A pattern needs both active and silent nodes, and the formula takes at most 1,000 active ones."
  nl: "Een patroon heeft actieve en niet-actieve knopen nodig, en de formule kan hoogstens 1.000 actieve aan."
  de: "Ein Muster braucht aktive und inaktive Knoten, und die Formel schafft höchstens 1.000 aktive."
why_cue:
  en: "A cue is part of a pattern's active nodes."
  nl: "Een cue is een deel van de actieve knopen van een patroon."
  de: "Ein Reiz ist ein Teil der aktiven Knoten eines Musters."
never_full:
  en: "With {active} of {nodes} nodes active, too few are silent for the errors ever to pass 1%, so there is no capacity to find. Use fewer active nodes."
  nl: "Met {active} van de {nodes} knopen actief zijn er te weinig niet-actief om ooit boven 1% fouten te komen, dus er is geen capaciteit te bepalen. Neem minder actieve knopen."
  de: "Bei {active} aktiven von {nodes} Knoten sind zu wenige inaktiv, um je über 1 % Fehler zu kommen; eine Kapazität gibt es dann nicht. Nimm weniger aktive Knoten."
too_large:
  en: "That is too large to simulate: the limits are {nodes} nodes and, with this many active, {pairs} pairs. Add --formula-only to get the formula's answer alone."
  nl: "Dat is te groot om te simuleren: de grenzen zijn {nodes} knopen en, met zoveel actieve, {pairs} paren. Voeg --formula-only toe voor alleen de uitkomst van de formule."
  de: "Das ist zu groß für eine Simulation: Die Grenzen sind {nodes} Knoten und, bei so vielen aktiven, {pairs} Paare. Mit --formula-only bekommst du nur das Ergebnis der Formel."
report:
  en: |-
    Nodes: {nodes} × {nodes}. Active in a pattern: {active}. In a cue: {cue}.

    Capacity, in pairs:         {capacity}
    (at most one false node for every hundred that should fire)

    Pairs stored:               {pairs}
    Weights that are 1:         {percent_set}%
    Bits per synapse:           {bits_per_synapse} (the limit is 0.69)
    False nodes per cue
      by the formula:           {predicted_errors}
  nl: |-
    Knopen: {nodes} × {nodes}. Actief in een patroon: {active}. In een cue: {cue}.

    Capaciteit, in paren:       {capacity}
    (hoogstens één valse knoop op elke honderd die moeten vuren)

    Opgeslagen paren:           {pairs}
    Gewichten die 1 zijn:       {percent_set}%
    Bits per synaps:            {bits_per_synapse} (de grens is 0,69)
    Valse knopen per cue
      volgens de formule:       {predicted_errors}
  de: |-
    Knoten: {nodes} × {nodes}. Aktiv in einem Muster: {active}. Im Reiz: {cue}.

    Kapazität, in Paaren:       {capacity}
    (höchstens ein falscher Knoten auf hundert, die feuern sollen)

    Gespeicherte Paare:         {pairs}
    Gewichte, die 1 sind:       {percent_set} %
    Bit pro Synapse:            {bits_per_synapse} (die Grenze ist 0,69)
    Falsche Knoten pro Reiz
      laut Formel:              {predicted_errors}
report_measured:
  en: "  measured:                 {measured_errors} ± {standard_error} (standard error; {cues} cues)"
  nl: "  gemeten:                  {measured_errors} ± {standard_error} (standaardfout; {cues} cues)"
  de: "  gemessen:                 {measured_errors} ± {standard_error} (Standardfehler; {cues} Reize)"

# The capacity screen
title: {en: Capacity, nl: Capaciteit, de: Kapazität}
help:
  en: |-
    How much fits in a memory? This one learns random pairs, a batch at a time. After each batch it is cued with up to 1,000 of the inputs that it has learned.

    A weight never returns to 0, so every node that should fire always does. But as more weights become 1, other nodes get joined to the whole cue by accident. These are false nodes: the memory does not forget, it makes things up.

    The line is what an exact formula predicts, and each o is what was counted in this memory. They differ a little by chance, most of all with few pairs. The memory counts as full at one false node for every hundred that should fire; the number of pairs at that point is its capacity.

    Change the size, the number of active nodes or the cue, and watch the capacity. For other numbers, use the command willshaw capacity.
  nl: |-
    Hoeveel past er in een geheugen? Dit geheugen leert willekeurige paren, een portie per keer. Na elke portie krijgt het tot 1.000 van de geleerde inputs als cue.

    Een gewicht wordt nooit meer 0, dus elke knoop die moet vuren, doet dat altijd. Maar naarmate meer gewichten 1 worden, raken andere knopen toevallig met de hele cue verbonden. Dat zijn valse knopen: het geheugen vergeet niet, het verzint.

    De lijn is wat een exacte formule voorspelt, en elke o is wat in dit geheugen is geteld. Ze verschillen een beetje door toeval, vooral bij weinig paren. Het geheugen geldt als vol bij één valse knoop op elke honderd die moeten vuren; het aantal paren op dat punt is de capaciteit.

    Verander de grootte, het aantal actieve knopen of de cue, en let op de capaciteit. Voor andere getallen is er het commando willshaw capacity.
  de: |-
    Wie viel passt in ein Gedächtnis? Dieses lernt zufällige Paare, Portion für Portion. Nach jeder Portion bekommt es bis zu 1.000 der gelernten Eingaben als Reiz.

    Ein Gewicht wird nie wieder 0, also feuert immer jeder Knoten, der feuern soll. Doch je mehr Gewichte 1 werden, desto öfter sind andere Knoten zufällig mit dem ganzen Reiz verbunden. Das sind falsche Knoten: Das Gedächtnis vergisst nicht, es erfindet.

    Die Linie ist die Vorhersage einer exakten Formel, und jedes o wurde in diesem Gedächtnis gezählt. Beide weichen zufällig etwas voneinander ab, vor allem bei wenigen Paaren. Als voll gilt das Gedächtnis bei einem falschen Knoten auf hundert, die feuern sollen; die Zahl der Paare an diesem Punkt ist seine Kapazität.

    Ändere die Größe, die Zahl der aktiven Knoten oder den Reiz, und achte auf die Kapazität. Für andere Zahlen gibt es den Befehl willshaw capacity.
holds: {en: "Full at {capacity} pairs", nl: "Vol bij {capacity} paren", de: "Voll bei {capacity} Paaren"}
design: {en: The memory, nl: Het geheugen, de: Das Gedächtnis}
settings:
  en: |-
    Nodes per layer (z)  {nodes:>5}
    Of them active (Z)   {active:>5}
    Active in a cue (i)  {cue:>5}
  nl: |-
    Knopen per laag (z)  {nodes:>5}
    Daarvan actief (Z)   {active:>5}
    Actief in de cue (i) {cue:>5}
  de: |-
    Knoten je Schicht (z){nodes:>5}
    Davon aktiv (Z)      {active:>5}
    Aktiv im Reiz (i)    {cue:>5}
now: {en: Now, nl: Nu, de: Jetzt}
readings:
  en: |-
    Pairs stored         {pairs:>5}
    Weights set, in %    {percent:>5}
    False nodes per cue
      measured           {measured:>5}
      by the formula     {predicted:>5}
  nl: |-
    Opgeslagen paren     {pairs:>5}
    Gewichten op 1, in % {percent:>5}
    Valse knopen per cue
      gemeten            {measured:>5}
      volgens de formule {predicted:>5}
  de: |-
    Gespeicherte Paare   {pairs:>5}
    Gewichte auf 1, in % {percent:>5}
    Falsche Knoten pro Reiz
      gemessen           {measured:>5}
      laut Formel        {predicted:>5}
corner: {en: A corner of the weights, nl: Een hoek van de matrix, de: Eine Ecke der Gewichte}
curve: {en: False nodes per cue, nl: Valse knopen per cue, de: Falsche Knoten pro Reiz}
pairs_stored: {en: pairs, nl: paren, de: Paare}
full: {en: full, nl: vol, de: voll}
formula: {en: formula, nl: formule, de: Formel}
measured: {en: measured, nl: gemeten, de: gemessen}

key_store: {en: store more, nl: sla meer op, de: mehr speichern}
key_restart: {en: empty, nl: maak leeg, de: leeren}
do_store: {en: store a batch of pairs and test them, nl: sla een portie paren op en test ze, de: eine Portion Paare speichern und testen}
do_play: {en: "keep storing, or pause", nl: "blijf opslaan, of pauzeer", de: fortlaufend speichern oder anhalten}
do_restart: {en: start again with an empty memory, nl: begin opnieuw met een leeg geheugen, de: mit leerem Gedächtnis neu beginnen}
do_nodes: {en: change the size of the layers, nl: verander de grootte van de lagen, de: die Größe der Schichten ändern}
do_active:
  en: change how many nodes of a pattern are active
  nl: verander hoeveel knopen van een patroon actief zijn
  de: ändern, wie viele Knoten eines Musters aktiv sind
do_cue:
  en: cue with half of a pattern, or with all of it
  nl: geef een half patroon als cue, of het hele
  de: ein halbes Muster als Reiz geben, oder das ganze

empty:
  en: "What goes wrong when a memory gets too full? This one is empty, and the line is what a formula predicts. Press enter to store {batch} random pairs and test them, or p to keep going."
  nl: "Wat gaat er mis als een geheugen te vol raakt? Dit geheugen is leeg, en de lijn is wat een formule voorspelt. Druk op enter om {batch} willekeurige paren op te slaan en te testen, of op p om door te gaan."
  de: "Was geht schief, wenn ein Gedächtnis zu voll wird? Dieses ist leer, und die Linie ist die Vorhersage einer Formel. Enter speichert und testet {batch} zufällige Paare; mit p geht es von selbst weiter."
has_room:
  en: "There is still room. Every learned output comes back, and a false node is rare: it would have to be joined to the whole cue by accident. Keep storing: the formula says that {capacity} pairs fit."
  nl: "Er is nog plaats. Elke geleerde output komt terug en een valse knoop is zeldzaam: die moet toevallig met de hele cue verbonden zijn. Ga door: volgens de formule passen er {capacity} paren in."
  de: "Noch ist Platz. Jede gelernte Ausgabe kommt zurück, und ein falscher Knoten ist selten: Er müsste zufällig mit dem ganzen Reiz verbunden sein. Mach weiter: Laut Formel passen {capacity} Paare hinein."
past_full:
  en: "The memory is past its capacity of {capacity} pairs. It has forgotten nothing, since a weight never returns to 0. But so many weights are 1 that false nodes fire more and more often."
  nl: "Het geheugen zit boven zijn capaciteit van {capacity} paren. Het is niets vergeten, want een gewicht wordt nooit meer 0. Maar zoveel gewichten zijn 1 dat er steeds vaker valse knopen vuren."
  de: "Die Kapazität von {capacity} Paaren ist überschritten. Vergessen ist nichts, denn ein Gewicht wird nie wieder 0. Aber so viele Gewichte sind 1, dass immer öfter falsche Knoten feuern."
overfull:
  en: "With {pairs} pairs, this memory still forgets nothing, but it makes things up. What would let it hold more? Change the active nodes with Z, the cue with i, or the size with z."
  nl: "Met {pairs} paren vergeet dit geheugen nog steeds niets, maar het verzint er dingen bij. Hoe zou er meer in passen? Verander de actieve knopen met Z, de cue met i of de grootte met z."
  de: "Auch mit {pairs} Paaren vergisst dieses Gedächtnis nichts, aber es erfindet etwas dazu. Wie würde mehr hineinpassen? Ändere die aktiven Knoten mit Z, den Reiz mit i oder die Größe mit z."
changed:
  en: "The capacity goes from {before} to {after} pairs."
  nl: "De capaciteit gaat van {before} naar {after} paren."
  de: "Die Kapazität ändert sich von {before} auf {after} Paare."
on_nodes:
  en: "Twice as many nodes have four times as many synapses, and the synapses hold the memories. Press p to test it."
  nl: "Twee keer zoveel knopen hebben vier keer zoveel synapsen, en daarin zitten de herinneringen. Test het met p."
  de: "Doppelt so viele Knoten haben viermal so viele Synapsen, und in denen stecken die Erinnerungen. Teste es mit p."
on_active:
  en: "Fewer active nodes use up fewer synapses for each pair, but with too few, a cue says too little. Press p to test it."
  nl: "Minder actieve knopen kosten minder synapsen per paar, maar met te weinig zegt een cue niet genoeg. Test het met p."
  de: "Weniger aktive Knoten verbrauchen weniger Synapsen pro Paar, aber bei zu wenigen sagt ein Reiz nicht genug. Teste es mit p."
on_cue:
  en: "The more inputs a cue has, the less likely that a wrong node is joined to all of them. Press p to test it."
  nl: "Hoe meer inputs een cue heeft, hoe kleiner de kans dat een valse knoop met al die inputs verbonden is. Test het met p."
  de: "Je mehr Eingaben ein Reiz hat, desto seltener ist ein falscher Knoten mit allen verbunden. Teste es mit p."
