# Decisions about a question or the pass mark, for the whole class.
title:
  en: "Adjustments"
  nl: "Aanpassingen"
  de: "Anpassungen"
about:
  en: "Here you decide for the whole class. You can set the pass mark, drop a question, give everyone its points, or accept another option. Beside each question stands the share of its points that the class earned. You see what a decision would do before you make it, and u withdraws it again. A * means that something was decided, and a ! that it is in doubt."
  nl: "Hier beslis je voor de hele groep. Je kunt de cesuur bepalen, een vraag laten vervallen, iedereen de punten geven of nog een optie goed rekenen. Naast elke vraag staat welk deel van de punten de groep heeft gehaald. Je ziet vooraf wat een beslissing zou doen, en u trekt haar weer in. Een * betekent dat er iets is beslist, en een ! dat er twijfel over is."
  de: "Hier wird für den ganzen Kurs entschieden: die Bestehensgrenze festlegen, eine Frage streichen, allen ihre Punkte geben oder eine weitere Option gelten lassen. Neben jeder Frage steht, welchen Anteil ihrer Punkte der Kurs erreicht hat. Die Wirkung einer Entscheidung wird vorher gezeigt, und u nimmt sie wieder zurück. Ein * heißt, dass etwas entschieden wurde, ein !, dass es unklar ist."
advice:
  en: "You see what a change would do before it is made."
  nl: "Je ziet vooraf wat een wijziging zou doen."
  de: "Die Wirkung einer Änderung wird vorher gezeigt."
key_drop:
  en: "drop"
  nl: "schrap"
  de: "streichen"
key_grant:
  en: "give all"
  nl: "allen"
  de: "allen"
key_accept:
  en: "accept"
  nl: "optie"
  de: "Option"
do_grant:
  en: "give everyone this question's points"
  nl: "geef iedereen de punten voor deze vraag"
  de: "allen die Punkte dieser Frage geben"
do_accept:
  en: "accept another option"
  nl: "reken nog een optie goed"
  de: "eine weitere Option gelten lassen"
subject:
  en: "About"
  nl: "Onderwerp"
  de: "Betrifft"
decided:
  en: "Decision"
  nl: "Beslissing"
  de: "Entscheidung"
by:
  en: "Decided by"
  nl: "Beslist door"
  de: "Entschieden von"
pass_mark:
  en: "Pass mark"
  nl: "Cesuur"
  de: "Bestehensgrenze"
about_pass_mark:
  en: "The share of the points that a student needs to pass, after weights and any late penalty. It gives a Dutch 5.5 or a German 4.0, and the other grades move with it. A grade in percent stays as it is."
  nl: "Het deel van de punten dat nodig is voor een voldoende, na weging en aftrek voor te laat inleveren. Het geeft een 5,5 of een Duitse 4,0, en de andere cijfers schuiven mee. Een cijfer in procenten blijft gelijk."
  de: "Der Anteil der Punkte, der zum Bestehen nötig ist, nach Gewichtung und Abzug für Verspätung. Er ergibt eine 4,0 oder eine niederländische 5,5, und die anderen Noten verschieben sich mit. Eine Note in Prozent bleibt gleich."
note:
  en: "{subject}: {what}"
  nl: "{subject}: {what}"
  de: "{subject}: {what}"
percent:
  en: "{percent}% of the points are needed to pass."
  nl: "Voor een voldoende is {percent}% van de punten nodig."
  de: "Zum Bestehen sind {percent}% der Punkte nötig."
short_percent:
  en: "{percent}%"
  nl: "{percent}%"
  de: "{percent}%"
dropped:
  en: "This question is dropped, and counts for nobody."
  nl: "Deze vraag vervalt en telt voor niemand mee."
  de: "Diese Frage ist gestrichen und zählt für niemanden."
granted:
  en: "Everyone gets the points for this question."
  nl: "Iedereen krijgt de punten voor deze vraag."
  de: "Alle erhalten die Punkte für diese Frage."
accepted:
  en: "These options are right too: {letters}."
  nl: "Deze opties zijn ook goed: {letters}."
  de: "Diese Optionen sind auch richtig: {letters}."
withdrawn:
  en: "The adjustment is withdrawn."
  nl: "De aanpassing wordt ingetrokken."
  de: "Die Anpassung wird zurückgenommen."
yours_accepted:
  en: "Your teacher has accepted this option too."
  nl: "Je docent rekent deze optie ook goed."
  de: "Deine Lehrkraft lässt auch diese Option gelten."
you_passed:
  en: "You have passed."
  nl: "Je hebt een voldoende."
  de: "Du hast bestanden."
you_failed:
  en: "You have not passed."
  nl: "Je hebt geen voldoende."
  de: "Du hast nicht bestanden."
figures:
  en: "The class earned {percent}% of its points. Correlation with the rest: {correlation}."
  nl: "De groep haalde {percent}% van de punten. Correlatie met de rest: {correlation}."
  de: "Der Kurs erreichte {percent}% der Punkte. Korrelation mit dem Rest: {correlation}."
ask_pass_mark:
  en: "What percentage of the points is needed to pass?"
  nl: "Welk percentage van de punten is nodig voor een voldoende?"
  de: "Wie viel Prozent der Punkte sind zum Bestehen nötig?"
bad_pass_mark:
  en: "Type a percentage from 1 to 99.9, with at most one decimal, such as 55."
  nl: "Typ een percentage van 1 tot 99,9, met hoogstens één decimaal, zoals 55."
  de: "Bitte einen Prozentwert von 1 bis 99,9 mit höchstens einer Nachkommastelle eingeben, etwa 55."
ask_letters:
  en: "Which other letters are right too?"
  nl: "Welke andere letters zijn ook goed?"
  de: "Welche anderen Buchstaben sind auch richtig?"
bad_letters:
  en: "Type one or more of these letters, with commas between them: {letters}."
  nl: "Typ een of meer van deze letters, met komma's ertussen: {letters}."
  de: "Bitte einen oder mehrere dieser Buchstaben eingeben, durch Kommas getrennt: {letters}."
drawn_options:
  en: "Each student has their own problem here, so a letter does not mean the same for all. Drop the question, give everyone its points, or change single students' marks."
  nl: "Elke student heeft hier een eigen opgave, dus een letter betekent niet voor iedereen hetzelfde. Laat de vraag vervallen, geef iedereen de punten of wijzig de score per student."
  de: "Hier hat jede Person eine eigene Aufgabe, ein Buchstabe bedeutet also nicht für alle dasselbe. Bitte die Frage streichen, allen die Punkte geben oder einzelne Bewertungen ändern."
last_question:
  en: "This is the last question that carries points, so it cannot be dropped."
  nl: "Dit is de laatste vraag met punten, dus die kan niet vervallen."
  de: "Dies ist die letzte Frage mit Punkten, sie lässt sich daher nicht streichen."
mean:
  en: "The mean grade is {mean}{unit}, and there is no pass mark."
  nl: "Het gemiddelde cijfer is {mean}{unit}, en er is geen cesuur."
  de: "Die mittlere Note ist {mean}{unit}, und es gibt keine Bestehensgrenze."
passing:
  en: "{passed} of {count} pass, and the mean grade is {mean}{unit}."
  nl: "{passed} van de {count} hebben een voldoende, en het gemiddelde is {mean}{unit}."
  de: "{passed} von {count} bestehen, und die mittlere Note ist {mean}{unit}."
before:
  en: "Now: {standing}"
  nl: "Nu: {standing}"
  de: "Jetzt: {standing}"
after:
  en: "Afterwards: {standing}"
  nl: "Daarna: {standing}"
  de: "Danach: {standing}"
newly_failing:
  en: "Students who pass now and would then fail: {count}."
  nl: "Studenten die nu een voldoende hebben en daarna niet meer: {count}."
  de: "Personen, die jetzt bestehen und danach nicht mehr: {count}."
provisional:
  en: "Grades with answers still to mark, which count as 0 here: {count}."
  nl: "Cijfers met nog na te kijken antwoorden, die hier als 0 tellen: {count}."
  de: "Noten mit noch offenen Antworten, die hier als 0 zählen: {count}."
whole_again:
  en: "Students who were graded as a whole, and must then be graded again: {count}."
  nl: "Studenten die als geheel zijn beoordeeld en daarna opnieuw moeten worden beoordeeld: {count}."
  de: "Personen, die als Ganzes bewertet wurden und danach neu zu bewerten sind: {count}."
confirm:
  en: "Go ahead?"
  nl: "Doorgaan?"
  de: "Fortfahren?"
mark_again:
  en: "An adjustment has changed since {items} was marked by hand. Mark it again."
  nl: "Er is een aanpassing veranderd sinds {items} met de hand is beoordeeld. Beoordeel het opnieuw."
  de: "Seit {items} von Hand bewertet wurde, hat sich eine Anpassung geändert. Bitte erneut bewerten."
no_hand_mark:
  en: "To mark it by hand, first withdraw that under Adjustments."
  nl: "Trek dat eerst in bij Aanpassingen als je de vraag met de hand wilt beoordelen."
  de: "Für eine Bewertung von Hand bitte das zuerst unter Anpassungen zurücknehmen."
disputed:
  en: "No grade is final, because markers disagree on this adjustment: {subject}."
  nl: "Geen cijfer is definitief, want beoordelaars zijn het oneens over deze aanpassing: {subject}."
  de: "Keine Note ist endgültig, weil sich die Entscheidungen zu dieser Anpassung widersprechen: {subject}."
other_options:
  en: "No grade is final, because an accepted option of {subject} has changed in the assignment. Accept it again, or withdraw that."
  nl: "Geen cijfer is definitief, want een goed gerekende optie van {subject} is in de opdracht veranderd. Reken haar opnieuw goed, of trek dat in."
  de: "Keine Note ist endgültig, weil sich eine anerkannte Option von {subject} in der Aufgabe geändert hat. Bitte erneut gelten lassen oder zurücknehmen."
nothing_left:
  en: "No grade is final, because every question that carries points is dropped."
  nl: "Geen cijfer is definitief, want alle vragen met punten zijn vervallen."
  de: "Keine Note ist endgültig, weil alle Fragen mit Punkten gestrichen sind."
unknown:
  en: "This folder keeps adjustments to questions that this assignment does not have: {items}. They do not count."
  nl: "Deze map bevat aanpassingen van vragen die niet in deze opdracht staan: {items}. Die tellen niet mee."
  de: "Dieser Ordner enthält Anpassungen zu Fragen, die diese Aufgabe nicht hat: {items}. Sie zählen nicht."
next:
  en: "An adjustment is in doubt. Next: willshaw review {folder}"
  nl: "Over een aanpassing is twijfel. Nu: willshaw review {folder}"
  de: "Eine Anpassung ist unklar. Weiter mit: willshaw review {folder}"
column_has_points:
  en: "That column holds points, so the pass mark does not change it. Set the pass mark in your LMS too."
  nl: "Die kolom bevat punten, dus de cesuur verandert er niets aan. Stel de cesuur ook in je LMS in."
  de: "Diese Spalte enthält Punkte, die Bestehensgrenze ändert sie also nicht. Bitte die Grenze auch im LMS einstellen."
