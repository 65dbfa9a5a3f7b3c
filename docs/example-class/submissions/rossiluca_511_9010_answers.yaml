name: "Luca Rossi"
id: "0270011"

1.1:
  matrix: |
    1 0 1 1 0
    0 0 0 0 0
    0 0 0 0 0
    1 0 1 1 0
  recall: 1 0 0 1
  percent: 100%

1.2:
  A: 0 1 0 0 0 1 0 0
  B: 1 1 1 0 0 0 1 0
  disjunction: 1 1 1 0 0 1 1 0
  negation: 0 0 0 1 1 0 0 1
  C: 1 0 1
  D: 1 0 0

1.2a:
  matrix: |
    1 0 1
    1 0 1
    1 0 1
    0 0 0
    0 0 0
    1 0 1
    1 0 1
    0 0 0
  recall_A: 1 0 1
  recall_B: 1 0 1

1.2b:
  matrix: |
    1 0 1
    1 0 1
    1 0 1
    0 0 0
    0 0 0
    1 0 1
    1 0 1
    0 0 0
  recall_A: 1 0 1
  recall_B: 0 0 1

1.2c:
  matrix: |
    1 0 1
    1 0 1
    1 0 1
    1 0 0
    1 0 0
    1 0 1
    1 0 1
    1 0 0
  recall_A: 1 0 1
  recall_B: 1 0 1
  recall_disjunction: 1 0 1
  recall_negation: 1 0 0
  solves_xor: no
  explanation: |
    Teaching D fills the rows that hold C. Other patterns cannot help.

1.3:
  C: 1 0 0
  D: 0 0 0
  middle_A: 0 1 1 0 1 0
  middle_B: 1 1 1 1 1 1
  middle_disjunction: 1 0 0 1 1 0
  middle_negation: none
  matrix_1: |
    1 1 1 1 1 1
    1 1 1 1 1 1
    1 1 1 1 1 1
    0 0 0 0 0 0
    0 0 0 0 0 0
    1 1 1 1 1 0
    1 1 1 1 1 1
    0 0 0 0 0 0
  matrix_2: |
    1 0 0
    1 0 0
    1 0 0
    1 0 0
    1 0 0
    1 0 0
  output_A: 1 0 0
  output_B: 1 0 0
  output_disjunction: 1 0 0
  output_negation: 0 0 0
  solves_xor: no
  possible: yes
  explanation: |
    Only if D is empty or contains C.

pm:
  entropy: 4.3159
  pixel_redundancy: 14.0191
  explanation: |
    I goes up a little and R a lot. Training mostly raises I.

pm8:
  information: 4.0387
  redundancy: 0.7962
  dependency: 0.1711

pm10:
  information: 4.2067
  redundancy: 1.2448
  dependency: 0.0987

pm12:
  information: 4.2662
  redundancy: 1.6501
  dependency: 0.0408

pm14:
  information: 4.2923
  redundancy: 1.9474
  dependency: 0.0383

pm16:
  information: 4.3176
  redundancy: 2.4709
  dependency: 0.0167
