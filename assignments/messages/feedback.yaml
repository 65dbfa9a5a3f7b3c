grade: {en: "Grade {grade}", nl: "Cijfer {grade}", de: "Note {grade}"}
points:
  en: "{score} of {total} points"
  nl: "{score} van de {total} punten"
  de: "{score} von {total} Punkten"
so_far:
  en: "So far: {score} of {total} points"
  nl: "Tot nu toe: {score} van de {total} punten"
  de: "Bisher: {score} von {total} Punkten"
provisional:
  en: "Provisional. Your teacher still has to look at part of this work, so there is no grade yet."
  nl: "Voorlopig. Je docent moet nog naar een deel van dit werk kijken, dus er is nog geen cijfer."
  de: "Vorläufig. Deine Lehrkraft muss einen Teil dieser Arbeit noch ansehen, daher gibt es noch keine Note."
unreadable:
  en: "Your file could not be read, so it has not been graded. {reason}"
  nl: "Je bestand was niet te lezen en is dus niet nagekeken. {reason}"
  de: "Deine Datei war nicht lesbar und wurde daher nicht bewertet. {reason}"
late:
  en: "Days late: {days}. That costs {percent}% of all the points."
  nl: "Dagen te laat: {days}. Dat kost {percent}% van alle punten."
  de: "Tage verspätet: {days}. Das kostet {percent} % aller Punkte."
weight: {en: "counts {weight} ×", nl: "telt {weight} ×", de: "zählt {weight} ×"}
yours: {en: "Your answer", nl: "Jouw antwoord", de: "Deine Antwort"}
right: {en: "Right answer", nl: "Goede antwoord", de: "Richtige Antwort"}
by_hand:
  en: "Marked by your teacher."
  nl: "Beoordeeld door je docent."
  de: "Von deiner Lehrkraft bewertet."
comment:
  en: "Your teacher: {comment}"
  nl: "Je docent: {comment}"
  de: "Deine Lehrkraft: {comment}"
brackets:
  en: "The wrong cells are in [brackets]."
  nl: "De foute cellen staan tussen [haken]."
  de: "Die falschen Zellen stehen in [Klammern]."
