# The screen that plays a lesson. The lessons' own texts are in assignments/lessons/.
help:
  en: "A lesson shows one idea at a time, and gives you one thing to do or to predict. It carries no points, so a wrong guess costs nothing. You can skip any step, and you can leave at any moment: your place is kept."
  nl: "Een les laat één idee tegelijk zien en geeft je telkens één ding om te doen of te voorspellen. Er zijn geen punten mee te verdienen, dus een verkeerde gok kost niets. Je kunt elke stap overslaan en altijd stoppen: je plek blijft bewaard."
  de: "Eine Lektion zeigt eine Idee nach der anderen, und du darfst jedes Mal etwas tun oder vorhersagen. Es gibt keine Punkte, also kostet ein falscher Tipp nichts. Du kannst jeden Schritt überspringen und jederzeit aufhören: Dein Stand bleibt erhalten."
key_proceed: {en: go on, nl: verder, de: weiter}
key_show_me: {en: show me, nl: doe voor, de: vormachen}
key_skip: {en: skip, nl: sla over, de: auslassen}
key_previous: {en: the step before, nl: de vorige stap, de: der vorige Schritt}
key_again: {en: start this step again, nl: deze stap opnieuw, de: diesen Schritt neu beginnen}
do_next:
  en: "Press enter to go on."
  nl: "Druk op enter om verder te gaan."
  de: "Drücke Enter, um weiterzumachen."
do_choose:
  en: "Choose with ↑ and ↓, and then press enter."
  nl: "Kies met ↑ en ↓ en druk dan op enter."
  de: "Wähle mit ↑ und ↓ und drücke dann Enter."
not_yet: {en: "Not yet.", nl: "Nog niet.", de: "Noch nicht."}
not_quite: {en: "Not quite.", nl: "Niet helemaal.", de: "Nicht ganz."}
again: {en: "Try again.", nl: "Probeer het nog eens.", de: "Versuch es noch einmal."}
begin:
  en: "Press enter to start this lesson. It carries no points, and you may skip it."
  nl: "Druk op enter om deze les te beginnen. Ze levert geen punten op en je mag haar overslaan."
  de: "Drücke Enter, um diese Lektion zu beginnen. Sie bringt keine Punkte, und du darfst sie auslassen."
resume:
  en: "Press enter to go on at step {number} of {count}."
  nl: "Druk op enter om verder te gaan bij stap {number} van {count}."
  de: "Drücke Enter, um bei Schritt {number} von {count} weiterzumachen."
replay:
  en: "You have finished this lesson. Press enter to play it again."
  nl: "Je hebt deze les af. Druk op enter om hem opnieuw te doen."
  de: "Du hast diese Lektion abgeschlossen. Drücke Enter, um sie zu wiederholen."
unknown_figure:
  en: "This step's picture has no figure called {name}. It has: {known}."
  nl: "Het plaatje van deze stap heeft geen waarde die {name} heet. Het heeft: {known}."
  de: "Das Bild dieses Schritts hat keinen Wert namens {name}. Es hat: {known}."
none_right:
  en: "None of these options is right. Give one of them `right: yes`, or check the values after `is`."
  nl: "Geen van deze opties is goed. Geef er één `right: yes`, of controleer de waarden achter `is`."
  de: "Keine dieser Optionen ist richtig. Gib einer davon `right: yes`, oder prüfe die Werte hinter `is`."
many_guesses:
  en: "A prediction has at most {most} options."
  nl: "Een voorspelling heeft hoogstens {most} opties."
  de: "Eine Vorhersage hat höchstens {most} Optionen."
