at_line:
  en: "Line {line}: {message}"
  nl: "Regel {line}: {message}"
  de: "Zeile {line}: {message}"
in_file:
  en: "{file}: {message}"
  nl: "{file}: {message}"
  de: "{file}: {message}"
then:
  en: "{first} {second}"
  nl: "{first} {second}"
  de: "{first} {second}"
verbatim:
  en: "{text}"
  nl: "{text}"
  de: "{text}"
os_error:
  en: "Cannot use {file}: {reason}."
  nl: "Kan {file} niet gebruiken: {reason}."
  de: "{file} ist nicht nutzbar: {reason}."
disk_full:
  en: "The disk is full. Free some space, and try again."
  nl: "De schijf is vol. Maak ruimte vrij en probeer het opnieuw."
  de: "Der Datenträger ist voll. Bitte Platz schaffen und erneut versuchen."
failed:
  en: "The command could not finish: {reason}."
  nl: "Het commando kon niet worden voltooid: {reason}."
  de: "Der Befehl ließ sich nicht abschließen: {reason}."
"yes": {en: "yes", nl: ja, de: ja}
"no": {en: "no", nl: nee, de: nein}
correct: {en: correct, nl: goed, de: richtig}
answered: {en: answered, nl: beantwoord, de: beantwortet}
carried: {en: carried, nl: doorgerekend, de: Folgefehler}
partial: {en: partly right, nl: deels goed, de: teils richtig}
wrong: {en: wrong, nl: fout, de: falsch}
missing: {en: missing, nl: ontbreekt, de: fehlt}
unreadable: {en: unreadable, nl: onleesbaar, de: unlesbar}
dropped: {en: dropped, nl: vervallen, de: gestrichen}
granted: {en: given to all, nl: aan allen toegekend, de: allen gutgeschrieben}
review: {en: to be read, nl: na te kijken, de: zu lesen}
too_large:
  en: "The file is larger than the limit of {limit} kB."
  nl: "Het bestand is groter dan de limiet van {limit} kB."
  de: "Die Datei ist größer als die Grenze von {limit} kB."
not_saved:
  en: "Not saved: {file}: {reason}."
  nl: "Niet opgeslagen: {file}: {reason}."
  de: "Nicht gespeichert: {file}: {reason}."
changed_on_disk:
  en: "Not saved: something else has changed {file}."
  nl: "Niet opgeslagen: {file} is intussen elders gewijzigd."
  de: "Nicht gespeichert: {file} wurde anderswo geändert."
