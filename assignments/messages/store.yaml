unreadable:
  en: "{file} cannot be read, so it is left as it is and nothing is saved. {reason}"
  nl: "{file} is niet te lezen; het blijft zoals het is en er wordt niets opgeslagen. {reason}"
  de: "{file} ist nicht lesbar; die Datei bleibt, wie sie ist, und nichts wird gespeichert. {reason}"
clash:
  en: "Not saved: {keys} was changed in {file} meanwhile. That version is shown now."
  nl: "Niet opgeslagen: {keys} is intussen in {file} gewijzigd. Je ziet nu die versie."
  de: "Nicht gespeichert: {keys} wurde inzwischen in {file} geändert. Du siehst jetzt diese Fassung."
as_it_was:
  en: "The file as it was before the app laid it out afresh:"
  nl: "Het bestand zoals het was voordat de app het opnieuw indeelde:"
  de: "Die Datei, wie sie war, bevor die App sie neu angelegt hat:"
first_tries:
  en: "Below, the app keeps your first try at each question, and whether you were shown the answer. These are not your answers, and they cost no points. They tell your teacher what the class found hard."
  nl: "Hieronder bewaart de app je eerste poging bij elke vraag, en of je het antwoord hebt opgevraagd. Dit zijn niet je antwoorden, en ze kosten geen punten. Je docent ziet eraan wat de groep moeilijk vond."
  de: "Hier hält die App deinen ersten Versuch zu jeder Frage fest, und ob du dir die Lösung hast zeigen lassen. Das sind nicht deine Antworten, und sie kosten keine Punkte. Deine Lehrkraft sieht daran, was dem Kurs schwerfiel."
other:
  en: "{file} was not opened, and is left as it is. {reason} To start a new file, add --file NAME.yaml."
  nl: "{file} is niet geopend en blijft zoals het is. {reason} Voeg --file NAAM.yaml toe om een nieuw bestand te beginnen."
  de: "{file} wurde nicht geöffnet und bleibt unverändert. {reason} Mit --file NAME.yaml beginnst du eine neue Datei."
record:
  en: "Leave the following as it is. It records which problems you were given."
  nl: "Laat het volgende zoals het is. Het legt vast welke opgaven je kreeg."
  de: "Lass das Folgende, wie es ist. Es hält fest, welche Fragen du bekommen hast."
