damaged:
  en: "{file} is damaged. Delete it and start `willshaw serve` again: no work is lost."
  nl: "{file} is beschadigd. Verwijder het en start `willshaw serve` opnieuw: er gaat geen werk verloren."
  de: "{file} ist beschädigt. Datei löschen und `willshaw serve` neu starten: Keine Arbeit geht verloren."
