title: {en: Check my work, nl: Controleer mijn werk, de: Arbeit prüfen}
total: {en: "{score} of {most} points", nl: "{score} van {most} punten", de: "{score} von {most} Punkten"}
points: {en: "{score} / {most}", nl: "{score} / {most}", de: "{score} / {most}"}
by_teacher: {en: "? / {most}", nl: "? / {most}", de: "? / {most}"}
key_next: {en: next to do, nl: volgende vraag, de: nächste offene}
all_fine:
  en: "Everything is answered, and every automatic point is yours."
  nl: "Alles is beantwoord, en je hebt alle automatische punten."
  de: "Alles ist beantwortet, und du hast alle automatischen Punkte."
do_hand_in: {en: "Press enter to hand in.", nl: "Druk op enter om in te leveren.", de: "Drücke Enter, um abzugeben."}
do_open: {en: "Press enter to open the question.", nl: "Met enter open je de vraag.", de: "Mit Enter öffnest du die Frage."}
help:
  en: |-
    These are the marks that your teacher's grader gives too. Checking is free, as often as you like. Explanations are read by a person, so their points are not in the total.

    A slip costs points once: an answer that follows rightly from your own earlier mistake is "carried", and keeps its points.
  nl: |-
    Dit zijn dezelfde punten die het nakijkprogramma van je docent geeft. Je mag controleren zo vaak je wilt. Je uitleg wordt door een mens gelezen, dus die punten zitten niet in het totaal.

    Een vergissing kost één keer punten: een antwoord dat correct volgt uit je eigen eerdere fout is ‘doorgerekend’ en houdt zijn punten.
  de: |-
    Dieselben Punkte vergibt auch das Bewertungsprogramm deiner Lehrkraft. Du darfst prüfen, so oft du willst. Erklärungen liest ein Mensch, ihre Punkte fehlen daher in der Summe.

    Ein Fehler kostet nur einmal: Was richtig aus deinem früheren Fehler folgt, ist ein „Folgefehler“ und behält seine Punkte.
by_exercise: {en: "Points", nl: "Punten", de: "Punkte"}
your_work:
  en: "Your work"
  nl: "Je werk"
  de: "Deine Arbeit"
short:
  en: "very short"
  nl: "erg kort"
  de: "sehr kurz"
all_points:
  en: "Every automatic point is yours."
  nl: "Je hebt alle automatische punten."
  de: "Du hast alle automatischen Punkte."
do_lengthen:
  en: "Tab goes to what is left, and enter to handing in."
  nl: "Met tab ga je naar wat nog open is, met enter naar het inleveren."
  de: "Tab führt zum Offenen, Enter zur Abgabe."
too_short:
  en: "A few words are hardly an explanation yet ({sections})."
  nl: "Een paar woorden zijn nog nauwelijks een uitleg ({sections})."
  de: "Wenige Wörter sind noch kaum eine Erklärung ({sections})."
