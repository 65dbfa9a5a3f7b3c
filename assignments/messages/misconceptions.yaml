transposed:
  en: "put the outputs on the rows"
  nl: "zette de uitvoer op de rijen"
  de: "setzte die Ausgaben in die Zeilen"
summed:
  en: "added weights up, past 1"
  nl: "telde gewichten op tot boven 1"
  de: "addierte Gewichte über 1 hinaus"
overwritten:
  en: "dropped weights that were learned earlier"
  nl: "liet eerder geleerde gewichten vallen"
  de: "verwarf früher gelernte Gewichte"
any-input:
  en: "let a node fire on any input at all"
  nl: "liet een knoop bij elke invoer vuren"
  de: "ließ einen Knoten bei jeder Eingabe feuern"
wrong-divisor:
  en: "divided by something other than the cue's active inputs"
  nl: "deelde door iets anders dan het aantal actieve invoerknopen"
  de: "teilte durch etwas anderes als die Zahl der aktiven Eingaben"
expected-target:
  en: "wrote the output that was taught, not the one recalled"
  nl: "schreef de geleerde uitvoer op, niet de opgeroepen"
  de: "schrieb die gelernte Ausgabe auf, nicht die abgerufene"
taught-middle:
  en: "trained layer 2 on the taught middle patterns, not the recalled ones"
  nl: "trainde laag 2 met de geleerde middenpatronen, niet met de opgeroepen"
  de: "trainierte Schicht 2 mit den gelernten statt den abgerufenen Mittelmustern"
share-of-all-nodes:
  en: "took the share of all output nodes, not of the learned pattern"
  nl: "nam het deel van alle uitvoerknopen, niet van het geleerde patroon"
  de: "nahm den Anteil an allen Ausgabeknoten statt am gelernten Muster"
published-value:
  en: "copied the published D, which no code can reach"
  nl: "nam de gepubliceerde D over, die geen enkele code haalt"
  de: "übernahm das veröffentlichte D, das kein Code erreichen kann"
untrained:
  en: "reported what an untrained network gives"
  nl: "gaf op wat een ongetraind netwerk oplevert"
  de: "gab an, was ein untrainiertes Netz liefert"
