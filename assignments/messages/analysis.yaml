# How far a class's results can be trusted.
title:
  en: "How sure the results are"
  nl: "Hoe zeker de uitslag is"
  de: "Wie sicher die Ergebnisse sind"
alpha:
  en: "Reliability (Cronbach's alpha) is {alpha}, with a 95% interval of {low} to {high}, from {students} students and {parts} parts. The standard error of a student's score is {error} percentage points."
  nl: "De betrouwbaarheid (Cronbachs alfa) is {alpha}, met een 95%-interval van {low} tot {high}, bij {students} studenten en {parts} onderdelen. De standaardmeetfout van een score is {error} procentpunt."
  de: "Die Reliabilität (Cronbachs Alpha) beträgt {alpha}, mit einem 95%-Intervall von {low} bis {high}, bei {students} Personen und {parts} Teilen. Der Standardmessfehler eines Ergebnisses beträgt {error} Prozentpunkte."
explained:
  en: "Alpha estimates how well a similar test would put the students in the same order. For a pass or a fail, 0.8 is a common aim. It is lower in a class whose students are much alike, and means little if they could correct their answers after seeing the marks. Questions that build on each other count as one part."
  nl: "Alfa schat hoe goed een vergelijkbare toets de studenten in dezelfde volgorde zou zetten. Voor zakken of slagen is 0,8 een gangbaar streven. Alfa is lager als de studenten weinig verschillen, en zegt weinig als ze hun antwoorden na de feedback konden verbeteren. Vragen die op elkaar voortbouwen tellen als één onderdeel."
  de: "Alpha schätzt, wie gut ein ähnlicher Test die Studierenden in dieselbe Reihenfolge brächte. Für Bestehen oder Nichtbestehen ist 0,8 ein übliches Ziel. Der Wert ist niedriger, wenn sich die Studierenden wenig unterscheiden, und sagt wenig, wenn sie ihre Antworten nach der Rückmeldung verbessern konnten. Aufeinander aufbauende Fragen zählen als ein Teil."
too_few:
  en: "The class is too small for reliability to mean anything. It takes {fewest} fully marked pieces of work, and there are {count}."
  nl: "De groep is te klein om iets over de betrouwbaarheid te zeggen. Daarvoor zijn {fewest} volledig nagekeken werken nodig, en het zijn er {count}."
  de: "Der Kurs ist zu klein, um etwas über die Reliabilität zu sagen. Dafür sind {fewest} vollständig bewertete Arbeiten nötig, und es sind {count}."
one_part:
  en: "Reliability cannot be worked out, because it takes two questions that do not build on each other."
  nl: "De betrouwbaarheid is niet te berekenen, want daarvoor zijn twee vragen nodig die niet op elkaar voortbouwen."
  de: "Die Reliabilität lässt sich nicht berechnen, denn dafür sind zwei Fragen nötig, die nicht aufeinander aufbauen."
no_spread:
  en: "Reliability cannot be worked out, because everyone has the same score."
  nl: "De betrouwbaarheid is niet te berekenen, want iedereen heeft dezelfde score."
  de: "Die Reliabilität lässt sich nicht berechnen, weil alle dieselbe Punktzahl haben."
near:
  en: "Within one problem of the pass mark: {count}"
  nl: "Binnen één opgave van de cesuur: {count}"
  de: "Höchstens eine Aufgabe von der Bestehensgrenze entfernt: {count}"
near_count:
  en: "Within one problem of the pass mark: {below} below it and {above} at or above it. See report.html."
  nl: "Binnen één opgave van de cesuur: {below} eronder en {above} erop of erboven. Zie report.html."
  de: "Höchstens eine Aufgabe von der Bestehensgrenze entfernt: {below} darunter und {above} darauf oder darüber. Siehe report.html."
just_passes:
  en: "Passes with {grade}{unit}."
  nl: "Voldoende met {grade}{unit}."
  de: "Bestanden mit {grade}{unit}."
just_fails:
  en: "Fails with {grade}{unit}."
  nl: "Onvoldoende met {grade}{unit}."
  de: "Nicht bestanden mit {grade}{unit}."
provisional:
  en: "This is provisional."
  nl: "Dit is voorlopig."
  de: "Das ist vorläufig."
no_pass_mark:
  en: "There is no pass mark yet. You can set one in the review, under Adjustments."
  nl: "Er is nog geen cesuur. Je kunt die bij het nakijken instellen, onder Aanpassingen."
  de: "Es gibt noch keine Bestehensgrenze. Sie lässt sich beim Bewerten unter Anpassungen festlegen."
skills:
  en: "Skills"
  nl: "Onderwerpen"
  de: "Themen"
skill:
  en: "Skill"
  nl: "Onderwerp"
  de: "Thema"
under_half:
  en: "Students under half"
  nl: "Studenten onder de helft"
  de: "Personen unter der Hälfte"
skill_share:
  en: "{skill} {percent}%"
  nl: "{skill} {percent}%"
  de: "{skill} {percent}%"
by_skill:
  en: "By skill, the weakest first: {skills}."
  nl: "Per onderwerp, het zwakste eerst: {skills}."
  de: "Nach Thema, das schwächste zuerst: {skills}."
