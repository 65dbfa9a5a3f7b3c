no_header:
  en: "No header was found. A roster is a CSV file with the columns `id` and `name`, or the gradebook export of Canvas, Moodle, Brightspace or Blackboard."
  nl: "Geen kopregel gevonden. Een lijst is een CSV-bestand met de kolommen `id` en `name`, of de cijferexport van Canvas, Moodle, Brightspace of Blackboard."
  de: "Keine Kopfzeile gefunden. Eine Liste ist eine CSV-Datei mit den Spalten `id` und `name` oder der Notenexport von Canvas, Moodle, Brightspace oder Blackboard."
workbook:
  en: "This is a workbook. Save or export it as CSV."
  nl: "Dit is een werkmap. Sla die op als CSV."
  de: "Das ist eine Arbeitsmappe. Bitte als CSV speichern."
empty:
  en: "The roster has no students."
  nl: "Er staan geen studenten op de lijst."
  de: "Die Liste enthält keine Studierenden."
no_id:
  en: "`{name}` has no id."
  nl: "`{name}` heeft geen nummer."
  de: "`{name}` hat keine Nummer."
repeated:
  en: "The id {id} is already on line {first}, under another name."
  nl: "Het nummer {id} staat al op regel {first}, met een andere naam."
  de: "Die Nummer {id} steht schon in Zeile {first}, mit anderem Namen."
open_quote:
  en: "A quotation mark is opened here and never closed."
  nl: "Hier wordt een aanhalingsteken geopend en niet gesloten."
  de: "Hier wird ein Anführungszeichen geöffnet und nie geschlossen."
too_many_cells:
  en: "This row has more cells than the header. Put a name with a comma between quotation marks."
  nl: "Deze rij heeft meer cellen dan de kopregel. Zet een naam met een komma tussen aanhalingstekens."
  de: "Diese Zeile hat mehr Zellen als die Kopfzeile. Ein Name mit Komma gehört in Anführungszeichen."
no_such_column:
  en: "--column {wanted} does not name exactly one of the gradebook's columns: {columns}."
  nl: "--column {wanted} wijst niet precies één kolom van de cijferlijst aan: {columns}."
  de: "--column {wanted} bezeichnet nicht genau eine Spalte der Notenliste: {columns}."
which_column:
  en: "The gradebook was not filled in. Say which column with --column: {columns}."
  nl: "De cijferlijst is niet ingevuld. Kies de kolom met --column: {columns}."
  de: "Die Notenliste wurde nicht ausgefüllt. Bitte die Spalte mit --column angeben: {columns}."
no_column:
  en: "The gradebook was not filled in, as it has no column for points. Export it again with this assignment in it."
  nl: "De cijferlijst is niet ingevuld, want er is geen kolom voor punten. Exporteer opnieuw, met deze opdracht erin."
  de: "Die Notenliste wurde nicht ausgefüllt, da sie keine Punktespalte hat. Bitte mit dieser Aufgabe erneut exportieren."
