taken:
  en: "{file} was edited. Its problems are the same, so its texts, points and policy now apply."
  nl: "{file} is bewerkt. De opgaven zijn gelijk gebleven, dus de teksten, punten en regels ervan gelden nu."
  de: "{file} wurde bearbeitet. Die Fragen sind gleich geblieben, also gelten jetzt die Texte, Punkte und Regeln darin."
not_taken:
  en: "{file} now sets other problems than the students had ({keys}). None of its edits apply: {folder} goes on with its own copy of the assignment."
  nl: "{file} stelt nu andere opgaven dan de studenten hadden ({keys}). Geen van de wijzigingen geldt: {folder} gaat verder met de eigen kopie van de opdracht."
  de: "{file} stellt jetzt andere Fragen, als die Studierenden hatten ({keys}). Keine der Änderungen gilt: {folder} arbeitet mit der eigenen Kopie der Aufgabe weiter."
moved:
  en: "{folder} was moved or copied, so it goes on with its own copy of the assignment. To apply the edits in {file}, give that file with --assignment."
  nl: "{folder} is verplaatst of gekopieerd, en gaat dus verder met de eigen kopie van de opdracht. Geef {file} op met --assignment om de wijzigingen daarin te laten gelden."
  de: "{folder} wurde verschoben oder kopiert und arbeitet daher mit der eigenen Kopie der Aufgabe weiter. Gib {file} mit --assignment an, damit die Änderungen darin gelten."
faulty:
  en: "{folder} goes on with its own copy of the assignment, since the original has a mistake. {reason}"
  nl: "{folder} gaat verder met de eigen kopie van de opdracht, want het origineel bevat een fout. {reason}"
  de: "{folder} arbeitet mit der eigenen Kopie der Aufgabe weiter, denn das Original hat einen Fehler. {reason}"
replaced:
  en: "{file} sets other problems than the last batch used ({keys}). The answer files show that the students had those of {file}, so it now applies."
  nl: "{file} stelt andere opgaven dan de vorige keer zijn gebruikt ({keys}). De antwoordbestanden laten zien dat de studenten die van {file} hadden, dus die gelden nu."
  de: "{file} stellt andere Fragen als beim letzten Lauf ({keys}). Die Antwortdateien zeigen, dass die Studierenden die von {file} hatten, also gelten jetzt diese."
refused:
  en: "{folder} holds work on another assignment, or on other problems than {file} sets ({keys}). Nothing was changed. For a resit or a new assignment, choose a new folder with {option}. If the problems are meant to change under this work, delete {copy} first."
  nl: "{folder} bevat werk aan een andere opdracht, of aan andere opgaven dan {file} stelt ({keys}). Er is niets veranderd. Kies voor een herkansing of een nieuwe opdracht een nieuwe map met {option}. Moeten de opgaven onder dit werk echt veranderen, verwijder dan eerst {copy}."
  de: "{folder} enthält Arbeiten zu einer anderen Aufgabe oder zu anderen Fragen, als {file} stellt ({keys}). Nichts wurde geändert. Wähle für eine Nachprüfung oder eine neue Aufgabe einen neuen Ordner mit {option}. Sollen sich die Fragen unter diesen Arbeiten wirklich ändern, lösche zuerst {copy}."
stale_files:
  en: "Files that were given other problems than {file} sets: {count} ({keys}). Their grades are not final. Grade again with the assignment as the students had it, or give those answers their points in the review."
  nl: "Bestanden die andere opgaven kregen dan {file} stelt: {count} ({keys}). Hun cijfers zijn niet definitief. Kijk opnieuw na met de opdracht zoals de studenten die hadden, of geef die antwoorden hun punten bij het nakijken."
  de: "Dateien, die andere Fragen bekamen, als {file} stellt: {count} ({keys}). Ihre Noten sind nicht endgültig. Bewerte erneut mit der Aufgabe, wie die Studierenden sie hatten, oder gib diesen Antworten ihre Punkte in der Durchsicht."
