# Problems for practice, beside those of test.yaml. Each section stands by itself, and has a skill.
format: 1
title: {en: Practice, nl: Oefenen, de: Üben}
seed: practice

labels:
  W: {en: weights, nl: gewichten, de: Gewichte}
  weights: {en: weights, nl: gewichten, de: Gewichte}
  cue: {en: cue, nl: cue, de: Reiz}
  output: {en: output, nl: output, de: Ausgabe}
  sums: {en: sums, nl: sommen, de: Summen}
  disjunction: {en: disjunction, nl: disjunctie, de: Disjunktion}
  negation: {en: negation, nl: negatie, de: Negation}
  middle_A: {en: middle of A, nl: middenpatroon van A, de: Mitte von A}
  middles: {en: middle patterns, nl: middenpatronen, de: Mittelmuster}
  code: {en: code, nl: code, de: Code}
  dead: {en: dead input, nl: dode input, de: tote Eingabe}
  t: {en: threshold, nl: drempel, de: Schwelle}
  possible: {en: possible, nl: mogelijk, de: möglich}

sections:
  P1:
    skill: learning
    title: {en: Three pairs, nl: Drie paren, de: Drei Paare}
    text:
      en: An empty network learns x → y, u → v and p → q.
      nl: Een leeg netwerk leert x → y, u → v en p → q.
      de: Ein leeres Netz lernt x → y, u → v und p → q.
    given:
      x: {kind: pattern, size: 5, ones: 2}
      y: {kind: pattern, size: 4, ones: 2}
      u: {kind: pattern, size: 5, ones: 2, overlaps: x}
      v: {kind: pattern, size: 4, ones: 2, overlaps: y}
      p: {kind: pattern, size: 5, ones: 2, overlaps: u, differs_from: x}
      q: {kind: pattern, size: 4, ones: [1, 2]}
    questions:
      weights:
        kind: matrix
        learn: [[x, y], [u, v], [p, q]]
        points: 1
        ask:
          en: >-
            Give the weights as 5 rows of 4 numbers: a row for each input, and a column for each
            output.
          nl: >-
            Geef de gewichten als 5 rijen van 4 getallen: een rij voor elke input en een kolom voor
            elke output.
          de: >-
            Gib die Gewichte als 5 Zeilen mit je 4 Zahlen an: eine Zeile je Eingabe und eine Spalte
            je Ausgabe.

  P2:
    skill: completion
    title: {en: Part of an input, nl: Een partieel inputpatroon, de: Ein Teil einer Eingabe}
    text:
      en: An empty network learns these pairs. The cue is a part of x.
      nl: Een leeg netwerk leert deze paren. De cue is een deel van x.
      de: Ein leeres Netz lernt diese Paare. Der Reiz ist ein Teil von x.
    given:
      x: {kind: pattern, size: 6, ones: [3, 4]}
      y: {kind: pattern, size: 6, ones: [2, 3]}
      cue: {kind: pattern, size: 6, ones: 2, part_of: x}
      u: {kind: pattern, size: 6, ones: 3, overlaps: cue}
      v: {kind: pattern, size: 6, ones: 3, overlaps: y}
      W: {kind: matrix, learn: [[x, y], [u, v]], hidden: yes}
    questions:
      output:
        kind: recall
        cue: cue
        through: W
        target: y
        ignore: expected-target
        points: 1
        ask:
          en: Which output does the cue recall? Give all 6 nodes.
          nl: Welke output haalt de cue op? Geef alle 6 knopen.
          de: Welche Ausgabe ruft der Reiz ab? Gib alle 6 Knoten an.

  P3:
    skill: damage
    title: {en: A cut connection, nl: Een doorgeknipte connectie, de: Eine durchtrennte Verbindung}
    text:
      en: A network has these weights, and is given this cue. But one connection is cut.
      nl: Een netwerk heeft deze gewichten en krijgt deze cue. Maar één connectie is doorgeknipt.
      de: Ein Netz hat diese Gewichte und bekommt diesen Reiz. Aber eine Verbindung ist durchtrennt.
    given:
      cue: {kind: pattern, size: 5, ones: 2}
      i: {kind: number, node_of: cue}
      j: {kind: number, between: [1, 6]}
      W: {kind: matrix, inputs: 5, outputs: 6, ones_per_row: 4}
    questions:
      output:
        kind: recall
        cue: cue
        through: W
        cut: [[i, j]]
        points: 1
        ask:
          en: Which output does the cue recall? Give all 6 nodes.
          nl: Welke output haalt de cue op? Geef alle 6 knopen.
          de: Welche Ausgabe ruft der Reiz ab? Gib alle 6 Knoten an.

  P4:
    skill: damage
    title: {en: A lower threshold, nl: Een lagere drempel, de: Eine niedrigere Schwelle}
    text:
      en: In this network a node fires if its sum is at least the threshold.
      nl: In dit netwerk vuurt een knoop als zijn som minstens de drempel is.
      de: In diesem Netz feuert ein Knoten, wenn seine Summe mindestens die Schwelle erreicht.
    given:
      cue: {kind: pattern, size: 5, ones: 4}
      t: {kind: number, between: [2, 3]}
      W: {kind: matrix, inputs: 5, outputs: 6, ones_per_row: [2, 4]}
    questions:
      output:
        kind: recall
        cue: cue
        through: W
        threshold: t
        points: 1
        ask:
          en: Which output does the cue recall? Give all 6 nodes.
          nl: Welke output haalt de cue op? Geef alle 6 knopen.
          de: Welche Ausgabe ruft der Reiz ab? Gib alle 6 Knoten an.

  P5:
    skill: xor
    title: {en: XOR in one layer, nl: XOR in één laag, de: XOR in einer Schicht}
    text:
      en: An empty network learns these pairs, from top to bottom.
      nl: Een leeg netwerk leert deze paren, van boven naar beneden.
      de: Ein leeres Netz lernt diese Paare, von oben nach unten.
    given:
      A: {kind: pattern, size: 5, ones: [2, 3]}
      B: {kind: pattern, size: 5, ones: [2, 3], four_kinds_with: A}
      disjunction: {kind: combination, any_of: [A, B]}
      negation: {kind: combination, none_of: [A, B]}
      C: {kind: pattern, size: 5, ones: 2}
      D: {kind: pattern, size: 5, ones: 2, differs_from: C}
      W: {kind: matrix, learn: [[A, C], [B, C], [disjunction, D], [negation, D]], hidden: yes}
    questions:
      output:
        kind: recall
        cue: A
        through: W
        target: C
        ignore: any-input
        points: 1
        ask:
          en: Which output does A recall? Give all 5 nodes.
          nl: Welke output haalt A op? Geef alle 5 knopen.
          de: Welche Ausgabe ruft A ab? Gib alle 5 Knoten an.

  P6:
    skill: xor
    title:
      en: Can two layers do it?
      nl: Kunnen twee lagen het?
      de: Schaffen es zwei Schichten?
    text:
      en: >-
        Two layers are to give C for A and for B, and D for the disjunction and for the negation.
        Layer 1 is taught a middle pattern for each of these four inputs. Layer 2 then learns each
        input's output, with the middle pattern that layer 1 recalls for that input.
      nl: >-
        Twee lagen moeten C geven bij A en bij B, en D bij de disjunctie en bij de negatie. Laag 1
        leert voor elk van deze vier inputs een middenpatroon. Laag 2 leert daarna de output van
        elke input, met het middenpatroon dat laag 1 bij die input ophaalt.
      de: >-
        Zwei Schichten sollen bei A und bei B die Ausgabe C liefern, bei der Disjunktion und der
        Negation D. Schicht 1 lernt für jede dieser vier Eingaben ein Mittelmuster. Schicht 2 lernt
        dann die Ausgabe jeder Eingabe, mit dem Mittelmuster, das Schicht 1 für diese Eingabe
        abruft.
    given:
      A: {kind: pattern, size: 5, ones: [2, 3]}
      B: {kind: pattern, size: 5, ones: [2, 3], four_kinds_with: A}
      C: {kind: pattern, size: 4, ones: [1, 2]}
      D: {kind: pattern, size: 4, ones: [0, 3], differs_from: C}
    questions:
      possible:
        kind: possibility
        inputs: [A, B]
        outputs: [C, D]
        points: 1
        ask:
          en: >-
            Are there middle patterns with which all four outputs are exactly right? Answer yes or
            no.
          nl: >-
            Bestaan er middenpatronen waarmee alle vier de outputs precies kloppen? Antwoord ja of
            nee.
          de: >-
            Gibt es Mittelmuster, mit denen alle vier Ausgaben genau stimmen? Antworte mit ja oder
            nein.

  P7:
    skill: codes
    title: {en: Independent bits, nl: Onafhankelijke bits, de: Unabhängige Bits}
    text:
      en: >-
        One picture is drawn at a time, with these probabilities. X, Y and Z are three codes for
        them.
      nl: Er wordt steeds één plaatje getrokken, met deze kansen. X, Y en Z zijn drie codes ervoor.
      de: >-
        Es wird jeweils ein Bild gezogen, mit diesen Wahrscheinlichkeiten. X, Y und Z sind drei
        Codes dafür.
    given:
      often:
        kind: counts
        shuffle_one_of: [[1, 2, 2, 4], [1, 3, 3, 9], [1, 2, 3, 6], [2, 3, 4, 6], [1, 2, 4, 8]]
      X: {kind: code, for: often, bits: 2, distinct: yes}
      Y: {kind: code, for: often, bits: 2, distinct: yes, differs_from: X}
      Z: {kind: code, for: often, bits: 2, distinct: yes, differs_from: [X, Y]}
    questions:
      code:
        kind: independence
        among: [X, Y, Z]
        points: 1
        ask:
          en: In which code are the two bits independent?
          nl: In welke code zijn de twee bits onafhankelijk?
          de: In welchem Code sind die beiden Bits unabhängig?

  P8:
    skill: damage
    title: {en: A dead input, nl: Een dode input, de: Eine tote Eingabe}
    text:
      en: >-
        A network has these weights, and is given this cue. But the input with the number below is
        dead, so it does not count as active.
      nl: >-
        Een netwerk heeft deze gewichten en krijgt deze cue. Maar de input met het onderstaande
        nummer is dood, en telt dus niet als actief.
      de: >-
        Ein Netz hat diese Gewichte und bekommt diesen Reiz. Aber die Eingabe mit der unten
        genannten Nummer ist tot und zählt daher nicht als aktiv.
    given:
      cue: {kind: pattern, size: 5, ones: 3}
      dead: {kind: number, node_of: cue}
      W: {kind: matrix, inputs: 5, outputs: 6, ones_per_row: 4}
    questions:
      output:
        kind: recall
        cue: cue
        through: W
        dead: dead
        points: 1
        ask:
          en: Which output does the cue recall? Write 6 bits.
          nl: Welke output haalt de cue op? Schrijf 6 bits.
          de: Welche Ausgabe ruft der Reiz ab? Schreibe 6 Bits.

  P9:
    skill: recall
    title: {en: The sums, nl: De sommen, de: Die Summen}
    text:
      en: A network has these weights, and is given this cue.
      nl: Een netwerk heeft deze gewichten en krijgt deze cue.
      de: Ein Netz hat diese Gewichte und bekommt diesen Reiz.
    given:
      cue: {kind: pattern, size: 5, ones: [2, 3]}
      W: {kind: matrix, inputs: 5, outputs: 6, ones_per_row: 3}
    questions:
      sums:
        kind: sums
        cue: cue
        through: W
        points: 1
        ask:
          en: What sum does each output node receive? Give 6 whole numbers.
          nl: Welke som krijgt elke outputknoop? Geef 6 gehele getallen.
          de: Welche Summe erhält jeder Ausgabeknoten? Gib 6 ganze Zahlen an.

  P10:
    skill: xor
    title: {en: XOR in two layers, nl: XOR in twee lagen, de: XOR in zwei Schichten}
    text:
      en: >-
        Two layers are to give C for A and for B, and D for the disjunction and the negation. Layer
        1 learns each input → its middle pattern. Layer 2 then learns what layer 1 really recalls
        for each input → that input's output. This can work here because D contains C.
      nl: >-
        Twee lagen moeten C geven bij A en bij B, en D bij de disjunctie en de negatie. Laag 1 leert
        elke input → zijn middenpatroon. Laag 2 leert daarna wat laag 1 bij elke input echt ophaalt
        → de output van die input. Dat kan hier lukken doordat D heel C bevat.
      de: >-
        Zwei Schichten sollen bei A und bei B die Ausgabe C liefern, bei der Disjunktion und der
        Negation D. Schicht 1 lernt jede Eingabe → ihr Mittelmuster. Schicht 2 lernt dann, was
        Schicht 1 bei jeder Eingabe wirklich abruft → die Ausgabe dieser Eingabe. Das kann hier
        gelingen, weil D ganz C enthält.
    given:
      A: {kind: pattern, size: 4, ones: 2}
      B: {kind: pattern, size: 4, ones: 2, four_kinds_with: A}
      disjunction: {kind: combination, any_of: [A, B]}
      negation: {kind: combination, none_of: [A, B]}
      C: {kind: pattern, size: 3, ones: 1}
      D: {kind: pattern, size: 3, ones: 2, contains: C}
      middle_A: {kind: pattern, size: 4, ones: 2}
    questions:
      middles:
        kind: middles
        inputs: [A, B]
        outputs: [C, D]
        first_middle: middle_A
        points: 1
        ask:
          en: >-
            The middle pattern of A is given. Invent the other three, so that all four outputs are
            exactly right. Write 3 rows of 4 bits: for B, for the disjunction and for the negation.
            A row may be all zeros.
          nl: >-
            Het middenpatroon van A is gegeven. Bedenk de andere drie, zodat alle vier de outputs
            precies kloppen. Schrijf 3 rijen van 4 bits: voor B, voor de disjunctie en voor de
            negatie. Een rij mag uit alleen nullen bestaan.
          de: >-
            Das Mittelmuster von A ist gegeben. Erfinde die anderen drei, sodass alle vier Ausgaben
            genau stimmen. Schreibe 3 Zeilen mit je 4 Bits: für B, für die Disjunktion und für die
            Negation. Eine Zeile darf nur Nullen enthalten.
