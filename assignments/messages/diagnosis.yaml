transposed:
  en: "The weights are right, but the matrix is on its side. Each of the {inputs} inputs has a row, and each of the {outputs} outputs a column."
  nl: "De gewichten kloppen, maar de matrix ligt op zijn kant. Elk van de {inputs} inputs heeft een rij, en elk van de {outputs} outputs een kolom."
  de: "Die Gewichte stimmen, aber die Matrix liegt auf der Seite. Jede der {inputs} Eingaben hat eine Zeile, jede der {outputs} Ausgaben eine Spalte."
summed:
  en: "You added the weights up, as far as {most}. Learning a weight a second time changes nothing."
  nl: "Je hebt de gewichten opgeteld, tot {most} aan toe. Een gewicht nog eens leren verandert niets."
  de: "Du hast die Gewichte addiert, bis hinauf zu {most}. Ein Gewicht noch einmal zu lernen ändert nichts."
overwritten:
  en: "Later learning has wiped out earlier weights in your matrix ({lost} in all). A new pair only ever adds ones."
  nl: "In jouw matrix heeft later leren eerdere gewichten gewist ({lost} in totaal). Een nieuw paar voegt alleen enen toe."
  de: "In deiner Matrix hat späteres Lernen frühere Gewichte gelöscht ({lost} insgesamt). Ein neues Paar fügt nur Einsen hinzu."
taught-middle:
  en: "You trained layer 2 on the middle patterns as taught, such as {taught}. It learns from what layer 1 recalls, which there is {recalled}."
  nl: "Je hebt laag 2 getraind op de aangeleerde middenpatronen, zoals {taught}. Die laag leert van wat laag 1 oproept, en dat is daar {recalled}."
  de: "Du hast Schicht 2 mit den vorgegebenen Mittelmustern trainiert, etwa {taught}. Sie lernt aber, was Schicht 1 abruft, und das ist dort {recalled}."
expected-target:
  en: "You wrote {target}, the output that was taught. Recall uses every weight in the cued rows, also those that other pairs set."
  nl: "Je schreef {target}, de aangeleerde output. Oproepen gebruikt elk gewicht in de rijen van de cue, ook die van andere paren."
  de: "Du hast {target} geschrieben, die trainierte Ausgabe. Der Abruf nutzt jedes Gewicht in den Zeilen des Hinweisreizes, auch die anderer Paare."
any-input:
  en: "You made a node active as soon as any input reaches it. It needs all of the active inputs."
  nl: "Je maakte een knoop actief zodra één input hem bereikt. Hij heeft alle actieve inputs nodig."
  de: "Du hast einen Knoten aktiviert, sobald ihn irgendeine Eingabe erreicht. Er braucht alle aktiven Eingaben."
wrong-divisor:
  en: "This is what dividing by {wrong} gives, the number of ones in the learned input. Divide by the number in this cue: {right}."
  nl: "Dit krijg je als je deelt door {wrong}, het aantal enen in de geleerde input. Deel door het aantal in deze cue: {right}."
  de: "Das ergibt sich beim Teilen durch {wrong}, die Zahl der Einsen in der gelernten Eingabe. Teile durch ihre Zahl in diesem Hinweisreiz: {right}."
wrong-divisor-layer:
  en: "This is what dividing by {wrong} gives, the size of the whole layer. Divide by the number of ones in this cue: {right}."
  nl: "Dit krijg je als je deelt door {wrong}, de grootte van de hele laag. Deel door het aantal enen in deze cue: {right}."
  de: "Das ergibt sich beim Teilen durch {wrong}, die Größe der ganzen Schicht. Teile durch die Zahl der Einsen in diesem Hinweisreiz: {right}."
share-of-all-nodes:
  en: "That is the share of all {nodes} output nodes."
  nl: "Dat is het aandeel van alle {nodes} outputknopen."
  de: "Das ist der Anteil an allen {nodes} Ausgabeknoten."
published-value:
  en: "{value} is the thesis's figure, which its own formula cannot give: D is at most a quarter of I, so never above 1.085. Report what you measure."
  nl: "{value} is het getal uit het habilitatieschrift, dat niet uit de eigen formule kan komen: D is hoogstens een kwart van I, dus nooit boven 1,085. Geef wat je zelf meet."
  de: "{value} ist die Zahl aus der Habilitation, die deren eigene Formel nicht liefern kann: D ist höchstens ein Viertel von I, also nie über 1,085. Gib an, was du misst."
untrained:
  en: "{value} is what a network gives before any training. Let all ten runs finish, then read the mean."
  nl: "{value} is wat een netwerk geeft vóór het trainen. Laat alle tien runs aflopen en lees dan het gemiddelde af."
  de: "{value} liefert ein Netz vor jedem Training. Lass alle zehn Läufe enden und lies dann den Mittelwert ab."
