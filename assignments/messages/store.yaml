unreadable:
  en: "{file} cannot be read, so it is left as it is and nothing is saved. {reason}"
  nl: "{file} is niet te lezen; het blijft zoals het is en er wordt niets opgeslagen. {reason}"
  de: "{file} ist nicht lesbar; die Datei bleibt, wie sie ist, und nichts wird gespeichert. {reason}"
clash:
  en: "Not saved: {keys} was changed in {file} meanwhile. That version is shown now."
  nl: "Niet opgeslagen: {keys} is intussen in {file} gewijzigd. Je ziet nu die versie."
  de: "Nicht gespeichert: {keys} wurde inzwischen in {file} geändert. Du siehst jetzt diese Fassung."
as_it_was:
  en: "The file as it was before the app laid it out afresh:"
  nl: "Het bestand zoals het was voordat de app het opnieuw indeelde:"
  de: "Die Datei, wie sie war, bevor die App sie neu angelegt hat:"
