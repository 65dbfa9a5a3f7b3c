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
mangled_id:
  en: "A spreadsheet has changed the id {id}. Use the export as it was downloaded, or format the column as text and enter the ids again."
  nl: "Een spreadsheet heeft het nummer {id} veranderd. Gebruik de export zoals je die hebt gedownload, of maak de kolom op als tekst en voer de nummers opnieuw in."
  de: "Eine Tabellenkalkulation hat die Nummer {id} verändert. Bitte den Export so verwenden, wie er heruntergeladen wurde, oder die Spalte als Text formatieren und die Nummern neu eintragen."
worth_nothing:
  en: "The gradebook was not filled in, as the column “{column}” is worth 0 points. Give the assignment its points in the LMS, and export again."
  nl: "De cijferlijst is niet ingevuld, want de kolom ‘{column}’ is 0 punten waard. Geef de opdracht punten in het LMS en exporteer opnieuw."
  de: "Die Notenliste wurde nicht ausgefüllt, da die Spalte „{column}“ 0 Punkte wert ist. Bitte der Aufgabe im LMS Punkte geben und erneut exportieren."
scale:
  en: "The worksheet was not filled in, as this Moodle assignment uses a scale. Set its grade type to points and download the worksheet again, or enter the grades from grades.xlsx by hand."
  nl: "Het werkblad is niet ingevuld, want deze Moodle-opdracht gebruikt een schaal. Stel de beoordeling in op punten en download het werkblad opnieuw, of neem de cijfers uit grades.xlsx met de hand over."
  de: "Die Bewertungstabelle wurde nicht ausgefüllt, da diese Moodle-Aufgabe eine Skala verwendet. Bitte die Bewertung auf Punkte umstellen und die Tabelle erneut herunterladen, oder die Noten aus grades.xlsx von Hand eintragen."
no_maximum:
  en: "The gradebook was not filled in, as it does not give the maximum grade as a number. Download it again, and leave all its rows and columns in."
  nl: "De cijferlijst is niet ingevuld, want het maximale cijfer staat er niet als getal in. Download de lijst opnieuw en laat alle rijen en kolommen staan."
  de: "Die Notenliste wurde nicht ausgefüllt, da sie die Höchstpunktzahl nicht als Zahl nennt. Bitte erneut herunterladen und alle Zeilen und Spalten darin lassen."
moodle_export:
  en: "This roster is the export of a whole Moodle course, so it was not filled in. For a file to upload, and for the times of handing in, download the assignment's grading worksheet."
  nl: "Deze lijst is de export van een hele Moodle-cursus en is daarom niet ingevuld. Download het beoordelingswerkblad van de opdracht voor een bestand dat je kunt uploaden, met de inlevertijden erin."
  de: "Diese Liste ist der Export eines ganzen Moodle-Kurses und wurde daher nicht ausgefüllt. Für eine Datei zum Hochladen und für die Abgabezeiten bitte die Bewertungstabelle der Aufgabe herunterladen."
draft:
  en: "This may be a draft: Moodle's worksheet says “{status}”. If that is out of date, or not in English, Dutch or German, download it again. Otherwise, in the review, confirm whose the file is (or agree to its group) to grade it, or set it aside."
  nl: "Dit kan kladwerk zijn: het werkblad van Moodle zegt ‘{status}’. Is dat verouderd, of geen Engels, Nederlands of Duits, download het dan opnieuw. Bevestig anders bij het nakijken van wie het bestand is (of keur de groep goed) om het te laten tellen, of leg het opzij."
  de: "Das kann ein Entwurf sein: Moodles Bewertungstabelle sagt „{status}“. Ist das veraltet oder nicht Englisch, Niederländisch oder Deutsch, bitte erneut herunterladen. Sonst in der Durchsicht bestätigen, wem die Datei gehört (oder der Gruppe zustimmen), damit sie zählt, oder sie beiseitelegen."
no_status:
  en: "This may be a draft, as Moodle's worksheet gives no status for it. Download the worksheet again, and leave all its columns in."
  nl: "Dit kan kladwerk zijn, want het werkblad van Moodle geeft er geen status voor. Download het werkblad opnieuw en laat alle kolommen staan."
  de: "Das kann ein Entwurf sein, da Moodles Bewertungstabelle keinen Status dafür nennt. Bitte die Tabelle erneut herunterladen und alle Spalten darin lassen."
no_worksheet:
  en: "Moodle's download also holds drafts, and here they were graded like the rest. To tell them apart, give the assignment's grading worksheet with --roster."
  nl: "De download van Moodle bevat ook kladwerk, en dat is hier nagekeken als de rest. Geef het beoordelingswerkblad van de opdracht op met --roster om het te herkennen."
  de: "Moodles Download enthält auch Entwürfe, und sie wurden hier wie alles andere bewertet. Um sie zu erkennen, bitte die Bewertungstabelle der Aufgabe mit --roster angeben."
