no_files:
  en: "There are no files in {source}."
  nl: "Er staan geen bestanden in {source}."
  de: "In {source} gibt es keine Dateien."
not_a_download:
  en: "{source} is neither a folder nor a whole zip file. To mark one answer file, use `grade submit`."
  nl: "{source} is geen map en geen volledig zipbestand. Eén antwoordbestand kijk je na met `grade submit`."
  de: "{source} ist weder ein Ordner noch eine vollständige Zip-Datei. Eine einzelne Antwortdatei bewertet `grade submit`."
too_much:
  en: "{source} holds more than {files} files or {size} MB. Grade it in parts."
  nl: "{source} bevat meer dan {files} bestanden of {size} MB. Kijk het in delen na."
  de: "{source} enthält mehr als {files} Dateien oder {size} MB. Bitte in Teilen bewerten."
not_ours:
  en: "{file} was not written by `grade batch`, and would be replaced. Choose another folder with --out."
  nl: "{file} is niet door `grade batch` geschreven en zou worden vervangen. Kies een andere map met --out."
  de: "{file} stammt nicht von `grade batch` und würde ersetzt. Bitte mit --out einen anderen Ordner wählen."
bad_marks:
  en: "{file}, line {line}: this cannot be read. The file is YAML, indented with plain spaces, and a mark needs student, item, answer, and a score from 0 to out_of. Nothing was changed."
  nl: "{file}, regel {line}: dit is niet te lezen. Het bestand is YAML, ingesprongen met gewone spaties, en bij een beoordeling horen student, item, answer en een score van 0 tot out_of. Er is niets gewijzigd."
  de: "{file}, Zeile {line}: Das ist nicht lesbar. Die Datei ist YAML, eingerückt mit einfachen Leerzeichen, und zu einer Bewertung gehören student, item, answer und ein score von 0 bis out_of. Nichts wurde geändert."
bad_state:
  en: "{file} is damaged. Grade into a new folder with --out, after copying the folder marks, and any marks.yaml, to it."
  nl: "{file} is beschadigd. Kopieer de map marks, en een eventuele marks.yaml, naar een nieuwe map en kijk daarin na met --out."
  de: "{file} ist beschädigt. Bitte den Ordner marks und eine etwaige marks.yaml in einen neuen Ordner kopieren und mit --out dorthin bewerten."
large:
  en: "This file is far too large to be an answer file."
  nl: "Dit bestand is veel te groot voor een antwoordbestand."
  de: "Diese Datei ist viel zu groß für eine Antwortdatei."
special:
  en: "This is a link or a device, not an ordinary file."
  nl: "Dit is een koppeling of een apparaat, geen gewoon bestand."
  de: "Das ist eine Verknüpfung oder ein Gerät, keine gewöhnliche Datei."
denied:
  en: "The system would not open this. Check its permissions."
  nl: "Het systeem kon dit niet openen. Controleer de rechten."
  de: "Das System konnte dies nicht öffnen. Bitte die Zugriffsrechte prüfen."
damaged:
  en: "This zip file is damaged."
  nl: "Dit zipbestand is beschadigd."
  de: "Diese Zip-Datei ist beschädigt."
locked:
  en: "This file was zipped with a password or an unusual compression. Unpack it first."
  nl: "Dit bestand is ingepakt met een wachtwoord of een ongewone compressie. Pak het eerst uit."
  de: "Diese Datei wurde mit Passwort oder ungewöhnlicher Kompression gepackt. Bitte zuerst entpacken."
large_zip:
  en: "This zip holds more than one student would hand in. If it is a whole class, grade it on its own."
  nl: "Deze zip bevat meer dan één student zou inleveren. Is het een hele groep, kijk die dan apart na."
  de: "Diese Zip-Datei enthält mehr als eine Abgabe. Ist es ein ganzer Kurs, bitte gesondert bewerten."
deep_zip:
  en: "This is a zip within a zip. Unpack it first."
  nl: "Dit is een zip in een zip. Pak die eerst uit."
  de: "Das ist eine Zip-Datei in einer Zip-Datei. Bitte zuerst entpacken."
fault:
  en: "The grader itself failed on this file, which is no fault of the student's: {fault}"
  nl: "Het nakijkprogramma zelf liep op dit bestand vast; dat ligt niet aan de student: {fault}"
  de: "Das Bewertungsprogramm selbst ist an dieser Datei gescheitert; das liegt nicht an der Abgabe: {fault}"
sidecar:
  en: "Blackboard's own note on an attempt."
  nl: "De notitie van Blackboard zelf bij een poging."
  de: "Blackboards eigene Notiz zu einem Versuch."
attached:
  en: "No answer file; another file of this student counts."
  nl: "Geen antwoordbestand; een ander bestand van deze student telt."
  de: "Keine Antwortdatei; eine andere Datei dieser Person zählt."
no_answers: {en: "No answer file.", nl: "Geen antwoordbestand.", de: "Keine Antwortdatei."}
superseded:
  en: "{by} counts instead."
  nl: "In plaats hiervan telt {by}."
  de: "Stattdessen zählt {by}."
no_file:
  en: "On the roster, but no file was found."
  nl: "Staat op de lijst, maar er is geen bestand gevonden."
  de: "Steht auf der Liste, aber es wurde keine Datei gefunden."
never_handed_in:
  en: "Worked on the server, but never handed in."
  nl: "Heeft op de server gewerkt, maar nooit ingeleverd."
  de: "Hat auf dem Server gearbeitet, aber nie abgegeben."
two_files:
  en: "The same attempt also holds {other}, which differs. In the review, set aside the one that should not count."
  nl: "Dezelfde poging bevat ook {other}, met andere inhoud. Leg bij het nakijken het bestand opzij dat niet moet tellen."
  de: "Derselbe Versuch enthält auch {other}, mit anderem Inhalt. Bitte in der Durchsicht die Datei beiseitelegen, die nicht zählen soll."
earlier_readable:
  en: "An earlier attempt can be read: {other}. To grade that one, set this one aside in the review."
  nl: "Een eerdere poging is wel leesbaar: {other}. Leg dit bestand bij het nakijken opzij om die te laten tellen."
  de: "Ein früherer Versuch ist lesbar: {other}. Damit er zählt, diese Datei in der Durchsicht beiseitelegen."
attempt_of_another:
  en: "The earlier attempt {other} gives another id. Check that both are this student's."
  nl: "De eerdere poging {other} noemt een ander nummer. Controleer of beide van deze student zijn."
  de: "Der frühere Versuch {other} nennt eine andere Nummer. Bitte prüfen, ob beide von dieser Person sind."
later_file:
  en: "{other} was handed in later, but is no answer file."
  nl: "{other} is later ingeleverd, maar is geen antwoordbestand."
  de: "{other} wurde später abgegeben, ist aber keine Antwortdatei."
contested:
  en: "This could be student {id}, but so could another submission. Say whose it is in the review."
  nl: "Dit kan student {id} zijn, maar dat geldt ook voor een andere inzending. Geef bij het nakijken aan van wie het is."
  de: "Das könnte die Person {id} sein, eine andere Abgabe aber auch. Bitte in der Durchsicht angeben, wem sie gehört."
not_on_roster:
  en: "Matches no one person on the roster."
  nl: "Past niet bij precies één persoon op de lijst."
  de: "Passt nicht zu genau einer Person auf der Liste."
other_id:
  en: "The file gives another id: {claimed}."
  nl: "Het bestand noemt een ander nummer: {claimed}."
  de: "Die Datei nennt eine andere Nummer: {claimed}."
other_name:
  en: "The file gives another name: {claimed}."
  nl: "Het bestand noemt een andere naam: {claimed}."
  de: "Die Datei nennt einen anderen Namen: {claimed}."
id_of_another:
  en: "On the roster, the id in this file belongs to {name}. Say whose the file is in the review."
  nl: "Op de lijst hoort het nummer in dit bestand bij {name}. Geef bij het nakijken aan van wie het bestand is."
  de: "Auf der Liste gehört die Nummer in dieser Datei zu {name}. Bitte in der Durchsicht angeben, wem die Datei gehört."
shared_id:
  en: "{count} files have this id, among them {other}. In the review, give the right id, or set aside what should not count."
  nl: "{count} bestanden hebben dit nummer, waaronder {other}. Geef bij het nakijken het juiste nummer, of leg opzij wat niet moet tellen."
  de: "{count} Dateien haben diese Nummer, darunter {other}. Bitte in der Durchsicht die richtige Nummer angeben oder beiseitelegen, was nicht zählen soll."
nameless:
  en: "The file gives no name and no id."
  nl: "Het bestand noemt geen naam en geen nummer."
  de: "Die Datei nennt weder Namen noch Nummer."
blank:
  en: "No question is answered."
  nl: "Geen enkele vraag is beantwoord."
  de: "Keine Frage ist beantwortet."
unreadable_item:
  en: "{items}: the answer cannot be read, so the grade is provisional until you give points under Unreadable answers in `willshaw review`. {reason}"
  nl: "{items}: het antwoord is onleesbaar, dus het cijfer is voorlopig tot je punten geeft bij Onleesbare antwoorden in `willshaw review`. {reason}"
  de: "{items}: Die Antwort ist nicht lesbar, daher bleibt die Note vorläufig, bis in `willshaw review` unter Unlesbare Antworten Punkte vergeben sind. {reason}"
stale:
  en: "The answer to {items} has changed since it was marked by hand. Mark it again."
  nl: "Het antwoord op {items} is veranderd sinds het met de hand is beoordeeld. Beoordeel het opnieuw."
  de: "Die Antwort zu {items} hat sich seit der Bewertung von Hand geändert. Bitte erneut bewerten."
orphans:
  en: "This folder keeps marks for students who are not in this batch ({count}): {names}."
  nl: "Deze map bevat beoordelingen van studenten die nu ontbreken ({count}): {names}."
  de: "Dieser Ordner enthält Bewertungen von Personen, die jetzt fehlen ({count}): {names}."
gone:
  en: "Graded last time, but not in this batch ({count}): {names}."
  nl: "De vorige keer nagekeken, maar nu niet aanwezig ({count}): {names}."
  de: "Beim letzten Mal bewertet, jetzt aber nicht dabei ({count}): {names}."
edited:
  en: "{file} had been changed by hand. That version is kept as {copy}; only changes made with `willshaw review` count."
  nl: "{file} was met de hand gewijzigd. Die versie is bewaard als {copy}; alleen wijzigingen via `willshaw review` tellen mee."
  de: "{file} wurde von Hand geändert. Diese Fassung liegt nun in {copy}; nur Änderungen mit `willshaw review` zählen."
fuller_file:
  en: "The earlier {other} answers far more. In the review, set aside the one that should not count."
  nl: "Het eerdere {other} bevat veel meer antwoorden. Leg bij het nakijken het bestand opzij dat niet moet tellen."
  de: "Die frühere Datei {other} beantwortet weit mehr. Bitte in der Durchsicht die Datei beiseitelegen, die nicht zählen soll."
set_aside:
  en: "Set aside in the review."
  nl: "Bij het nakijken opzijgelegd."
  de: "In der Durchsicht beiseitegelegt."
left_out:
  en: "The last batch had {option} {file}, and this one did not. If you forgot it, run again with it."
  nl: "De vorige keer gaf je {option} {file} op, nu niet. Was dat een vergissing, herhaal het commando dan met die optie."
  de: "Der letzte Lauf hatte {option} {file}, dieser nicht. Falls das ein Versehen war, bitte damit wiederholen."
unknown_items:
  en: "This folder keeps marks for questions that this assignment does not have: {items}. They do not count."
  nl: "Deze map bevat beoordelingen van vragen die niet in deze opdracht staan: {items}. Die tellen niet mee."
  de: "Dieser Ordner enthält Bewertungen zu Fragen, die diese Aufgabe nicht hat: {items}. Sie zählen nicht."
cut_off:
  en: "{source} is cut off or damaged, so part of the class may be missing. Download it again."
  nl: "{source} is afgebroken of beschadigd, dus een deel van de groep kan ontbreken. Download het opnieuw."
  de: "{source} ist unvollständig oder beschädigt, daher kann ein Teil des Kurses fehlen. Bitte erneut herunterladen."
other_assignment:
  en: "{folder} holds the results of another assignment. Nothing was changed. Choose another folder with --out."
  nl: "In {folder} staan de resultaten van een andere opdracht. Er is niets gewijzigd. Kies een andere map met --out."
  de: "In {folder} liegen die Ergebnisse einer anderen Aufgabe. Nichts wurde geändert. Bitte mit --out einen anderen Ordner wählen."
other_class:
  en: "{folder} holds the results of another class: it has few or no students in common with this one. Nothing was changed. Choose another folder with --out."
  nl: "In {folder} staan de resultaten van een andere groep: weinig of geen studenten komen in beide voor. Er is niets gewijzigd. Kies een andere map met --out."
  de: "In {folder} liegen die Ergebnisse eines anderen Kurses: Kaum jemand kommt in beiden vor. Nichts wurde geändert. Bitte mit --out einen anderen Ordner wählen."
busy:
  en: "Another review or batch is still writing to {folder}. Try again when it has finished."
  nl: "Een ander programma schrijft nog naar {folder}. Probeer het opnieuw als dat klaar is."
  de: "Eine andere Durchsicht oder Bewertung schreibt noch nach {folder}. Bitte danach erneut versuchen."
edited_pages:
  en: "Feedback pages that had been changed by hand ({count}) were written anew. Your versions are kept in {folder}; a comment given in `willshaw review` stays on the page."
  nl: "Met de hand gewijzigde feedbackpagina's ({count}) zijn opnieuw geschreven. Jouw versies staan in {folder}; een opmerking uit `willshaw review` blijft wel op de pagina staan."
  de: "Von Hand geänderte Rückmeldungen ({count}) wurden neu geschrieben. Die geänderten Fassungen liegen in {folder}; ein Kommentar aus `willshaw review` bleibt auf der Seite."
other_patterns:
  en: "The student saw the patterns of {claimed}, but is marked on those of {id}. In the review, give the id whose patterns should count."
  nl: "De student zag de patronen van {claimed}, maar is nagekeken met die van {id}. Geef bij het nakijken het nummer waarvan de patronen moeten tellen."
  de: "Die Person hat die Muster von {claimed} gesehen, bewertet wird aber mit denen von {id}. Bitte in der Durchsicht die Nummer angeben, deren Muster zählen sollen."
problems_of_another:
  en: "The file was given the personal problems of {id}, which are someone else's too. To let it count as it is, give it its owner's id in the review."
  nl: "Het bestand kreeg de persoonlijke opgaven van {id}, die ook van iemand anders zijn. Geef het bij het nakijken het nummer van de eigenaar om het zo te laten tellen."
  de: "Die Datei bekam die persönlichen Fragen von {id}, die auch jemand anders hat. Damit sie so zählt, gib ihr in der Durchsicht die Nummer der Person, der sie gehört."
fits_other_problems:
  en: "The file was given the personal problems of {id}, but its answers fit those of {claimed} better. In the review, change the marks that should be otherwise, and give the file its owner's id."
  nl: "Het bestand kreeg de persoonlijke opgaven van {id}, maar de antwoorden passen beter bij die van {claimed}. Pas bij het nakijken de punten aan die anders moeten, en geef het bestand het nummer van de eigenaar."
  de: "Die Datei bekam die persönlichen Fragen von {id}, doch die Antworten passen besser zu denen von {claimed}. Ändere in der Durchsicht die Punkte, die anders sein sollen, und gib der Datei die Nummer der Person, der sie gehört."
