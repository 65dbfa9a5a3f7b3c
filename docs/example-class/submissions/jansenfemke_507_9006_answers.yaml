name: "Femke Jansen"
id: "0270007"

1.1:
  matrix: |
    1 0 0 1
    0 0 0 0
    1 0 0 1
    1 0 0 1
    0 0 0 0
  recall: 1 0 0 1
  percent: 100

1.2:
  A: 1 1 0 0 1 1 1 1
  B: 0 0 0 1 1 0 1 0
  disjunction: 1 1 0 1 0 1 1 1
  negation: 1 0 1 0 0 0 0 0
  C: 0 0 0 0 1 1
  D: 0 0 0 0 0 0

1.2a:
  matrix: |
    0 0 0 0 1 1
    0 0 0 0 1 1
    0 0 0 0 0 0
    0 0 0 0 1 1
    0 0 0 0 1 1
    0 0 0 0 1 1
    0 0 0 0 1 1
    0 0 0 0 1 1
  recall_A: 0 0 0 0 1 1
  recall_B: 0 0 0 0 1 1

1.2b:
  matrix: |
    0 0 0 0 1 1
    0 0 0 0 1 1
    0 0 0 1 0 0
    0 0 0 0 1 1
    0 0 0 0 1 1
    0 0 0 0 1 1
    0 0 0 0 1 1
    0 0 0 0 1 1
  recall_A: 0 0 0 0 1 1
  recall_B: 0 0 0 0 1 1

1.2c:
  matrix: |
    0 0 0 0 1 1
    0 0 0 0 1 1
    0 0 0 0 0 0
    0 0 0 0 1 1
    0 0 0 0 1 1
    0 0 0 0 1 1
    0 0 0 0 1 1
    0 0 0 0 1 1
  recall_A: 0 0 0 0 1 1
  recall_B: 0 0 0 0 1 1
  recall_disjunction: 0 0 0 0 1 1
  recall_negation: 0 0 0 0 0 0
  solves_xor: no
  explanation: |
    When the disjunction is learned, the weights of A and of B are changed as well, and a weight can never be unlearned, so afterwards the three inputs all look the same to the network.

1.3:
  C: 1 0 0 1 1 1
  D: 1 1 1 1 1 1
  middle_A: 1 1 1 1
  middle_B: 1 0 0 0
  middle_disjunction: 0 0 1 0
  middle_negation: none
  matrix_1: |
    1 1 1 1
    1 1 1 1
    0 0 0 0
    1 0 1 0
    1 1 1 1
    1 1 1 1
    1 1 1 1
    1 1 1 1
  matrix_2: |
    1 1 1 1 1 1
    1 0 0 1 1 1
    1 1 1 1 1 1
    1 0 0 1 1 1
  output_A: 1 0 0 1 1 1
  output_B: 1 1 1 1 1 1
  output_disjunction: 1 1 1 1 1 1
  output_negation: 0 0 1 0 0 0
  solves_xor: no
  possible: yes
  explanation: |
    Only if D is empty or contains C.

pm:
  entropy: 4.3222
  pixel_redundancy:
  explanation: |
    I goes up a little and R a lot. Training mostly raises I.

pm8:
  information: 4.1153
  redundancy: 0.8121
  dependency: 1.27

pm10:
  information: 4.2010
  redundancy: 1.2854
  dependency: 0.0671

pm12:
  information: 4.2350
  redundancy: 1.5351
  dependency: 0.0482

pm14:
  information: 4.3166
  redundancy: 1.9089
  dependency: 0.0310

pm16:
  information: 4.3067
  redundancy:
  dependency: 0.0128
