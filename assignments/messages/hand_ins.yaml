newer:
  en: "{file} was written by a newer Willshaw Lab. Upgrade to open it."
  nl: "{file} is geschreven door een nieuwere Willshaw Lab. Installeer die om het te openen."
  de: "{file} stammt von einem neueren Willshaw Lab. Zum Öffnen ist ein Update nötig."
damaged:
  en: "{file} is damaged. Delete it and start `willshaw serve` again: no work is lost."
  nl: "{file} is beschadigd. Verwijder het en start `willshaw serve` opnieuw: er gaat geen werk verloren."
  de: "{file} ist beschädigt. Datei löschen und `willshaw serve` neu starten: Keine Arbeit geht verloren."
