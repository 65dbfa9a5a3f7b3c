title: {en: Home, nl: Start, de: Start}
places: {en: Explore, nl: Ontdekken, de: Entdecken}
answered: {en: "{done} of {count} answered", nl: "{done} van {count} beantwoord", de: "{done} von {count} beantwortet"}
who: {en: "{who} · {done}", nl: "{who} · {done}", de: "{who} · {done}"}
legend:
  en: "► comes next\n✓ done\n✗ look again\n· still to do"
  nl: "► komt nu\n✓ klaar\n✗ kijk nog eens\n· nog te doen"
  de: "► kommt jetzt\n✓ erledigt\n✗ noch mal ansehen\n· noch offen"
key_side: {en: other list, nl: andere lijst, de: andere Liste}
key_language: {en: Nederlands, nl: Deutsch, de: English}
next: {en: "This comes next.", nl: "Dit komt nu.", de: "Das kommt jetzt."}
go_on:
  en: "Press enter to work on: {name}."
  nl: "Druk op enter om te werken aan: {name}."
  de: "Drücke Enter und arbeite an: {name}."
finished:
  en: "This part is done. Press enter to look at it again."
  nl: "Dit deel is klaar. Met enter bekijk je het nog eens."
  de: "Dieser Teil ist erledigt. Mit Enter siehst du ihn dir noch einmal an."
about_intro:
  en: "Five minutes on how a network learns, recalls and completes a pattern. Press enter to begin."
  nl: "Vijf minuten over hoe een netwerk een patroon leert, oproept en aanvult. Druk op enter om te beginnen."
  de: "Fünf Minuten darüber, wie ein Netz Muster lernt, abruft und ergänzt. Drücke Enter, um zu beginnen."
about_check:
  en: "See your points so far, and where an answer and the rule part. Press enter."
  nl: "Bekijk je punten tot nu toe, en waar een antwoord van de regel afwijkt. Druk op enter."
  de: "Sieh deine bisherigen Punkte, und wo eine Antwort von der Regel abweicht. Drücke Enter."
about_identity:
  en: "Your name and student id go into your answer file, so that your teacher knows whose it is."
  nl: "Je naam en studentnummer komen in je antwoordbestand, zodat je docent weet van wie het is."
  de: "Name und Matrikelnummer kommen in deine Antwortdatei, damit klar ist, von wem sie stammt."
about_hand_in:
  en: "See what is still missing, and hand your work in. Press enter."
  nl: "Kijk wat er nog ontbreekt, en lever je werk in. Druk op enter."
  de: "Sieh nach, was noch fehlt, und gib deine Arbeit ab. Drücke Enter."
about_workbench:
  en: "Build a network of your own, and step through its learning and recall."
  nl: "Bouw je eigen netwerk, en loop stap voor stap door leren en oproepen."
  de: "Bau ein eigenes Netz und geh Lernen und Abruf Schritt für Schritt durch."
about_layers:
  en: "Put a middle layer between your inputs and outputs, and see at once whether that does XOR."
  nl: "Zet een middenlaag tussen je inputs en outputs, en zie meteen of dat XOR oplevert."
  de: "Setz eine Mittelschicht zwischen deine Ein- und Ausgaben und sieh sofort, ob das XOR ergibt."
about_damage:
  en: "Kill nodes and cut synapses, and see what the network still remembers."
  nl: "Schakel knopen uit en knip synapsen door, en kijk wat het netwerk nog weet."
  de: "Schalte Knoten aus, trenne Synapsen und sieh, was das Netz noch weiß."
about_pictures:
  en: "Store letters, and bring them back from a damaged picture."
  nl: "Sla letters op, en haal ze terug uit een beschadigd plaatje."
  de: "Speichere Buchstaben und hol sie aus einem beschädigten Bild zurück."
about_capacity:
  en: "Fill a memory until it makes errors, and compare with the formula."
  nl: "Vul een geheugen tot het fouten maakt, en vergelijk met de formule."
  de: "Fülle einen Speicher, bis er Fehler macht, und vergleiche mit der Formel."
about_lab:
  en: "Watch predictability minimisation find a short code for the letters."
  nl: "Kijk hoe voorspelbaarheidsminimalisatie een korte code voor de letters vindt."
  de: "Sieh zu, wie Vorhersagbarkeitsminimierung einen kurzen Code für die Buchstaben findet."
help:
  en: |-
    The list on the left is your assignment, from the introduction to handing in. ► marks what comes next, and each sign behind a part stands for one question. You may take the parts in any order.

    The list on the right is for playing: it earns no points. Your answers are saved at every edit, so you can quit whenever you like.
  nl: |-
    De lijst links is je opdracht, van de inleiding tot het inleveren. ► wijst aan wat nu komt, en elk teken achter een deel staat voor één vraag. Je mag de delen in elke volgorde doen.

    De lijst rechts is om te spelen en levert geen punten op. Je antwoorden worden bij elke wijziging opgeslagen, dus je kunt stoppen wanneer je wilt.
  de: |-
    Die Liste links ist deine Aufgabe, von der Einführung bis zur Abgabe. ► zeigt, was jetzt kommt, und jedes Zeichen hinter einem Teil steht für eine Frage. Die Reihenfolge ist dir überlassen.

    Die Liste rechts ist zum Spielen und bringt keine Punkte. Deine Antworten werden bei jeder Änderung gespeichert, du kannst also jederzeit aufhören.
group_learn: {en: "Learn", nl: "Leren", de: "Lernen"}
group_hand_in: {en: "Hand in", nl: "Inleveren", de: "Abgeben"}
group_practise: {en: "Practise", nl: "Oefenen", de: "Üben"}
group_explore: {en: "Explore", nl: "Ontdekken", de: "Entdecken"}
