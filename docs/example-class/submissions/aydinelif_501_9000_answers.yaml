name: "Elif Aydin"
id: "0270001"

1.1:
  matrix: |
    1 0 1 1 0
    0 0 0 0 0
    0 0 0 0 0
    1 0 1 1 0
  recall: 1 0 0 0
  percent: 50

1.2:
  A: 0 1 1 0 1
  B: 1 0 1 0 0
  disjunction: 1 1 1 0 1
  negation: 0 0 0 1 0
  C: 1 0 0 1 1
  D: 0 0 0 1 0

1.2a:
  matrix: |
    1 0 0 1 1
    1 0 0 1 1
    1 0 0 1 1
    0 0 0 0 0
    1 0 0 1 1
  recall_A: 1 0 0 1 1
  recall_B: 1 0 0 1 1

1.2b:
  matrix: |
    1 0 0 1 1
    1 0 0 1 1
    1 0 0 1 1
    0 0 0 0 0
    1 0 0 1 1
  recall_A: 1 0 0 1 1
  recall_B: 1 1 0 1 1

1.2c:
  matrix: |
    1 0 0 1 1
    1 0 0 1 1
    1 0 0 1 1
    0 0 0 1 0
    1 0 0 1 1
  recall_A: 0 0 0 1 1
  recall_B: 1 0 0 1 1
  recall_disjunction: 1 0 0 1 1
  recall_negation: 0 0 0 1 0
  solves_xor:
  explanation: |
    The disjunction uses the rows of A and B, so they recall alike.

1.3:
  C: 1 1 1 1 1 1
  D: 0 0 0 0 0 0
  middle_A: 1 1 1
  middle_B: none
  middle_disjunction: 1 0 0
  middle_negation: 1 0 1
  matrix_1: |
    0 0 0
    1 1 1
    1 1 1
    1 0 1
    1 1 1
  matrix_2: |
    1 1 1 1 1 1
    1 1 1 1 1 1
    1 1 1 1 1 1
  output_A: 1 1 1 1 1 1
  output_B: 1 1 1 1 1 1
  output_disjunction: 1 1 1 1 1 1
  output_negation: 1 1 1 1 1 1
  solves_xor:
  possible: yes
  explanation: |
    The disjunction's middle pattern is a smaller cue, so C stays on.

pm:
  entropy:
  pixel_redundancy: 14.1269
  explanation: |
    More units keep more information, but repeat each other more.

pm8:
  information: 4.0851
  redundancy: 0.8262
  dependency: 1.27

pm10:
  information: 4.2134
  redundancy: 1.2678
  dependency:

pm12:
  information: 4.2771
  redundancy: 1.6411
  dependency: 0.0633

pm14:
  information:
  redundancy:
  dependency: 0.0304

pm16:
  information: 4.3066
  redundancy: 2.3792
  dependency: 0.0050
