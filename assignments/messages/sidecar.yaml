# Why a JSON file beside the answers cannot be read.
not_json: {en: "It is not JSON in UTF-8.", nl: "Het is geen JSON in UTF-8.", de: "Sie ist kein JSON in UTF-8."}
missing: {en: "The field “{field}” is missing.", nl: "Het veld ‘{field}’ ontbreekt.", de: "Das Feld „{field}“ fehlt."}
unknown: {en: "The field “{field}” is unknown.", nl: "Het veld ‘{field}’ is onbekend.", de: "Das Feld „{field}“ ist unbekannt."}
repeated: {en: "The field “{field}” is repeated.", nl: "Het veld ‘{field}’ staat er dubbel.", de: "Das Feld „{field}“ steht doppelt da."}
wrong_kind:
  en: "The field “{field}” holds the wrong kind of value."
  nl: "In het veld ‘{field}’ staat de verkeerde soort waarde."
  de: "Im Feld „{field}“ steht die falsche Art von Wert."
unsaved:
  en: "Not saved: {file}."
  nl: "Niet opgeslagen: {file}."
  de: "Nicht gespeichert: {file}."
