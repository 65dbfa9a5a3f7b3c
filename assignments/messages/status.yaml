counts:
  en: "Of {all} students: {connected} connected, {started} started, {handed_in} handed in."
  nl: "Van de {all} studenten: {connected} verbonden, {started} begonnen, {handed_in} ingeleverd."
  de: "Von {all} Studierenden: {connected} verbunden, {started} begonnen, {handed_in} abgegeben."
cannot_save:
  en: "Work cannot be saved right now. Is the disk full? Students: {ids}"
  nl: "Werk kan nu niet worden opgeslagen. Is de schijf vol? Studenten: {ids}"
  de: "Arbeit lässt sich gerade nicht speichern. Ist der Datenträger voll? Betroffen: {ids}"
lost:
  en: "The app closed before the last changes could be saved. Students: {ids}"
  nl: "De app is gesloten voordat de laatste wijzigingen waren opgeslagen. Studenten: {ids}"
  de: "Die App wurde geschlossen, bevor die letzten Änderungen gespeichert waren. Betroffen: {ids}"
mistakes:
  en: "Commonest mistakes in the saved work, by number of students:"
  nl: "Meest gemaakte fouten in het opgeslagen werk, naar aantal studenten:"
  de: "Häufigste Fehler in den gespeicherten Arbeiten, nach Zahl der Personen:"
no_mistakes:
  en: No mistakes so far.
  nl: Nog geen fouten.
  de: Bisher keine Fehler.
unnamed:
  en: got this answer wrong
  nl: had dit antwoord fout
  de: hatte diese Antwort falsch
id: {en: Id, nl: Id, de: ID}
name: {en: Name, nl: Naam, de: Name}
online: {en: In since, nl: Online, de: Da seit}
answered: {en: Answered, nl: Ingevuld, de: Antworten}
at: {en: Up to, nl: Tot, de: Bis}
points: {en: Points, nl: Punten, de: Punkte}
handed_in: {en: Handed in, nl: Ingeleverd, de: Abgabe}
changed:
  en: "* changed their answers after handing in"
  nl: "* wijzigde de antwoorden na het inleveren"
  de: "* hat die Antworten nach der Abgabe geändert"
more:
  en: "And {count} more: leave out --watch to list everyone."
  nl: "En nog {count}: laat --watch weg om iedereen te zien."
  de: "Und {count} weitere: Ohne --watch erscheinen alle."
