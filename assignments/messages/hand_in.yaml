# The app's screens for handing in, and for the name and id.
title: {en: Hand in, nl: Inleveren, de: Abgeben}
by:
  en: "Hand in by {deadline}"
  nl: "Inleveren tot {deadline}"
  de: "Abgeben bis {deadline}"
identity: {en: Your name and id, nl: Je naam en nummer, de: Name und Matrikelnummer}
ask_name: {en: Your full name, nl: Je volledige naam, de: Dein vollständiger Name}
ask_id: {en: Your student id, nl: Je studentnummer, de: Deine Matrikelnummer}
key_field: {en: other field, nl: ander veld, de: anderes Feld}
personal:
  en: "Some of your patterns follow from your id, so get it right before you answer."
  nl: "Sommige van je patronen volgen uit je nummer, dus vul het goed in voordat je antwoordt."
  de: "Einige deiner Muster folgen aus deiner Nummer, gib sie also vor dem Antworten richtig an."
do_identity: {en: "Type each of them, and press enter.", nl: "Vul beide in, en druk telkens op enter.", de: "Tippe beides ein, jeweils mit Enter."}
who: {en: "{name}, id {id}", nl: "{name}, nummer {id}", de: "{name}, Matrikelnummer {id}"}
nobody: {en: "Your name or id is missing.", nl: "Je naam of nummer ontbreekt.", de: "Dein Name oder deine Matrikelnummer fehlt."}
missing: {en: "Unanswered ({count}): {names}", nl: "Onbeantwoord ({count}): {names}", de: "Unbeantwortet ({count}): {names}"}
none_missing: {en: "Every question has an answer.", nl: "Elke vraag heeft een antwoord.", de: "Jede Frage hat eine Antwort."}
wrong: {en: "Not right yet ({count}): {names}", nl: "Nog niet goed ({count}): {names}", de: "Noch nicht richtig ({count}): {names}"}
none_wrong: {en: "The automatic check finds no mistake.", nl: "De automatische controle vindt geen fout.", de: "Die automatische Prüfung findet keinen Fehler."}
upload:
  en: "The app sends nothing. To hand in, upload this file where your course asks for it:"
  nl: "De app verstuurt niets. Lever in door dit bestand te uploaden waar je cursus erom vraagt:"
  de: "Die App verschickt nichts. Lade diese Datei hoch, wo dein Kurs es verlangt:"
ready:
  en: "Your file is complete and saved. Upload it, and you are done. Press q to quit."
  nl: "Je bestand is compleet en opgeslagen. Upload het, en je bent klaar. Met q stop je."
  de: "Deine Datei ist vollständig und gespeichert. Lade sie hoch, dann bist du fertig. q beendet."
do_name:
  en: "Press enter to give your name and id."
  nl: "Druk op enter om je naam en nummer in te vullen."
  de: "Drücke Enter, um Name und Matrikelnummer anzugeben."
do_save:
  en: "The file lacks your latest answers. Press enter to try saving again."
  nl: "Je laatste antwoorden staan niet in het bestand. Druk op enter om opnieuw op te slaan."
  de: "In der Datei fehlen deine letzten Antworten. Drücke Enter, um erneut zu speichern."
do_check:
  en: "You can upload the file as it is, or press c to see what is left to do."
  nl: "Je kunt het bestand zo uploaden, of met c kijken wat er nog te doen is."
  de: "Du kannst die Datei so hochladen oder mit c nachsehen, was noch zu tun ist."
do_send: {en: "Press enter to hand in now.", nl: "Druk op enter om nu in te leveren.", de: "Drücke Enter, um jetzt abzugeben."}
do_anyway:
  en: "Press enter to hand in as it is, or c to see what is left to do."
  nl: "Druk op enter om het zo in te leveren, of op c om te zien wat er nog te doen is."
  de: "Drücke Enter, um so abzugeben, oder c, um zu sehen, was noch zu tun ist."
not_sent:
  en: "Not handed in, because your answers could not be saved. Press enter to try again."
  nl: "Niet ingeleverd, want je antwoorden konden niet worden opgeslagen. Met enter probeer je het opnieuw."
  de: "Nicht abgegeben, weil sich deine Antworten nicht speichern ließen. Mit Enter versuchst du es erneut."
done:
  en: "That is your receipt. If you change an answer later, hand in again. Press q to quit."
  nl: "Dat is je ontvangstbewijs. Wijzig je later een antwoord, lever dan opnieuw in. Met q stop je."
  de: "Das ist deine Abgabebestätigung. Wenn du später etwas änderst, gib erneut ab. q beendet."
help:
  en: "All your answers are in one file. On your own computer, you upload that file to your course's site. On a class server, enter hands it in and you get a receipt. Unfinished work can be handed in too."
  nl: "Al je antwoorden staan in één bestand. Op je eigen computer upload je dat bestand naar de site van je cursus. Op een cursusserver lever je in met enter en krijg je een ontvangstbewijs. Ook werk dat niet af is kun je inleveren."
  de: "Alle deine Antworten stehen in einer Datei. Am eigenen Rechner lädst du sie auf die Seite deines Kurses hoch. Auf einem Kursserver gibst du mit Enter ab und bekommst eine Bestätigung. Auch Unfertiges lässt sich abgeben."
due:
  en: "The deadline is {deadline}."
  nl: "De deadline is {deadline}."
  de: "Die Frist endet am {deadline}."
overdue:
  en: "The deadline was {deadline}. New or changed answers that you hand in now count as late."
  nl: "De deadline was {deadline}. Lever je nu nieuwe of gewijzigde antwoorden in, dan ben je te laat."
  de: "Die Frist endete am {deadline}. Wenn du jetzt neue oder geänderte Antworten abgibst, gilt das als verspätet."
on_time:
  en: "On time for the deadline of {deadline}."
  nl: "Op tijd voor de deadline van {deadline}."
  de: "Rechtzeitig zur Frist am {deadline}."
late:
  en: "Late: the deadline was {deadline}."
  nl: "Te laat: de deadline was {deadline}."
  de: "Verspätet: Die Frist endete am {deadline}."
retrying:
  en: "Keep the app open: it keeps trying, and the server tells your teacher."
  nl: "Laat de app open: die blijft het proberen, en de server meldt het je docent."
  de: "Lass die App offen: Sie versucht es weiter, und der Server meldet es deiner Lehrkraft."
file: {en: "Your file", nl: "Je bestand", de: "Deine Datei"}
key_identity: {en: "name and id", nl: "naam en nummer", de: "Name ändern"}
unreadable:
  en: "Cannot be read ({count}): {names}"
  nl: "Onleesbaar ({count}): {names}"
  de: "Nicht lesbar ({count}): {names}"
none_unreadable:
  en: "Every answer can be read."
  nl: "Elk antwoord is leesbaar."
  de: "Jede Antwort ist lesbar."
short:
  en: "Only a few words, which is hardly an explanation yet: {names}"
  nl: "Maar een paar woorden, en dus nog nauwelijks een uitleg: {names}"
  de: "Nur wenige Wörter, also noch kaum eine Erklärung: {names}"
automatic:
  en: "You have {score} of the {most} automatic points."
  nl: "Je hebt {score} van de {most} automatische punten."
  de: "Du hast {score} der {most} automatischen Punkte."
by_teacher:
  en: "Your teacher gives up to {points} more, for: {names}."
  nl: "Je docent geeft er nog hoogstens {points} bij, voor: {names}."
  de: "Deine Lehrkraft vergibt bis zu {points} weitere, für: {names}."
unmarked:
  en: "You get your result from your teacher."
  nl: "Je uitslag krijg je van je docent."
  de: "Dein Ergebnis bekommst du von deiner Lehrkraft."
