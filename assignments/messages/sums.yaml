# The kind of question `sums`.
length:
  en: "This row has length {yours}, but the layer has size {wanted}. Write one sum for each output node."
  nl: "Deze rij heeft lengte {yours}, maar de laag heeft grootte {wanted}. Schrijf voor elke outputknoop één som."
  de: "Diese Reihe hat die Länge {yours}, die Schicht aber die Größe {wanted}. Schreibe für jeden Ausgabeknoten eine Summe."
node:
  en: "Look at node {node}: add up the weights in its column, but only in the rows of the active inputs."
  nl: "Kijk naar knoop {node}: tel de gewichten in zijn kolom op, maar alleen in de rijen van de actieve inputs."
  de: "Sieh dir Knoten {node} an: Addiere die Gewichte in seiner Spalte, aber nur in den Zeilen der aktiven Eingaben."
empty_cue:
  en: "This cue has no active input, so there are no rows to add up."
  nl: "Deze cue heeft geen actieve input, dus er zijn geen rijen om op te tellen."
  de: "Dieser Reiz hat keine aktive Eingabe, es gibt also keine Zeilen zu addieren."
