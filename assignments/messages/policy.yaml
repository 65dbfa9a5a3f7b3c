bad_scale:
  en: "The scale must be one of: {scales}."
  nl: "De schaal moet een van deze zijn: {scales}."
  de: "Die Skala muss eine von diesen sein: {scales}."
no_zone:
  en: "A deadline needs a time zone. Add a line such as `zone: Europe/Amsterdam`."
  nl: "Een deadline heeft een tijdzone nodig. Voeg een regel toe zoals `zone: Europe/Amsterdam`."
  de: "Eine Frist braucht eine Zeitzone. Bitte eine Zeile wie `zone: Europe/Berlin` ergänzen."
no_deadline:
  en: "This has no effect without a `deadline`."
  nl: "Zonder `deadline` heeft dit geen effect."
  de: "Ohne `deadline` hat das keine Wirkung."
bad_zone:
  en: "`{zone}` is no time zone. Write it like `Europe/Amsterdam`."
  nl: "`{zone}` is geen tijdzone. Schrijf die zoals `Europe/Amsterdam`."
  de: "`{zone}` ist keine Zeitzone. Bitte so schreiben: `Europe/Berlin`."
bad_time:
  en: "`{text}` is no date. Write it like `2027-03-31 23:59`."
  nl: "`{text}` is geen datum. Schrijf die zoals `2027-03-31 23:59`."
  de: "`{text}` ist kein Datum. Bitte so schreiben: `2027-03-31 23:59`."
bad_penalty:
  en: "Write the penalty like `10%`, or like `10% per day`."
  nl: "Schrijf de aftrek zoals `10%`, of zoals `10% per day`."
  de: "Den Abzug bitte als `10%` oder als `10% per day` schreiben."
no_weight:
  en: "With these weights no question counts."
  nl: "Met deze gewichten telt geen enkele vraag mee."
  de: "Mit diesen Gewichten zählt keine Frage."
late_how_long:
  en: "Canvas says that this was late, but not by how much. One day was charged."
  nl: "Canvas meldt dat dit te laat was, maar niet hoeveel. Er is één dag gerekend."
  de: "Canvas meldet eine Verspätung, aber nicht ihre Dauer. Ein Tag wurde berechnet."
late_with_extension:
  en: "Canvas says that this was late, but gives no time to hold against the extension. Nothing was charged."
  nl: "Volgens Canvas was dit te laat, maar er is geen tijd om met het uitstel te vergelijken. Er is niets afgetrokken."
  de: "Laut Canvas war das verspätet, doch fehlt die Zeit zum Vergleich mit der Verlängerung. Nichts wurde abgezogen."
untimed:
  en: "Files with no known time of handing in count as on time ({count}). For Moodle, give the grading worksheet as --roster."
  nl: "Bestanden zonder bekende inlevertijd tellen als op tijd ({count}). Geef bij Moodle het beoordelingswerkblad op als --roster."
  de: "Dateien ohne bekannte Abgabezeit gelten als pünktlich ({count}). Bei Moodle bitte die Bewertungstabelle als --roster angeben."
unknown_extension:
  en: "These ids have an extension, but belong to nobody in this batch: {ids}."
  nl: "Deze nummers hebben uitstel, maar horen bij niemand in deze groep: {ids}."
  de: "Diese Nummern haben eine Verlängerung, gehören aber zu niemandem in diesem Kurs: {ids}."
stale_worksheet:
  en: "The worksheet has no time for this hand-in, so it may have been late. Download the worksheet again."
  nl: "Het werkblad heeft geen tijd voor dit werk, dus het kan te laat zijn. Download het werkblad opnieuw."
  de: "Die Bewertungstabelle hat keine Zeit für diese Abgabe, sie kann also verspätet sein. Bitte die Tabelle neu herunterladen."
earlier_may_earn_more:
  en: "This attempt was late, and the earlier {other} may earn more. In the review, choose the attempt that counts, even if you waive the lateness."
  nl: "Deze poging was te laat, en het eerdere {other} levert misschien meer op. Kies bij het nakijken de poging die telt, ook als je het te laat zijn kwijtscheldt."
  de: "Dieser Versuch war verspätet, und die frühere Datei {other} bringt vielleicht mehr. Bitte in der Durchsicht den Versuch wählen, der zählt, auch wenn die Verspätung erlassen wird."
saved_work_is_late:
  en: "Work that was never handed in counts as late. You can waive that on the student's page in the review."
  nl: "Werk dat nooit is ingeleverd, geldt als te laat. Op de pagina van de student kun je dat bij het nakijken kwijtschelden."
  de: "Nie abgegebene Arbeit gilt als verspätet. Das lässt sich in der Durchsicht auf der Seite der Person erlassen."
