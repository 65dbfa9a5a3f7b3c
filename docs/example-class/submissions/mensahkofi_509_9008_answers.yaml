name: "Kofi Mensah"
id: "0270009"

1.1:
  matrix: |
    1 0 0 1
    0 0 0 0
    1 0 0 1
    1 0 0 1
    0 0 0 0
  recall: one and four
  percent: 50

1.2:
  A: 0 0 1 0 0 0 1 1
  B: 0 0 1 0 0 1 1 0
  disjunction: 0 0 1 0 0 1 1 1
  negation: 0 1 0 1 1 0 0 0
  C: 0 0 0 0 0 1
  D: 1 0 1 0 1 0

1.2a:
  matrix: |
    0 0 0 0 0 0
    0 0 0 0 0 0
    0 0 0 0 0 1
    0 0 0 0 0 0
    0 0 0 0 0 0
    0 0 0 0 0 1
    0 0 0 0 0 1
    0 0 0 0 0 1
  recall_A: 0 1 0 0 0 1
  recall_B: 0 0 0 0 0 1

1.2b:
  matrix: |
    0 0 0 0 0 0
    0 0 0 0 0 0
    1 0 1 0 1 1
    0 0 0 0 0 0
    0 0 0 0 0 0
    1 0 1 0 1 1
    1 0 1 0 1 1
    1 0 1 0 1 1
  recall_A: 1 0 1 0 1 1
  recall_B: 0 0 1 0 1 1

1.2c:
  matrix: |
    1 0 1 0 1 0
    1 0 1 0 1 0
    1 0 1 0 1 1
    1 0 1 0 1 0
    1 0 1 0 1 0
    1 0 1 0 1 1
    1 0 1 0 1 1
    1 0 1 0 1 1
  recall_A: 1 0 1 1 1 1
  recall_B: 1 0 1 0 1 1
  recall_disjunction: 1 1 1 0 1 1
  recall_negation: 1 0 1 0 1 0
  solves_xor:
  explanation: |
    XOR is not linear.

1.3:
  C: 0 1 0 0 1 1
  D: 1 0 1 1 1 1
  middle_A: none
  middle_B: 0 0 1 1 0 1
  middle_disjunction: 0 1 1 0 1 1
  middle_negation: 0 1 0 0 0 0
  matrix_1: |
    0 1 0 0 0 0
    0 1 0 0 0 0
    0 1 1 1 1 1
    0 1 0 0 0 0
    0 1 0 0 0 0
    0 1 1 1 1 1
    0 1 1 1 1 1
    0 1 1 0 1 1
  matrix_2: |
    0 0 0 0 0 0
    1 1 1 1 1 1
    1 1 1 1 1 1
    0 1 0 0 1 0
    1 1 1 1 1 1
    1 1 1 1 1 1
  output_A: 1 1 1 1 1 1
  output_B: 0 1 0 0 1 1
  output_disjunction: 1 1 1 1 1 1
  output_negation: 1 1 1 1 1 1
  solves_xor: no
  possible:
  explanation: |
    The disjunction's middle pattern is a smaller cue, so C stays on.

pm:
  entropy: 4.3362
  pixel_redundancy:
  explanation: |
    More units keep more information, but repeat each other more.

pm8:
  information: 4.1058
  redundancy: 0.8042
  dependency: 1.27

pm10:
  information: 4.1744
  redundancy:
  dependency: 0.1056

pm12:
  information: 4.2535
  redundancy:
  dependency: 0.0492

pm14:
  information: 4.2856
  redundancy: 2.0037
  dependency: 0.0338

pm16:
  information:
  redundancy: 2.3904
  dependency: 0.0219
