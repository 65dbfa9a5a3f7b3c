title:
  en: "Review"
  nl: "Nakijken"
  de: "Durchsicht"
about:
  en: "Choose a question to read its explanations, without names. Each mark is saved at once, under your name. Colleagues can mark in the same folder, and are handed other answers. The table shows each marker's mean points, with the number of answers in brackets; a dot means that they are here now. When you quit, the grades, the feedback and the gradebook are written anew."
  nl: "Kies een vraag om de uitleg van de studenten te lezen, zonder namen. Elke beoordeling wordt meteen opgeslagen, onder jouw naam. Collega's kunnen in dezelfde map nakijken en krijgen andere antwoorden. De tabel toont het gemiddelde van elke beoordelaar, met tussen haakjes het aantal antwoorden; een stip betekent dat iemand nu bezig is. Als je stopt, worden de cijfers, de feedback en de cijferlijst opnieuw geschreven."
  de: "Eine Frage wählen, um ihre Erklärungen ohne Namen zu lesen. Jede Bewertung wird sofort unter dem eigenen Namen gespeichert. Andere können im selben Ordner bewerten und erhalten andere Antworten. Die Tabelle zeigt den Mittelwert jeder Person, in Klammern die Zahl der Antworten; ein Punkt heißt, dass sie gerade da ist. Beim Beenden werden Noten, Rückmeldungen und Notenliste neu geschrieben."
no_results:
  en: "{folder} holds no results. Run `grade batch` first: its last lines name the folder."
  nl: "In {folder} staan geen resultaten. Voer eerst `grade batch` uit: de laatste regels noemen de map."
  de: "In {folder} gibt es keine Ergebnisse. Zuerst `grade batch` ausführen: Die letzten Zeilen nennen den Ordner."
progress:
  en: "{marked} of {count} marked"
  nl: "{marked} van de {count} beoordeeld"
  de: "{marked} von {count} bewertet"
left:
  en: "Explanations still to mark: {count}."
  nl: "Nog te beoordelen antwoorden: {count}."
  de: "Noch zu bewertende Erklärungen: {count}."
all_done:
  en: "Everything is marked. Press q to write the final grades and feedback."
  nl: "Alles is beoordeeld. Druk op q om de definitieve cijfers en feedback te schrijven."
  de: "Alles ist bewertet. Mit q werden die endgültigen Noten und Rückmeldungen geschrieben."
changed_overrides:
  en: "Students who changed an answer that was marked: {count}. They come first under Students."
  nl: "Studenten die een beoordeeld antwoord hebben veranderd: {count}. Ze staan bovenaan bij Studenten."
  de: "Personen, die eine bewertete Antwort geändert haben: {count}. Sie stehen unter Studierende zuerst."
find:
  en: "Type part of a name or an id."
  nl: "Typ een deel van een naam of nummer."
  de: "Einen Teil des Namens oder der Nummer eingeben."
ask_override:
  en: "{item}: the points (0 to {points}), then your reason, which the student will read."
  nl: "{item}: de punten (0 tot {points}) en dan je reden, die de student te lezen krijgt."
  de: "{item}: die Punkte (0 bis {points}), dann der Grund, der in der Rückmeldung erscheint."
ask_comment:
  en: "A comment for the student."
  nl: "Een opmerking voor de student."
  de: "Ein Kommentar für die Person."
bad_score:
  en: "Start with a number from 0 to {points}."
  nl: "Begin met een getal van 0 tot {points}."
  de: "Am Anfang muss eine Zahl von 0 bis {points} stehen."
question_done:
  en: "Every answer to this question is marked. Press esc for the other questions."
  nl: "Alle antwoorden op deze vraag zijn beoordeeld. Met esc ga je naar de andere vragen."
  de: "Alle Antworten auf diese Frage sind bewertet. Mit Esc geht es zu den anderen Fragen."
no_reason:
  en: "Add a reason after the points."
  nl: "Zet een reden achter de punten."
  de: "Nach den Punkten fehlt der Grund."
marked:
  en: "Marked: {score} ({by}). {comment}"
  nl: "Beoordeeld: {score} ({by}). {comment}"
  de: "Bewertet: {score} ({by}). {comment}"
stale:
  en: "Changed since it was marked. It had {score} for: {answer}"
  nl: "Veranderd na de beoordeling. Er stond {score} voor: {answer}"
  de: "Seit der Bewertung geändert. Es gab {score} für: {answer}"
unmarked:
  en: "Not marked yet. Give 0 to {points} points."
  nl: "Nog niet beoordeeld. Geef 0 tot {points} punten."
  de: "Noch nicht bewertet. Möglich sind 0 bis {points} Punkte."
about_explanations:
  en: "A digit ticks or unticks an item of the rubric, and Enter saves the mark and brings the next answer. Similar answers follow each other, and each starts with your last ticks, which count only once you press Enter. The student sees the ticked items and your comment. If you change an item's points or words, every mark that uses it changes too. Students who wrote the same are marked together. Tab moves to a panel, so that you can scroll it."
  nl: "Een cijfertoets vinkt een criterium van de rubric aan of uit, en enter slaat de beoordeling op en toont het volgende antwoord. Vergelijkbare antwoorden volgen elkaar op, en elk begint met je laatste vinkjes, die pas tellen als je op enter drukt. De student ziet de aangevinkte criteria en je opmerking. Verander je de punten of de tekst van een criterium, dan verandert elke beoordeling mee die het gebruikt. Studenten die hetzelfde schreven, worden samen beoordeeld. Met tab ga je naar een paneel om erin te scrollen."
  de: "Eine Ziffer hakt ein Kriterium des Rasters an oder ab, und Enter speichert die Bewertung und zeigt die nächste Antwort. Ähnliche Antworten folgen aufeinander, und jede beginnt mit den letzten Haken, die erst mit Enter gelten. Die Studierenden sehen die angehakten Kriterien und den Kommentar. Ändern sich Punkte oder Text eines Kriteriums, ändert sich jede Bewertung mit, die es verwendet. Gleiche Antworten werden zusammen bewertet. Tab wechselt in ein Feld, um darin zu blättern."
place:
  en: "{at} of {count}, {left} to do"
  nl: "{at} van {count}, nog {left}"
  de: "{at} von {count}, noch {left}"
answer:
  en: "Answer"
  nl: "Antwoord"
  de: "Antwort"
shared_answer:
  en: "Answer of {count} students"
  nl: "Antwoord van {count} studenten"
  de: "Antwort von {count} Personen"
model:
  en: "Question and model answer (s)"
  nl: "Vraag en modelantwoord (s)"
  de: "Frage und Musterantwort (s)"
network:
  en: "Their own work"
  nl: "Werk van de student"
  de: "Arbeit der Person"
network_of:
  en: "Their own work: {at} of {count} (>)"
  nl: "Werk van de student: {at} van {count} (>)"
  de: "Arbeit der Person: {at} von {count} (>)"
key_points:
  en: "points"
  nl: "punten"
  de: "Punkte"
key_comment:
  en: "comment"
  nl: "opmerking"
  de: "Kommentar"
key_browse:
  en: "browse"
  nl: "blader"
  de: "blättern"
key_withdraw:
  en: "withdraw"
  nl: "trek in"
  de: "zurücknehmen"
key_open:
  en: "open"
  nl: "open"
  de: "öffnen"
key_choose:
  en: "choose"
  nl: "kies"
  de: "wählen"
files:
  en: "Files in doubt"
  nl: "Twijfelgevallen"
  de: "Zweifelsfälle"
files_left:
  en: "Files with no grade yet: {count}. Settle them, or press q to write the rest."
  nl: "Bestanden nog zonder cijfer: {count}. Handel ze af, of druk op q om de rest weg te schrijven."
  de: "Dateien noch ohne Note: {count}. Bitte klären, oder mit q den Rest schreiben."
about_files:
  en: "These files cannot be read, or it is not certain whose they are or which should count. Press e to type the student's id, k to let a file count in place of their other attempts, or d to set a file aside, so that the student's other file counts. For an unreadable file, read it in the LMS and press Enter to give points for the whole. Each decision holds while the file stays the same; u withdraws it. Tab moves to the text, so that you can scroll it."
  nl: "Deze bestanden zijn onleesbaar, of het is onzeker van wie ze zijn of welk bestand moet tellen. Geef met e het studentnummer, laat met k een bestand tellen in plaats van de andere pogingen, of leg met d een bestand opzij, zodat het andere bestand van de student telt. Een onleesbaar bestand lees je in het LMS; met enter geef je punten voor het geheel. Een beslissing geldt zolang het bestand gelijk blijft; u trekt het in. Met tab ga je naar de tekst om te scrollen."
  de: "Diese Dateien sind nicht lesbar, oder es ist unklar, wem sie gehören oder welche zählen soll. Mit e die Matrikelnummer angeben, mit k eine Datei statt der anderen Versuche zählen lassen, oder mit d eine Datei beiseitelegen, damit die andere Datei der Person zählt. Eine unlesbare Datei im LMS lesen und mit Enter Punkte für das Ganze geben. Eine Entscheidung gilt, solange die Datei gleich bleibt; u nimmt sie zurück. Tab wechselt zum Text, um darin zu blättern."
files_legend:
  en: "! waits for you   ? not on the roster   ✓ counts   - does not count"
  nl: "! wacht op jou   ? niet op de lijst   ✓ telt   - telt niet"
  de: "! offen   ? nicht auf der Liste   ✓ zählt   - zählt nicht"
ask_id:
  en: "Whose file is this? Give the student number, user name or full name."
  nl: "Van wie is dit bestand? Geef het studentnummer, de gebruikersnaam of de volledige naam."
  de: "Wem gehört diese Datei? Bitte Matrikelnummer, Benutzernamen oder vollen Namen angeben."
unknown_id:
  en: "No student has that id."
  nl: "Geen enkele student heeft dat nummer."
  de: "Niemand hat diese Nummer."
key_identify:
  en: "whose"
  nl: "van wie"
  de: "wessen"
key_set_aside:
  en: "set aside"
  nl: "opzij"
  de: "beiseite"
unreadable:
  en: "Unreadable answers"
  nl: "Onleesbare antwoorden"
  de: "Unlesbare Antworten"
about_unreadable:
  en: "The grader could not read these answers, so their students have no final grade yet. Read each one beside the right answer. Press + for full points, 0 for none, or Enter for other points or a comment. Answers that cannot be checked without an earlier one are listed too. Tab moves to a panel, so that you can scroll it."
  nl: "Het nakijkprogramma kon deze antwoorden niet lezen, dus deze studenten hebben nog geen definitief cijfer. Lees elk antwoord naast het goede antwoord. Druk op + voor alle punten, op 0 voor geen, of op enter voor andere punten of een opmerking. Antwoorden die zonder een eerder antwoord niet na te kijken zijn, staan er ook bij. Met tab ga je naar een paneel om erin te scrollen."
  de: "Das Programm konnte diese Antworten nicht lesen, daher gibt es noch keine endgültige Note. Jede Antwort steht neben der richtigen. Mit + gibt es alle Punkte, mit 0 keine, mit Enter andere Punkte oder einen Kommentar. Antworten, die sich ohne eine frühere nicht prüfen lassen, stehen ebenfalls hier. Tab wechselt in ein Feld, um darin zu blättern."
unreadable_left:
  en: "Unreadable answers that wait for your points: {count}."
  nl: "Onleesbare antwoorden die op je punten wachten: {count}."
  de: "Unlesbare Antworten, die noch Punkte brauchen: {count}."
unreadable_done:
  en: "Every unreadable answer has its points. Press esc to go back."
  nl: "Alle onleesbare antwoorden hebben punten. Met esc ga je terug."
  de: "Alle unlesbaren Antworten haben Punkte. Mit Esc geht es zurück."
right:
  en: "Right answer:\n{answer}"
  nl: "Goed antwoord:\n{answer}"
  de: "Richtige Antwort:\n{answer}"
from_line:
  en: "\nThe file from line {line}:\n{text}"
  nl: "\nHet bestand vanaf regel {line}:\n{text}"
  de: "\nDie Datei ab Zeile {line}:\n{text}"
key_full:
  en: "full points"
  nl: "alle punten"
  de: "alle Punkte"
key_nothing:
  en: "no points"
  nl: "geen punten"
  de: "keine Punkte"
ask_points:
  en: "The points (0 to {points}), then a comment for the student if you like, as in: 0.5 Say why."
  nl: "De punten (0 tot {points}) en eventueel een opmerking voor de student, zoals: 0,5 Leg uit waarom."
  de: "Die Punkte (0 bis {points}), dann nach Wunsch ein Kommentar, etwa: 0,5 Begründe das."
key_change:
  en: "change"
  nl: "wijzig"
  de: "ändern"
about_student:
  en: "A student's page lists their attempts, their exceptions and every mark. Enter changes the line under the cursor, and u withdraws what was decided on it. A * means that a person decided it, and a ! that the answer has changed since or that markers disagree. The history keeps every earlier value; a filled dot means that it still counts."
  nl: "De pagina van een student toont de pogingen, de uitzonderingen en elke score. Enter wijzigt de regel onder de cursor, en u trekt in wat daarover is beslist. Een * betekent dat een mens het heeft beslist, en een ! dat het antwoord sindsdien is veranderd of dat beoordelaars het oneens zijn. De geschiedenis bewaart elke eerdere waarde; een gevulde stip betekent dat die nog geldt."
  de: "Die Seite einer Person zeigt ihre Versuche, ihre Ausnahmen und alle Punkte. Enter ändert die Zeile unter dem Cursor, und u nimmt die Entscheidung dazu zurück. Ein * heißt, dass ein Mensch entschieden hat, ein !, dass sich die Antwort seither geändert hat oder die Bewertungen sich widersprechen. Der Verlauf bewahrt jeden früheren Wert; ein gefüllter Punkt heißt, dass er noch gilt."
about_disagreements:
  en: "Two markers decided the same thing differently, and neither saw the other's decision. Nothing was replaced, and the grade waits. Press the number of the decision that should count. The others stay in the student's history."
  nl: "Twee beoordelaars hebben hetzelfde verschillend beslist, zonder elkaars beslissing te zien. Er is niets vervangen, en het cijfer wacht. Druk op het nummer van de beslissing die moet gelden. De andere blijven in de geschiedenis van de student staan."
  de: "Zwei Personen haben dasselbe verschieden entschieden, ohne die andere Entscheidung zu sehen. Nichts wurde ersetzt, und die Note wartet. Die Nummer der Entscheidung drücken, die gelten soll. Die anderen bleiben im Verlauf erhalten."
markers:
  en: "Markers: mean points (answers)"
  nl: "Beoordelaars: gemiddelde punten (antwoorden)"
  de: "Bewertende: mittlere Punkte (Antworten)"
everyone:
  en: "everyone"
  nl: "iedereen"
  de: "alle"
no_marker:
  en: "earlier marks"
  nl: "eerdere beoordeling"
  de: "frühere Bewertung"
signature:
  en: "{marker}, {time}"
  nl: "{marker}, {time}"
  de: "{marker}, {time}"
copy_done:
  en: "Everything is marked. Press q, and send back the folder marks."
  nl: "Alles is beoordeeld. Druk op q en stuur de map marks terug."
  de: "Alles ist bewertet. q drücken und den Ordner marks zurückschicken."
part_done:
  en: "There is nothing more for you to mark here. Press esc to go back."
  nl: "Hier hoef je niets meer te beoordelen. Druk op esc om terug te gaan."
  de: "Hier ist nichts mehr zu bewerten. Mit Esc geht es zurück."
rest_is_taken:
  en: "Colleagues are reading the last answers. Press esc for the other questions."
  nl: "Collega's lezen de laatste antwoorden. Druk op esc voor de andere vragen."
  de: "Die letzten Antworten lesen gerade andere. Mit Esc geht es zu den übrigen Fragen."
being_read:
  en: "This answer is being read by {markers}."
  nl: "Dit antwoord wordt nu gelezen door {markers}."
  de: "Diese Antwort liest gerade {markers}."
rubric:
  en: "Rubric"
  nl: "Rubric"
  de: "Raster"
rubric_score:
  en: "Points: {score} of {points}"
  nl: "Punten: {score} van {points}"
  de: "Punkte: {score} von {points}"
rubric_of:
  en: "Rubric of {key}"
  nl: "Rubric van {key}"
  de: "Raster zu {key}"
no_rubric:
  en: "There is no rubric yet. Type the points, or press a to add an item."
  nl: "Er is nog geen rubric. Typ de punten, of druk op a voor een criterium."
  de: "Es gibt noch kein Raster. Die Punkte eintippen, oder mit a ein Kriterium anlegen."
comment:
  en: "“{comment}”"
  nl: "‘{comment}’"
  de: "„{comment}“"
tick_or_none:
  en: "Tick what the answer has. Or press + for all, or 0 for none."
  nl: "Vink aan wat er in het antwoord staat. Of druk op + voor alles, of 0 voor niets."
  de: "Anhaken, was die Antwort enthält. Oder + für alles drücken, oder 0 für nichts."
on_offer:
  en: "Like the last one? Enter gives {score}, and a digit changes it."
  nl: "Net als de vorige? Enter geeft {score}, en een cijfertoets wijzigt dat."
  de: "Wie die vorige? Enter vergibt {score}, eine Ziffer ändert das."
not_saved:
  en: "Enter gives {score}. Until then, nothing is saved."
  nl: "Enter geeft {score}. Tot dan is er niets opgeslagen."
  de: "Enter vergibt {score}. Bis dahin ist nichts gespeichert."
nothing_to_undo:
  en: "There is nothing to undo. Backspace withdraws an earlier mark."
  nl: "Er is niets ongedaan te maken. Backspace trekt een eerdere beoordeling in."
  de: "Es gibt nichts rückgängig zu machen. Die Rücktaste nimmt eine frühere Bewertung zurück."
ask_item:
  en: "The new item's points, then its words, as in: -0.5 Mixes up rows and columns."
  nl: "De punten van het nieuwe criterium en dan de tekst, zoals: -0,5 Verwart rijen en kolommen."
  de: "Die Punkte des neuen Kriteriums, dann sein Text, etwa: -0,5 Verwechselt Zeilen und Spalten."
ask_edit:
  en: "Type new points, or press End to change the words. Marks that will change with it: {count}."
  nl: "Typ nieuwe punten, of druk op End om de tekst te veranderen. Beoordelingen die meeveranderen: {count}."
  de: "Neue Punkte tippen, oder Ende drücken, um den Text zu ändern. Bewertungen, die sich mit ändern: {count}."
ask_delete:
  en: "Delete “{text}”? Marks that will lose it: {count}."
  nl: "‘{text}’ verwijderen? Beoordelingen die het kwijtraken: {count}."
  de: "„{text}“ löschen? Bewertungen, die es verlieren: {count}."
bad_item:
  en: "Give a number from -{points} to {points}, and then the words."
  nl: "Geef een getal van -{points} tot {points}, en dan de tekst."
  de: "Bitte eine Zahl von -{points} bis {points} angeben, dann den Text."
deleted:
  en: "deleted"
  nl: "verwijderd"
  de: "gelöscht"
withdrawn:
  en: "withdrawn"
  nl: "ingetrokken"
  de: "zurückgenommen"
given:
  en: "{score} of {points}  {comment}"
  nl: "{score} van {points}  {comment}"
  de: "{score} von {points}  {comment}"
side:
  en: "{marker} gave {score}"
  nl: "{marker} gaf {score}"
  de: "{marker} gab {score}"
disagree:
  en: "Markers disagree: {sides}."
  nl: "Beoordelaars zijn het oneens: {sides}."
  de: "Die Bewertungen widersprechen sich: {sides}."
disagreements:
  en: "Disagreements"
  nl: "Meningsverschillen"
  de: "Widersprüche"
disagreements_left:
  en: "Disagreements to settle: {count}."
  nl: "Meningsverschillen om te beslissen: {count}."
  de: "Widersprüche zu klären: {count}."
sides:
  en: "What the markers decided"
  nl: "Wat de beoordelaars beslisten"
  de: "Was entschieden wurde"
choose_side:
  en: "Which should count? Press its number."
  nl: "Welke moet gelden? Druk op het nummer."
  de: "Was soll gelten? Die Nummer drücken."
all_settled:
  en: "Every disagreement is settled. Press esc to go back."
  nl: "Elk meningsverschil is beslist. Druk op esc om terug te gaan."
  de: "Alle Widersprüche sind geklärt. Mit Esc geht es zurück."
nobody:
  en: "Nobody has that name or id."
  nl: "Niemand heeft die naam of dat nummer."
  de: "Niemand hat diesen Namen oder diese Nummer."
details:
  en: "Details"
  nl: "Details"
  de: "Einzelheiten"
history:
  en: "History"
  nl: "Geschiedenis"
  de: "Verlauf"
no_history:
  en: "Nobody has decided anything yet."
  nl: "Er is nog niets beslist."
  de: "Es wurde noch nichts entschieden."
standing:
  en: "{score} of {total} points, {standing}"
  nl: "{score} van {total} punten, {standing}"
  de: "{score} von {total} Punkten, {standing}"
final:
  en: "The grade is {grade}{unit}."
  nl: "Het cijfer is {grade}{unit}."
  de: "Die Note ist {grade}{unit}."
answers_wait:
  en: "Answers that wait for a mark: {count}."
  nl: "Antwoorden die op een beoordeling wachten: {count}."
  de: "Antworten, die auf eine Bewertung warten: {count}."
no_grade:
  en: "There is no grade yet."
  nl: "Er is nog geen cijfer."
  de: "Es gibt noch keine Note."
attempt:
  en: "Attempt"
  nl: "Poging"
  de: "Versuch"
counts:
  en: "This attempt counts."
  nl: "Deze poging telt."
  de: "Dieser Versuch zählt."
choose_attempt:
  en: "Press Enter to let this attempt count."
  nl: "Druk op enter om deze poging te laten tellen."
  de: "Mit Enter zählt dieser Versuch."
owner:
  en: "Whose file"
  nl: "Van wie"
  de: "Wessen Datei"
group:
  en: "Group"
  nl: "Groep"
  de: "Gruppe"
agreed:
  en: "agreed"
  nl: "goedgekeurd"
  de: "genehmigt"
about_group:
  en: "This file is shared by {names}. Enter agrees to the group, whatever its size."
  nl: "Dit bestand is van {names} samen. Enter keurt de groep goed, hoe groot die ook is."
  de: "Diese Datei stammt von {names}. Enter genehmigt die Gruppe, egal wie groß sie ist."
lateness:
  en: "Lateness"
  nl: "Te laat"
  de: "Verspätung"
days:
  en: "days: {days}"
  nl: "dagen: {days}"
  de: "Tage: {days}"
waived:
  en: "waived"
  nl: "kwijtgescholden"
  de: "erlassen"
ask_waive:
  en: "Enter waives the late penalty. You can add a reason, which only markers see."
  nl: "Enter scheldt de aftrek voor te laat inleveren kwijt. Je kunt een reden toevoegen, die alleen beoordelaars zien."
  de: "Enter erlässt den Abzug für die Verspätung. Einen Grund dazu sehen nur die Bewertenden."
excused:
  en: "Excused"
  nl: "Vrijgesteld"
  de: "Befreit"
ask_excuse:
  en: "Enter excuses the student, who then gets no grade. You can add a reason, which only markers see."
  nl: "Enter stelt de student vrij; er komt dan geen cijfer. Je kunt een reden toevoegen, die alleen beoordelaars zien."
  de: "Enter befreit die Person; sie erhält dann keine Note. Einen Grund dazu sehen nur die Bewertenden."
regrade:
  en: "Regrade request"
  nl: "Herbeoordeling"
  de: "Einspruch"
answered:
  en: "answered"
  nl: "beantwoord"
  de: "beantwortet"
ask_regrade:
  en: "Your answer to a request for a regrade. The student reads it at the top of their feedback."
  nl: "Je antwoord op een verzoek om herbeoordeling. De student leest het bovenaan de feedback."
  de: "Die Antwort auf eine Bitte um erneute Bewertung. Sie steht oben in der Rückmeldung."
whole:
  en: "Points for the whole"
  nl: "Punten voor het geheel"
  de: "Punkte fürs Ganze"
about_whole:
  en: "Press Enter to give points for the whole assignment, with a reason."
  nl: "Druk op enter om punten voor de hele opdracht te geven, met een reden."
  de: "Mit Enter lassen sich Punkte für die ganze Aufgabe vergeben, mit einem Grund."
key_find:
  en: "find a student"
  nl: "zoek een student"
  de: "Person suchen"
key_tick:
  en: "tick"
  nl: "vink"
  de: "anhaken"
key_save:
  en: "save"
  nl: "bewaar"
  de: "sichern"
key_add:
  en: "add"
  nl: "voeg toe"
  de: "neu"
key_keep:
  en: "keep this one"
  nl: "houd deze"
  de: "diese gilt"
key_agree:
  en: "agree to group"
  nl: "keur groep goed"
  de: "Gruppe genehmigen"
key_earlier:
  en: "earlier comments"
  nl: "eerdere opmerkingen"
  de: "frühere Kommentare"
do_add:
  en: "add an item to the rubric"
  nl: "voeg een criterium toe aan de rubric"
  de: "dem Raster ein Kriterium hinzufügen"
do_toggle:
  en: "tick the item under the cursor"
  nl: "vink het criterium onder de cursor aan"
  de: "das Kriterium unter dem Cursor anhaken"
do_points:
  en: "type the points yourself"
  nl: "typ zelf de punten"
  de: "die Punkte selbst eintippen"
do_edit:
  en: "edit the item under the cursor"
  nl: "wijzig het criterium onder de cursor"
  de: "das Kriterium unter dem Cursor ändern"
do_delete:
  en: "delete the item under the cursor"
  nl: "verwijder het criterium onder de cursor"
  de: "das Kriterium unter dem Cursor löschen"
do_model:
  en: "show or hide the question and model answer"
  nl: "toon of verberg de vraag en het modelantwoord"
  de: "Frage und Musterantwort zeigen oder verbergen"
do_other:
  en: "the next student who wrote this"
  nl: "de volgende student die dit schreef"
  de: "die nächste Person, die das schrieb"
do_undo:
  en: "undo your last mark"
  nl: "maak je laatste beoordeling ongedaan"
  de: "die letzte Bewertung rückgängig machen"
bad_part:
  en: "--part takes two numbers, such as 2/3 for the second of three shares."
  nl: "--part verwacht twee getallen, zoals 2/3 voor het tweede van drie delen."
  de: "--part erwartet zwei Zahlen, etwa 2/3 für den zweiten von drei Teilen."
rubric_uses:
  en: "Ticked so far in {key}"
  nl: "Tot nu toe aangevinkt bij {key}"
  de: "Bisher angehakt bei {key}"
disputed:
  en: "{count} in dispute"
  nl: "{count} betwist"
  de: "{count} strittig"
question:
  en: "Question and model answer"
  nl: "Vraag en modelantwoord"
  de: "Frage und Musterantwort"
ticked:
  en: "Ticked: {numbers}"
  nl: "Aangevinkt: {numbers}"
  de: "Angehakt: {numbers}"
equal_on_offer:
  en: "The same answer got {score} before. Enter gives that again, and a digit changes it."
  nl: "Hetzelfde antwoord kreeg eerder {score}. Enter geeft dat weer, en met een cijfer wijzig je het."
  de: "Dieselbe Antwort bekam zuvor {score}. Enter vergibt das wieder, eine Ziffer ändert es."
left_in_part:
  en: "Explanations still to mark in your share: {own} of {count}."
  nl: "Nog na te kijken in jouw deel: {own} van de {count}."
  de: "Noch zu bewerten in diesem Anteil: {own} von {count}."
settle_unreadable:
  en: "To settle it, press Enter and give points for the whole, or ask for a plain-text file and run grade batch again."
  nl: "Druk op Enter en geef punten voor het geheel, of vraag om een plat tekstbestand en draai grade batch opnieuw."
  de: "Mit Enter Punkte für das Ganze vergeben, oder eine reine Textdatei anfordern und grade batch erneut ausführen."
key_count:
  en: "let it count"
  nl: "laat tellen"
  de: "zählen lassen"
saved_work:
  en: "Saved work"
  nl: "Opgeslagen werk"
  de: "Gespeicherte Arbeit"
saved_left:
  en: "Students with saved work that does not count: {count}. See Files in doubt."
  nl: "Studenten met opgeslagen werk dat niet telt: {count}. Zie Twijfelgevallen."
  de: "Personen mit gespeicherter Arbeit, die nicht zählt: {count}. Siehe Zweifelsfälle."
worth:
  en: "It gives a grade of {grade}{unit}."
  nl: "Dit geeft het cijfer {grade}{unit}."
  de: "Das ergibt die Note {grade}{unit}."
keep_attempt:
  en: "This attempt counts for now. Press Enter to keep it."
  nl: "Deze poging telt voorlopig. Druk op enter om haar te houden."
  de: "Dieser Versuch zählt vorläufig. Mit Enter bleibt es dabei."
partner:
  en: "With {name}"
  nl: "Met {name}"
  de: "Mit {name}"
about_partner:
  en: "They share this work, so a mark that you change here changes for them too. Enter opens their page."
  nl: "Ze delen dit werk, dus een score die je hier wijzigt, verandert ook voor de ander. Enter opent die pagina."
  de: "Die Arbeit ist gemeinsam, daher gelten hier geänderte Punkte auch für diese Person. Enter öffnet ihre Seite."
