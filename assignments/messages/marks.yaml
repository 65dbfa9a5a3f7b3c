damaged:
  en: "{file}, line {line}: this line is damaged. The file was left as it is. Put back a good copy, or delete that line and give its mark again."
  nl: "{file}, regel {line}: deze regel is beschadigd. Het bestand is niet veranderd. Zet een goede kopie terug, of verwijder die regel en geef die beoordeling opnieuw."
  de: "{file}, Zeile {line}: Diese Zeile ist beschädigt. Die Datei bleibt unverändert. Bitte eine intakte Kopie zurücklegen, oder die Zeile löschen und ihre Bewertung neu vergeben."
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
