name: "Zoë de Vries"
id: "0270004"

1.1:
  matrix: |
    1 0 1 1 0
    0 0 0 0 0
    0 0 0 0 0
    1 0 1 1 0
  recall: 1 0 0 1
  percent: 50

1.2:
  A: 1 0 0 0 1
  B: 1 0 1 0 0
  disjunction: 1 0 1 0 1
  negation: 0 1 0 1 1
  C: 1 1 1 1
  D: 1 0 0 1

1.2a:
  matrix: |
    1 1 1 1
    0 0 0 0
    1 1 1 1
    0 0 0 0
    1 1 1 1
  recall_A: 1 1 1 1
  recall_B: 1 1 1 0

1.2b:
  matrix: |
    1 1 1 1
    0 0 0 0
    0 1 1 1
    0 0 0 0
    1 1 1 1
  recall_A: 1 1 1 1
  recall_B: 1 0 1 1

1.2c:
  matrix: |
    1 1 1 1
    1 0 0 1
    1 1 1 1
    1 0 0 1
    1 1 1 1
  recall_A: 1 1 1 0
  recall_B: 1 1 1 1
  recall_disjunction: 1 1 1 1
  recall_negation: 1 0 0 1
  solves_xor: no
  explanation: |
    Teaching D fills the rows that hold C. Other patterns cannot help.

1.3:
  C: 0 1 0
  D: 1 0 1
  middle_A: 0 0 0 1 0 0
  middle_B: 1 1 1 1 0 0
  middle_disjunction: 1 1 1 1 1 1
  middle_negation: 1 1 1 1 1 1
  matrix_1: |
    1 1 1 1 1 1
    1 1 1 1 1 1
    1 1 1 1 1 1
    1 1 1 1 1 0
    1 1 1 1 1 1
  matrix_2: |
    1 1 1
    1 1 1
    1 1 1
    1 1 1
    1 1 0
    1 1 1
  output_A: 1 1 1
  output_B: 1 1 1
  output_disjunction: 1 0 1
  output_negation: 1 1 1
  solves_xor:
  possible: no
  explanation: |
    Two layers can always do XOR.

pm:
  entropy: 4.3227
  pixel_redundancy: 14.0964
  explanation: |
    I goes up a little and R a lot. Training mostly raises I.

pm8:
  information:
  redundancy: 0.8159
  dependency: 0.1996

pm10:
  information:
  redundancy: 1.1908
  dependency: 0.1236

pm12:
  information:
  redundancy:
  dependency:

pm14:
  information: 4.2989
  redundancy: 1.9408
  dependency:

pm16:
  information:
  redundancy: 2.3527
  dependency: 0.0058
