not_handed_in:
  en: "Saved on the server, but not handed in."
  nl: "Op de server opgeslagen, maar niet ingeleverd."
  de: "Auf dem Server gespeichert, aber nicht abgegeben."
settle_saved:
  en: "It counts only if you choose it in the review. Set it aside to end the flag."
  nl: "Het telt alleen als je het bij het nakijken kiest. Leg het opzij om de melding te laten vervallen."
  de: "Es zählt nur, wenn es in der Durchsicht gewählt wird. Wird es beiseitegelegt, entfällt der Hinweis."
other_answers:
  en: "The work saved on the server has other answers than the hand-in. Under Files in doubt in the review, you can let it count or set it aside."
  nl: "Het werk op de server bevat andere antwoorden dan wat is ingeleverd. Bij het nakijken kun je het onder Twijfelgevallen laten tellen of opzij leggen."
  de: "Die auf dem Server gespeicherte Arbeit hat andere Antworten als die Abgabe. In der Durchsicht kann man sie unter Zweifelsfälle zählen lassen oder beiseitelegen."
can_count:
  en: "In the review, you can let the saved work count."
  nl: "Bij het nakijken kun je het opgeslagen werk laten tellen."
  de: "In der Durchsicht kann man die gespeicherte Arbeit zählen lassen."
corrected:
  en: "This came from login {old}, but the same name is also listed as {new}, with no hand-in. Was the id corrected? In the review, say whose the file is: {new}, or {old} if they are two people."
  nl: "Dit komt van login {old}, maar dezelfde naam staat ook op de lijst als {new}, zonder ingeleverd werk. Is het nummer verbeterd? Geef bij het nakijken aan van wie het bestand is: {new}, of {old} als het twee personen zijn."
  de: "Dies kam vom Login {old}, aber derselbe Name steht auch als {new} in der Liste, ohne Abgabe. Wurde die Nummer korrigiert? Bitte in der Durchsicht angeben, wem die Datei gehört: {new}, oder {old}, wenn es zwei Personen sind."
both_handed_in:
  en: "The same name handed in as {old} and as {new}. If that is one person, set aside in the review what should not count. If not, confirm there that this file is {old}'s."
  nl: "Dezelfde naam heeft ingeleverd als {old} en als {new}. Is dat één persoon, leg dan bij het nakijken opzij wat niet moet tellen. Bevestig anders daar dat dit bestand van {old} is."
  de: "Derselbe Name hat als {old} und als {new} abgegeben. Ist das eine Person, bitte in der Durchsicht beiseitelegen, was nicht zählen soll. Sonst dort bestätigen, dass diese Datei {old} gehört."
left:
  en: "The login {id} is not on the roster. If the id was corrected, say in the review whose the file is."
  nl: "De login {id} staat niet op de deelnemerslijst. Is het nummer verbeterd, geef dan bij het nakijken aan van wie het bestand is."
  de: "Der Login {id} steht nicht auf der Teilnehmerliste. Wurde die Nummer korrigiert, bitte in der Durchsicht angeben, wem die Datei gehört."
