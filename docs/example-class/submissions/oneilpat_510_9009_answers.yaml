{\rtf1\ansi name: "Pat O'Neil"
id: "0270010"

1.1:
  matrix: |
    1 0 1 1 0
    0 0 0 0 0
    0 0 0 0 0
    1 0 1 1 0
  recall: 1 0 0 1
  percent: 100%

1.2:
  A: 0 1 1 0
  B: 0 1 0 1
  disjunction: 0 1 1 1
  negation: 1 0 0 0
  C: 1 1 1 1
  D: 0 0 0 0

1.2a:
  matrix: |
    0 0 0 1
    1 1 1 1
    1 1 1 1
    1 1 1 1
  recall_A: 1 1 1 1
  recall_B: 1 1 1 1

1.2b:
  matrix: |
    0 0 0 0
    1 1 1 1
    1 0 1 1
    1 1 1 1
  recall_A: 1 1 1 1
  recall_B: 1 1 1 1

1.2c:
  matrix: |
    0 0 0 0
    1 1 1 1
    1 1 1 1
    1 1 1 1
  recall_A: 1 1 1 1
  recall_B: 1 1 1 1
  recall_disjunction: 1 1 1 1
  recall_negation: 0 0 0 0
  solves_xor: no
  explanation: |
    My patterns overlap too much. Longer ones would work.

1.3:
  C: 0 0 1 1 0 1
  D: 1 1 1 1 1 1
  middle_A: 1 1 1 1 1 1
  middle_B: 0 0 1 1 1 1
  middle_disjunction: 1 0 1 1 0 1
  middle_negation: 0 0 0 1 1 0
  matrix_1: |
    0 0 0 1 1 0
    1 1 1 1 1 1
    1 1 1 1 1 1
    1 0 1 1 1 1
  matrix_2: |
    1 1 1 1 1 1
    0 0 1 1 0 1
    1 1 1 1 1 1
    1 1 1 1 1 1
    1 1 1 1 1 1
    1 1 1 1 1 1
  output_A: 0 0 1 1 0 1
  output_B: 1 1 1 1 1 1
  output_disjunction: 1 1 1 1 1 1
  output_negation: 1 1 1 1 1 1
  solves_xor: no
  possible: yes
  explanation: |
    The disjunction's middle pattern is a smaller cue, so C stays on.

pm:
  entropy: 4.3068
  pixel_redundancy: 14.0717
  explanation: |
    More units are better.

pm8:
  information: 4.1419
  redundancy: 0.8013
  dependency: 0.1801

pm10:
  information: 4.2257
  redundancy: 1.2575
  dependency: 0.1010

pm12:
  information: 4.2667
  redundancy: 1.5808
  dependency: 0.0427

pm14:
  information: 4.3004
  redundancy: 1.9655
  dependency: 0.0369

pm16:
  information: 4.2832
  redundancy: 2.4313
  dependency: 0.0192
