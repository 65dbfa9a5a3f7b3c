marking: {en: "Marking", nl: "Nakijken", de: "Bewerten"}
heading: {en: "{title} ({count})", nl: "{title} ({count})", de: "{title} ({count})"}
more:
  en: "  and {count} more in report.html"
  nl: "  en nog {count} in report.html"
  de: "  und {count} weitere in report.html"
counts:
  en: "{graded} graded ({final} final), {unreadable} unreadable, {missing} missing, {superseded} superseded."
  nl: "{graded} nagekeken ({final} definitief), {unreadable} onleesbaar, {missing} niet ingeleverd, {superseded} vervangen."
  de: "{graded} bewertet ({final} endgültig), {unreadable} unlesbar, {missing} nicht abgegeben, {superseded} ersetzt."
points_change: {en: "points {old} → {new}", nl: "punten {old} → {new}", de: "Punkte {old} → {new}"}
grade_change:
  en: "{points}, grade {old} → {new}"
  nl: "{points}, cijfer {old} → {new}"
  de: "{points}, Note {old} → {new}"
unchanged:
  en: "No score has changed since the last batch."
  nl: "Sinds de vorige keer is geen enkele score veranderd."
  de: "Seit dem letzten Lauf hat sich keine Punktzahl geändert."
hints:
  en: "Hints of shared or copied work: {count}. See report.html."
  nl: "Aanwijzingen voor gedeeld of overgenomen werk: {count}. Zie report.html."
  de: "Hinweise auf geteilte oder abgeschriebene Arbeit: {count}. Siehe report.html."
written:
  en: "Written to {folder}: report.html, grades.xlsx, grades.csv, feedback/, feedback.zip"
  nl: "Geschreven naar {folder}: report.html, grades.xlsx, grades.csv, feedback/, feedback.zip"
  de: "Geschrieben nach {folder}: report.html, grades.xlsx, grades.csv, feedback/, feedback.zip"
gradebook:
  en: "Final grades filled in under “{column}” in {file}: {count}."
  nl: "Definitieve cijfers ingevuld onder ‘{column}’ in {file}: {count}."
  de: "Endgültige Noten unter „{column}“ in {file} eingetragen: {count}."
next:
  en: "Waiting for you: answers {answers}, files in doubt {files}. Next: willshaw review {folder}"
  nl: "Wacht op jou: antwoorden {answers}, twijfelgevallen {files}. Nu: willshaw review {folder}"
  de: "Noch offen: Antworten {answers}, Zweifelsfälle {files}. Weiter mit: willshaw review {folder}"
scaled:
  en: "Each is scaled to that column's maximum of {most} points."
  nl: "Elk cijfer is omgerekend naar het maximum van die kolom, {most} punten."
  de: "Jede ist auf das Maximum dieser Spalte umgerechnet, {most} Punkte."
excused:
  en: "Excused, with EX in the gradebook: {names}."
  nl: "Vrijgesteld, met EX in de cijferlijst: {names}."
  de: "Befreit, mit EX in der Notenliste: {names}."
to_excuse:
  en: "Excuse these students in your LMS yourself, since the upload does not: {names}."
  nl: "Stel deze studenten zelf vrij in je LMS, want de upload doet dat niet: {names}."
  de: "Diese Studierenden bitte im LMS selbst befreien, da der Upload das nicht tut: {names}."
to_send:
  en: "Your LMS cannot take the feedback of these students, so send them their pages from {folder} yourself: {names}."
  nl: "Je LMS kan de feedback van deze studenten niet aannemen, dus stuur hun zelf hun pagina uit {folder}: {names}."
  de: "Das LMS kann das Feedback dieser Studierenden nicht annehmen, daher bitte ihre Seiten aus {folder} selbst verschicken: {names}."
