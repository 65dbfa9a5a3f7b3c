name: "Noor Haddad"
id: "0270006"

1.1:
  matrix: |
    1 0 1 1 0
    0 0 0 0 0
    0 0 0 0 0
    1 0 1 1 0
  recall: 1 0 0 1
  percent: 50

1.2:
  A: 0 0 1 1 0 0
  B: 0 1 0 1 1 0
  disjunction: 0 1 1 1 1 0
  negation: 1 0 0 0 0 1
  C: 1 1 1 0
  D: 1 1 0 1

1.2a:
  matrix: |
    0 0 0 0
    1 1 1 0
    1 1 1 0
    1 1 1 0
    1 1 1 0
    0 0 0 0
  recall_A: 1 1 1 0
  recall_B: 1 1 1 0

1.2b:
  matrix: |
    0 0 0 0
    1 1 1 1
    1 1 1 1
    1 1 1 1
    1 1 1 1
    0 0 0 0
  recall_A: 1 1 1 0
  recall_B: 1 1 1 1

1.2c:
  matrix: |
    1 1 0 1
    1 1 1 1
    1 1 1 1
    1 1 1 1
    1 1 1 1
    1 1 0 1
  recall_A: 1 1 1 1
  recall_B: 1 1 1 1
  recall_disjunction: 1 1 1 1
  recall_negation: 0 1 0 1
  solves_xor: no
  explanation: |
    The disjunction uses the rows of A and B, so they recall alike.

1.3:
  C: 0 1
  D: 1 1
  middle_A: 1 1 0 0 1 0
  middle_B: none
  middle_disjunction: 0 1 1 1 0 1
  middle_negation: 0 0 1 1 0 0
  matrix_1: |
    0 0 1 1 0 0
    0 1 1 1 0 1
    1 1 1 1 1 1
    1 1 1 1 1 1
    0 1 1 1 0 1
    0 0 1 1 0 0
  matrix_2: |
    0 1
    1 1
    1 1
    1 1
    0 1
    1 1
  output_A: 0 1
  output_B: 1 1
  output_disjunction: 1 1
  output_negation: 1 1
  solves_xor: no
  possible: yes
  explanation: |
    Only if D is empty or contains C.

pm:
  entropy:
  pixel_redundancy:
  explanation: |
    I goes up a little and R a lot. Training mostly raises I.

pm8:
  information: 4.0623
  redundancy: 0.8764
  dependency: 0.2157

pm10:
  information: 4.2162
  redundancy: 1.1112
  dependency:

pm12:
  information:
  redundancy: 1.5508
  dependency: 0.0371

pm14:
  information: 4.3025
  redundancy:
  dependency: 0.0198

pm16:
  information: 4.2995
  redundancy: 2.4635
  dependency: 0.0193
