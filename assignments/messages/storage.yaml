# Why a stored file is not opened. The file's name comes before these.
newer:
  en: "A newer Willshaw Lab wrote this file, and this release reads up to format {newest}. Upgrade to open it."
  nl: "Dit bestand is door een nieuwere versie van Willshaw Lab geschreven, en deze versie leest tot en met formaat {newest}. Installeer de nieuwste versie om het te openen."
  de: "Diese Datei stammt von einer neueren Version von Willshaw Lab, und diese Version liest nur bis Format {newest}. Zum Öffnen ist ein Update nötig."
unknown_format:
  en: "The value of “format” is not a format of Willshaw Lab. This release writes format {newest}."
  nl: "De waarde van ‘format’ is geen formaat van Willshaw Lab. Deze versie schrijft formaat {newest}."
  de: "Der Wert von „format“ ist kein Format von Willshaw Lab. Diese Version schreibt Format {newest}."
