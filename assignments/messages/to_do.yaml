title: {en: "What needs doing", nl: "Wat er nog moet gebeuren", de: "Was noch zu tun ist"}
files: {en: "Files to settle", nl: "Bestanden om over te beslissen", de: "Zu klärende Dateien"}
files_how:
  en: "These students get no grade until you decide in the review."
  nl: "Deze studenten krijgen pas een cijfer als je bij het nakijken hebt beslist."
  de: "Diese Studierenden bekommen erst eine Note, wenn in der Durchsicht entschieden ist."
marking: {en: "Answers to mark", nl: "Antwoorden om na te kijken", de: "Zu bewertende Antworten"}
marking_how:
  en: "A grade is final once all of the student's answers are marked."
  nl: "Een cijfer is definitief zodra alle antwoorden van de student zijn nagekeken."
  de: "Eine Note ist endgültig, sobald alle Antworten der Person bewertet sind."
flags: {en: "Work to look at", nl: "Werk om te bekijken", de: "Arbeiten zum Ansehen"}
flags_how:
  en: "The file was graded, but something in it is unusual."
  nl: "Het bestand is nagekeken, maar er is iets ongewoons mee."
  de: "Die Datei wurde bewertet, aber etwas daran ist ungewöhnlich."
late: {en: "Late work", nl: "Te laat ingeleverd", de: "Verspätete Abgaben"}
late_how:
  en: "You can waive lateness on the student's page in the review."
  nl: "Bij het nakijken kun je de aftrek kwijtschelden op de pagina van de student."
  de: "Die Verspätung lässt sich in der Durchsicht auf der Seite der Person erlassen."
late_penalty:
  en: "Days late: {days}. That costs {percent}% of the points."
  nl: "Dagen te laat: {days}. Dat kost {percent}% van de punten."
  de: "Tage zu spät: {days}. Das kostet {percent} % der Punkte."
late_free:
  en: "Days late: {days}. The assignment sets no penalty."
  nl: "Dagen te laat: {days}. De opdracht kent geen aftrek."
  de: "Tage zu spät: {days}. Die Aufgabe sieht keinen Abzug vor."
missing: {en: "Nothing handed in", nl: "Niets ingeleverd", de: "Nichts abgegeben"}
missing_how:
  en: "They get no grade, unless you give one on their page in the review. You can also excuse them there."
  nl: "Zij krijgen geen cijfer, tenzij je er bij het nakijken een geeft op hun pagina. Daar kun je ze ook vrijstellen."
  de: "Sie bekommen keine Note, außer sie wird in der Durchsicht auf ihrer Seite vergeben. Dort ist auch eine Befreiung möglich."
review: {en: "Open the review with", nl: "Begin met nakijken met", de: "Die Durchsicht öffnet sich mit"}
upload:
  en: "Everyone who handed in has a final grade. Upload the grades first, and then feedback.zip."
  nl: "Iedereen die heeft ingeleverd, heeft een definitief cijfer. Upload eerst de cijfers en daarna feedback.zip."
  de: "Alle, die abgegeben haben, haben eine endgültige Note. Zuerst die Noten hochladen, danach feedback.zip."
release:
  en: "Everyone who handed in has a final grade. To show students theirs, with the server's folder for DIR: willshaw serve release DIR {folder}"
  nl: "Iedereen die heeft ingeleverd, heeft een definitief cijfer. Zo zien studenten het hunne, met de map van de server voor DIR: willshaw serve release DIR {folder}"
  de: "Alle, die abgegeben haben, haben eine endgültige Note. So sehen die Studierenden ihre, mit dem Ordner des Servers für DIR: willshaw serve release DIR {folder}"
show_all: {en: "Show all {count}", nl: "Toon alle {count}", de: "Alle {count} anzeigen"}
to_excuse:
  en: "Students to excuse in your LMS"
  nl: "Studenten om in je LMS vrij te stellen"
  de: "Im LMS zu befreiende Studierende"
to_excuse_how:
  en: "The upload does not carry their excusal, so excuse them in the LMS yourself. They are left out of the statistics below."
  nl: "De upload geeft hun vrijstelling niet door, dus stel ze zelf vrij in het LMS. Ze tellen niet mee in de statistieken hieronder."
  de: "Der Upload überträgt ihre Befreiung nicht, daher bitte im LMS selbst eintragen. In der Statistik unten zählen sie nicht mit."
excused:
  en: "Excused"
  nl: "Vrijgesteld"
  de: "Befreit"
excused_how:
  en: "They have EX in the gradebook, so the upload excuses them in Canvas. They are left out of the statistics below."
  nl: "Ze hebben EX in de cijferlijst, dus de upload stelt ze vrij in Canvas. Ze tellen niet mee in de statistieken hieronder."
  de: "Sie haben EX in der Notenliste, der Upload befreit sie also in Canvas. In der Statistik unten zählen sie nicht mit."
to_send:
  en: "Feedback to send by hand"
  nl: "Feedback om zelf te versturen"
  de: "Selbst zu verschickendes Feedback"
to_send_how:
  en: "These pages are not in feedback.zip, since your LMS could not deliver them. That goes for a text entry in Canvas, for Moodle's default group, and for most students who uploaded no file themselves."
  nl: "Deze pagina's zitten niet in feedback.zip, want je LMS kan ze niet bezorgen. Dat geldt voor tekstinvoer in Canvas, voor de standaardgroep van Moodle en voor de meeste studenten die zelf geen bestand hebben geüpload."
  de: "Diese Seiten sind nicht in feedback.zip, da das LMS sie nicht zustellen könnte. Das gilt für Texteingaben in Canvas, für Moodles Standardgruppe und für die meisten, die selbst keine Datei hochgeladen haben."
