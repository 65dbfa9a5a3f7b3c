title: {en: "Review", nl: "Nakijken", de: "Durchsicht"}
about:
  en: "Choose a question to read its explanations, without names. Each mark is saved at once in marks.yaml. When you quit, the grades, the feedback and the gradebook are written anew."
  nl: "Kies een vraag om de toelichtingen te lezen, zonder namen. Elke beoordeling wordt meteen opgeslagen in marks.yaml. Als je stopt, worden de cijfers, de feedback en de cijferlijst opnieuw geschreven."
  de: "Eine Frage wählen, um ihre Erklärungen ohne Namen zu lesen. Jede Bewertung wird sofort in marks.yaml gespeichert. Beim Beenden werden Noten, Rückmeldungen und Notenliste neu geschrieben."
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
  nl: "Nog te beoordelen toelichtingen: {count}."
  de: "Noch zu bewertende Erklärungen: {count}."
all_done:
  en: "Everything is marked. Press q to write the final grades and feedback."
  nl: "Alles is beoordeeld. Druk op q om de definitieve cijfers en feedback te schrijven."
  de: "Alles ist bewertet. Mit q werden die endgültigen Noten und Rückmeldungen geschrieben."
changed_overrides:
  en: "Students who changed an answer that you had marked: {count}. They come first under Override a score."
  nl: "Studenten die een al beoordeeld antwoord hebben veranderd: {count}. Ze staan bovenaan bij Een score aanpassen."
  de: "Studierende mit geänderter, schon bewerteter Antwort: {count}. Sie stehen unter Punkte ändern ganz oben."
override: {en: "Override a score", nl: "Een score aanpassen", de: "Punkte ändern"}
about_overrides:
  en: "Choose a student, then a question. Give the new points and your reason; the student reads it on the feedback page. An override survives every regrade. If the answer changes, it is set aside and shown with ! until you give it again or withdraw it."
  nl: "Kies een student en dan een vraag. Geef de nieuwe punten en je reden; de student leest die op de feedbackpagina. Een aanpassing blijft bij opnieuw nakijken bewaard. Verandert het antwoord, dan telt ze niet en staat er een ! bij, tot je haar opnieuw geeft of intrekt."
  de: "Erst die Person wählen, dann die Frage. Die neuen Punkte und den Grund angeben; er erscheint in der Rückmeldung. Eine Änderung übersteht jede Neubewertung. Ändert sich die Antwort, ruht sie und trägt ein !, bis sie erneut vergeben oder zurückgenommen wird."
find:
  en: "Type part of a name or an id."
  nl: "Typ een deel van een naam of nummer."
  de: "Einen Teil des Namens oder der Nummer eingeben."
legend:
  en: "* marked by hand   ! the answer has changed since"
  nl: "* met de hand beoordeeld   ! het antwoord is daarna veranderd"
  de: "* von Hand bewertet   ! die Antwort hat sich seither geändert"
ask_override:
  en: "{item}: the points (0 to {points}), then your reason, which the student will read."
  nl: "{item}: de punten (0 tot {points}) en dan je reden, die de student te lezen krijgt."
  de: "{item}: die Punkte (0 bis {points}), dann der Grund, der in der Rückmeldung erscheint."
ask_comment:
  en: "The points (0 to {points}), then a comment for the student if you like, as in: 0.5 Say why."
  nl: "De punten (0 tot {points}) en eventueel een opmerking voor de student, zoals: 0,5 Leg uit waarom."
  de: "Die Punkte (0 bis {points}), dann nach Wunsch ein Kommentar, etwa: 0,5 Begründe das."
bad_score:
  en: "Start with a number from 0 to {points}."
  nl: "Begin met een getal van 0 tot {points}."
  de: "Am Anfang muss eine Zahl von 0 bis {points} stehen."
too_many:
  en: "This question has {points} points at most."
  nl: "Deze vraag heeft hoogstens {points} punten."
  de: "Diese Frage hat höchstens {points} Punkte."
question_done:
  en: "Every answer to this question is marked. Press esc for the other questions."
  nl: "Alle antwoorden op deze vraag zijn beoordeeld. Met esc ga je naar de andere vragen."
  de: "Alle Antworten auf diese Frage sind bewertet. Mit esc geht es zu den anderen Fragen."
no_reason:
  en: "Add a reason after the points."
  nl: "Zet een reden achter de punten."
  de: "Nach den Punkten fehlt der Grund."
marked:
  en: "Points given: {score}. {comment}"
  nl: "Gegeven punten: {score}. {comment}"
  de: "Vergebene Punkte: {score}. {comment}"
stale:
  en: "Changed since you marked it. You gave {score} for: {answer}"
  nl: "Veranderd sinds je beoordeling. Je gaf {score} voor: {answer}"
  de: "Seit der Bewertung geändert. Es gab {score} für: {answer}"
unmarked:
  en: "Not marked yet. Give 0 to {points} points."
  nl: "Nog niet beoordeeld. Geef 0 tot {points} punten."
  de: "Noch nicht bewertet. Möglich sind 0 bis {points} Punkte."
about_explanations:
  en: "A digit gives that many points, and goes on to the next unmarked answer. With c you can give half points or a comment. Each comment joins the list, where Enter uses it again, with its points. Students who wrote the same are marked together; o shows each one's network in turn. Tab moves to a panel, so that you can scroll it."
  nl: "Een cijfertoets geeft zoveel punten en gaat naar het volgende open antwoord. Met c geef je halve punten of een opmerking. Elke opmerking komt in de lijst, waar Enter haar opnieuw gebruikt, met de punten erbij. Wie hetzelfde schreef, wordt samen beoordeeld; o toont om de beurt ieders netwerk. Met Tab ga je naar een vak om erin te bladeren."
  de: "Eine Ziffer vergibt so viele Punkte und führt zur nächsten offenen Antwort. Mit c gibt es halbe Punkte oder einen Kommentar. Jeder Kommentar kommt in die Liste, wo Enter ihn samt Punkten erneut verwendet. Gleiche Antworten werden gemeinsam bewertet; o zeigt reihum das jeweilige Netz. Tab wechselt in ein Feld, um darin zu blättern."
place:
  en: "{at} of {count}, {left} to do"
  nl: "{at} van {count}, nog {left}"
  de: "{at} von {count}, noch {left}"
answer: {en: "Answer", nl: "Antwoord", de: "Antwort"}
shared_answer:
  en: "Answer of {count} students"
  nl: "Antwoord van {count} studenten"
  de: "Antwort von {count} Personen"
model:
  en: "Model answer and question"
  nl: "Modelantwoord en vraag"
  de: "Musterantwort und Frage"
network:
  en: "Their weights and answers"
  nl: "Gewichten en antwoorden"
  de: "Gewichte und Antworten"
network_of:
  en: "Network {at} of {count} (o)"
  nl: "Netwerk {at} van {count} (o)"
  de: "Netz {at} von {count} (o)"
comments:
  en: "Comments to use again"
  nl: "Opmerkingen voor hergebruik"
  de: "Bisherige Kommentare"
key_points: {en: "points", nl: "punten", de: "Punkte"}
key_comment: {en: "comment", nl: "opmerking", de: "Kommentar"}
key_reuse: {en: "reuse", nl: "hergebruik", de: "wie zuvor"}
key_browse: {en: "browse", nl: "blader", de: "blättern"}
key_other: {en: "other network", nl: "ander netwerk", de: "anderes Netz"}
key_withdraw: {en: "withdraw", nl: "trek in", de: "zurücknehmen"}
key_open: {en: "open", nl: "open", de: "öffnen"}
key_choose: {en: "choose", nl: "kies", de: "wählen"}
key_override: {en: "change", nl: "wijzig", de: "ändern"}
files:
  en: "Files in doubt"
  nl: "Twijfelgevallen"
  de: "Zweifelsfälle"
files_left:
  en: "Files with no grade yet: {count}. Settle them, or press q to write the rest."
  nl: "Bestanden nog zonder cijfer: {count}. Handel ze af, of druk op q om de rest weg te schrijven."
  de: "Dateien noch ohne Note: {count}. Bitte klären, oder mit q den Rest schreiben."
about_files:
  en: "These files cannot be read, or it is not certain whose they are or which should count. Press i to give the student's id, or x to set a file aside, so that the student's other file counts. For an unreadable file, read it in the LMS and press Enter to give points for the whole. Each decision holds while the file stays the same; u withdraws it. Tab moves to the text, so that you can scroll it."
  nl: "Deze bestanden zijn onleesbaar, of het is onzeker van wie ze zijn of welk bestand moet tellen. Geef met i het studentnummer, of leg met x een bestand opzij, zodat het andere bestand van de student telt. Een onleesbaar bestand lees je in het LMS; met Enter geef je punten voor het geheel. Een besluit geldt zolang het bestand gelijk blijft; u trekt het in. Met Tab ga je naar de tekst om te scrollen."
  de: "Diese Dateien sind nicht lesbar, oder es ist unklar, wem sie gehören oder welche zählen soll. Mit i die Matrikelnummer angeben, oder mit x eine Datei beiseitelegen, damit die andere Datei der Person zählt. Eine unlesbare Datei im LMS lesen und mit Enter Punkte für das Ganze geben. Eine Entscheidung gilt, solange die Datei gleich bleibt; u nimmt sie zurück. Tab wechselt zum Text, um darin zu blättern."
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
  en: "The grader could not read these answers, so their students have no final grade yet. Read each one beside the right answer. Press f for full points, 0 for none, or Enter for other points or a comment. Answers that cannot be checked without an earlier one are listed too. Tab moves to a panel, so that you can scroll it."
  nl: "De nakijker kon deze antwoorden niet lezen, dus deze studenten hebben nog geen definitief cijfer. Lees elk antwoord naast het goede antwoord. Druk op f voor alle punten, op 0 voor geen, of op Enter voor andere punten of een opmerking. Antwoorden die zonder een eerder antwoord niet na te kijken zijn, staan er ook bij. Met Tab ga je naar een vak om erin te bladeren."
  de: "Das Programm konnte diese Antworten nicht lesen, daher gibt es noch keine endgültige Note. Jede Antwort steht neben der richtigen. Mit f gibt es alle Punkte, mit 0 keine, mit Enter andere Punkte oder einen Kommentar. Antworten, die sich ohne eine frühere nicht prüfen lassen, stehen ebenfalls hier. Tab wechselt in ein Feld, um darin zu blättern."
unreadable_left:
  en: "Unreadable answers that wait for your points: {count}."
  nl: "Onleesbare antwoorden die op je punten wachten: {count}."
  de: "Unlesbare Antworten, die noch Punkte brauchen: {count}."
unreadable_done:
  en: "Every unreadable answer has its points. Press esc to go back."
  nl: "Alle onleesbare antwoorden hebben punten. Met esc ga je terug."
  de: "Alle unlesbaren Antworten haben Punkte. Mit esc geht es zurück."
right:
  en: "Right answer:\n{answer}"
  nl: "Goede antwoord:\n{answer}"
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
