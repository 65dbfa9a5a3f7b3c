damaged:
  en: "{file}, line {line}: this line is damaged. The file was left as it is. Put back a good copy, or delete that line and give its mark again."
  nl: "{file}, regel {line}: deze regel is beschadigd. Het bestand is niet veranderd. Zet een goede kopie terug, of verwijder die regel en geef die beoordeling opnieuw."
  de: "{file}, Zeile {line}: Diese Zeile ist beschädigt. Die Datei bleibt unverändert. Bitte eine intakte Kopie wiederherstellen, oder die Zeile löschen und ihre Bewertung neu vergeben."
rubric_short:
  en: "The items of this rubric do not add up to the question's {points} points."
  nl: "De criteria van deze rubric tellen niet op tot de {points} punten van de vraag."
  de: "Die Kriterien dieses Rasters ergeben zusammen nicht die {points} Punkte der Frage."
disagree_on:
  en: "Markers disagree on {items}. Settle it under Disagreements in the review."
  nl: "Beoordelaars zijn het oneens over {items}. Beslis dat bij het nakijken onder Meningsverschillen."
  de: "Die Bewertungen zu {items} widersprechen sich. Bitte in der Durchsicht unter Widersprüche entscheiden."
disagree:
  en: "Markers made different decisions about this student. Settle it under Disagreements in the review."
  nl: "Beoordelaars hebben verschillend beslist over deze student. Beslis dat bij het nakijken onder Meningsverschillen."
  de: "Zu dieser Person wurde verschieden entschieden. Bitte in der Durchsicht unter Widersprüche klären."
tick: {en: "{points}  {text}", nl: "{points}  {text}", de: "{points}  {text}"}
plus: {en: "+{points}", nl: "+{points}", de: "+{points}"}
minus: {en: "-{points}", nl: "-{points}", de: "-{points}"}
lines: {en: "{first}\n{second}", nl: "{first}\n{second}", de: "{first}\n{second}"}
nothing_ticked:
  en: "None of the things that earn points is in this answer."
  nl: "In dit antwoord staat niets van wat punten oplevert."
  de: "Diese Antwort enthält nichts von dem, wofür es Punkte gibt."
regrade_answer:
  en: "About your request for a regrade: {text}"
  nl: "Over je verzoek om herbeoordeling: {text}"
  de: "Zu deiner Bitte um erneute Bewertung: {text}"
excused:
  en: "Excused from this assignment, so there is no grade."
  nl: "Vrijgesteld van deze opdracht, dus er is geen cijfer."
  de: "Von dieser Aufgabe befreit, daher gibt es keine Note."
waived:
  en: "Handed in late, but this costs nothing."
  nl: "Te laat ingeleverd, maar dat kost geen punten."
  de: "Zu spät abgegeben, aber ohne Abzug."
later_attempt:
  en: "A marker chose this attempt, but there is a later one: {other}."
  nl: "Een beoordelaar heeft deze poging gekozen, maar er is een latere: {other}."
  de: "Dieser Versuch wurde ausgewählt, es gibt aber einen späteren: {other}."
no_header:
  en: "This is not a table of marks. Save it as CSV, with the header {columns}."
  nl: "Dit is geen tabel met beoordelingen. Sla hem op als CSV, met de kopregel {columns}."
  de: "Dies ist keine Tabelle mit Bewertungen. Bitte als CSV speichern, mit der Kopfzeile {columns}."
unknown_id:
  en: "No student has the id “{id}”. If a spreadsheet changed it, format the column as text."
  nl: "Geen student heeft het nummer ‘{id}’. Heeft een spreadsheet het veranderd, maak de kolom dan op als tekst."
  de: "Niemand hat die Nummer „{id}“. Falls eine Tabellenkalkulation sie verändert hat, die Spalte als Text formatieren."
unknown_item:
  en: "{id} has written no explanation “{item}”."
  nl: "{id} heeft geen uitleg ‘{item}’ geschreven."
  de: "{id} hat keine Erklärung „{item}“ geschrieben."
bad_score:
  en: "The score must be a number from 0 to {points}, and it is “{score}”."
  nl: "De score moet een getal van 0 tot {points} zijn, maar er staat ‘{score}’."
  de: "Die Punkte müssen eine Zahl von 0 bis {points} sein, hier steht aber „{score}“."
twice:
  en: "Line {first} gives this answer another mark."
  nl: "Regel {first} geeft dit antwoord een andere beoordeling."
  de: "Zeile {first} bewertet diese Antwort anders."
imported:
  en: "Marks taken from the table: {count}."
  nl: "Beoordelingen overgenomen uit de tabel: {count}."
  de: "Aus der Tabelle übernommene Bewertungen: {count}."
other_answer:
  en: "Not taken, since the student's answer is now another one: lines {lines}."
  nl: "Niet overgenomen, want de student heeft nu een ander antwoord: regels {lines}."
  de: "Nicht übernommen, da die Antwort inzwischen eine andere ist: Zeilen {lines}."
merged:
  en: "New marks and decisions from {source}: {count}."
  nl: "Nieuwe beoordelingen en beslissingen uit {source}: {count}."
  de: "Neue Bewertungen und Entscheidungen aus {source}: {count}."
not_a_copy:
  en: "{source} is not a folder with marks. Unpack a zip first, and give a table to --import."
  nl: "{source} is geen map met beoordelingen. Pak een zip eerst uit, en geef een tabel aan --import."
  de: "{source} ist kein Ordner mit Bewertungen. Eine Zip-Datei bitte erst entpacken, und eine Tabelle mit --import angeben."
none_there:
  en: "There are no marks in {source}."
  nl: "In {source} staan geen beoordelingen."
  de: "In {source} gibt es keine Bewertungen."
other_class:
  en: "The marks in {source} are for other students than these. Nothing was taken."
  nl: "De beoordelingen in {source} horen bij andere studenten dan deze. Er is niets overgenomen."
  de: "Die Bewertungen in {source} gehören zu anderen Studierenden. Nichts wurde übernommen."
to_settle:
  en: "Disagreements between markers: {count}. Settle them with: willshaw review {folder}"
  nl: "Meningsverschillen tussen beoordelaars: {count}. Beslis ze met: willshaw review {folder}"
  de: "Widersprüche zwischen Bewertenden: {count}. Zu klären mit: willshaw review {folder}"
not_empty:
  en: "{folder} exists already, and may hold marks. Choose a new folder."
  nl: "{folder} bestaat al en kan beoordelingen bevatten. Kies een nieuwe map."
  de: "{folder} gibt es schon, und darin können Bewertungen liegen. Bitte einen neuen Ordner wählen."
inside:
  en: "{folder} is inside the results. Choose a folder outside them."
  nl: "{folder} ligt in de map met resultaten. Kies een map daarbuiten."
  de: "{folder} liegt im Ergebnisordner. Bitte einen Ordner außerhalb wählen."
copied:
  en: "Copied to {folder}.\nTo mark:              willshaw review {folder} --marker NAME\nTo bring marks back:  grade marks {results} --merge {folder}"
  nl: "Gekopieerd naar {folder}.\nNakijken:      willshaw review {folder} --marker NAAM\nTerughalen:    grade marks {results} --merge {folder}"
  de: "Nach {folder} kopiert.\nBewerten:      willshaw review {folder} --marker NAME\nZurückholen:   grade marks {results} --merge {folder}"
send_back:
  en: "This copy has no names, so it makes no grades. Your marks are in {folder}: send that folder back."
  nl: "Deze kopie heeft geen namen en levert dus geen cijfers op. Je beoordelingen staan in {folder}: stuur die map terug."
  de: "Diese Kopie enthält keine Namen und erzeugt daher keine Noten. Die Bewertungen liegen in {folder}: Diesen Ordner bitte zurückschicken."
bad_rows:
  en: "Nothing was imported. Rows to correct: {count}.\n{rows}"
  nl: "Er is niets ingelezen. Rijen om te verbeteren: {count}.\n{rows}"
  de: "Nichts wurde übernommen. Zu korrigierende Zeilen: {count}.\n{rows}"
more_rows:
  en: "The others are on lines {lines}."
  nl: "De andere staan op de regels {lines}."
  de: "Die übrigen stehen in den Zeilen {lines}."
no_such_question:
  en: "There is no explanation “{key}”. Choose from: {keys}."
  nl: "Er is geen uitleg ‘{key}’. Kies uit: {keys}."
  de: "Es gibt keine Erklärung „{key}“. Zur Wahl stehen: {keys}."
guide_question:
  en: "{key}: give a score from 0 to {points}"
  nl: "{key}: geef een score van 0 tot {points}"
  de: "{key}: 0 bis {points} Punkte vergeben"
guide_model:
  en: "Model answer: {answer}"
  nl: "Modelantwoord: {answer}"
  de: "Musterantwort: {answer}"
table_written:
  en: "The table is in {file}. Fill in score and perhaps comment, and then run: grade marks {results} --import {file}"
  nl: "De tabel staat in {file}. Vul score in en eventueel comment, en typ daarna: grade marks {results} --import {file}"
  de: "Die Tabelle steht in {file}. Bitte score und bei Bedarf comment ausfüllen, danach: grade marks {results} --import {file}"
foreign:
  en: "Decisions in the folder marks that were made for another assignment, and do not count: {count}."
  nl: "Beslissingen in de map marks die voor een andere opdracht zijn genomen, en niet tellen: {count}."
  de: "Entscheidungen im Ordner marks, die für eine andere Aufgabe getroffen wurden und nicht zählen: {count}."
other_assignment:
  en: "The marks in {source} are for another assignment. Nothing was taken."
  nl: "De beoordelingen in {source} zijn voor een andere opdracht. Er is niets overgenomen."
  de: "Die Bewertungen in {source} gehören zu einer anderen Aufgabe. Nichts wurde übernommen."
shared:
  en: "{names} handed in together, so each of them gets that mark."
  nl: "{names} hebben samen ingeleverd, dus ieder van hen krijgt die beoordeling."
  de: "{names} haben gemeinsam abgegeben, also gilt diese Bewertung für alle von ihnen."
bad_ref:
  en: "The cell under ref was changed. Copy it from the table as it was made, or make a new table."
  nl: "De cel onder ref is veranderd. Neem die over uit de tabel zoals die gemaakt is, of maak een nieuwe tabel."
  de: "Die Zelle unter ref wurde verändert. Übernimm sie aus der ursprünglichen Tabelle oder erstelle eine neue."
row_of_other_assignment:
  en: "This row is from a table for another assignment."
  nl: "Deze rij komt uit een tabel voor een andere opdracht."
  de: "Diese Zeile stammt aus einer Tabelle zu einer anderen Aufgabe."
outdated:
  en: "Not taken, since they hold a mark that has been changed since: lines {lines}. To change it again, make a new table or use the review."
  nl: "Niet overgenomen, want de beoordeling is intussen veranderd: regels {lines}. Maak een nieuwe tabel of gebruik het nakijkscherm om die weer te veranderen."
  de: "Nicht übernommen, da die Bewertung inzwischen geändert wurde: Zeilen {lines}. Für eine erneute Änderung erstelle eine neue Tabelle oder nutze die Durchsicht."
