name: "Ola Kowalski"
id: "0270008"

1.1:
  matrix: |
    1 0 0 1
    0 0 0 0
    1 0 0 1
    1 0 0 1
    0 0 0 0
  recall: 1 0 0 1
  percent: 100%

1.2:
  A: 1 0 1 0
  B: 0 1 1 0
  disjunction: 1 1 1 0
  negation: 0 0 0 1
  C: 0 0 1 0 0 0
  D: 1 1 0 1 1 1

1.2a:
  matrix: |
    0 0 1 0 0 0
    0 0 1 0 0 0
    0 0 1 0 0 0
    0 0 0 0 0 0
  recall_A: 0 0 1 0 0 0
  recall_B: 0 0 1 0 0 0

1.2b:
  matrix: |
    1 1 1 1 1 1
    1 1 1 1 1 1
    1 1 1 1 1 1
    0 0 0 0 0 0
  recall_A: 1 1 1 1 1 1
  recall_B: 1 1 1 1 1 1

1.2c:
  matrix: |
    1 1 1 1 1 1
    1 1 1 1 1 1
    1 1 1 1 1 1
    1 1 0 1 1 1
  recall_A: 1 1 1 1 1 1
  recall_B: 1 1 1 1 1 1
  recall_disjunction: 1 1 1 1 1 1
  recall_negation: 1 1 0 1 1 1
  solves_xor:
  explanation: |
    Teaching D fills the rows that hold C. Other patterns cannot help.

1.3:
  C: 0 1 0 1 0
  D: 0 1 0 0 0
  middle_A: 1 1 1 1
  middle_B: 0 1 1 1
  middle_disjunction: 1 1 1 1
  middle_negation: none
  matrix_1: |
    1 1 1 1
    1 1 1 1
    1 1 1 1
    0 0 0 0
  matrix_2: |
    0 1 0 1 0
    0 1 0 1 0
    0 1 0 1 0
    0 1 0 1 0
  output_A: 0 1 0 1 0
  output_B: 0 1 0 1 0
  output_disjunction: 0 1 0 1 0
  output_negation: 0 0 0 0 0
  solves_xor: no
  possible: no
  explanation: |
    The disjunction's middle pattern is a smaller cue, so C stays on.

pm:
  entropy: 4.3201
  pixel_redundancy: 14.0368
  explanation: |
    More units are better.

pm8:
  information: 4.0735
  redundancy: 0.8057
  dependency: 0.1425

pm10:
  information: 4.1508
  redundancy: 1.1802
  dependency: 0.1083

pm12:
  information:
  redundancy: 1.6706
  dependency: 0.0435

pm14:
  information: 4.2904
  redundancy: 1.9853
  dependency: 0.0378

pm16:
  information: 4.3199
  redundancy: 2.3278
  dependency: 0.0154
