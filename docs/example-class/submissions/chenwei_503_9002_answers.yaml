name: "Wei Chen"
id: "0270003"

1.1:
  matrix: |
    1 0 1 1 0
    0 0 0 0 0
    0 0 0 0 0
    1 0 1 1 0
  recall: 1 0 0 1
  percent: 50

1.2:
  A: 0 0 1 1
  B: 1 0 1 0
  disjunction: 1 0 1 1
  negation: 1 1 0 0
  C: 1 1 0 1 1
  D: 1 1 0 0 0

1.2a:
  matrix: |
    1 1 0 1 1
    0 0 0 0 0
    1 1 0 1 1
    1 1 0 1 1
  recall_A: 1 1 0 1 1
  recall_B: 1 1 0 1 1

1.2b:
  matrix: |
    1 1 0 1 1
    0 0 0 0 0
    1 1 0 1 1
    1 1 0 1 1
  recall_A: 1 1 0 1 0
  recall_B: 1 1 0 1 1

1.2c:
  matrix: |
    1 1 0 1 1
    1 1 0 0 0
    1 1 0 1 1
    1 1 0 1 1
  recall_A: 1 1 0 1 1
  recall_B: 1 1 0 1 1
  recall_disjunction: 1 1 0 1 1
  recall_negation: 1 1 0 0 0
  solves_xor: no
  explanation: |
    XOR is not linear.

1.3:
  C: 1 1
  D: 0 0
  middle_A: 0 1 1 0 0 0
  middle_B: 0 0 1 0 0 1
  middle_disjunction: 0 0 0 1 0 1
  middle_negation: none
  matrix_1: |
    0 0 1 1 0 1
    0 0 0 0 0 0
    0 1 1 1 0 1
    0 1 1 1 0 1
  matrix_2: |
    0 0
    1 1
    1 1
    1 1
    0 0
    1 1
  output_A: 1 1
  output_B: 1 1
  output_disjunction: 1 1
  output_negation: 0 1
  solves_xor: no
  possible: yes
  explanation: |
    The disjunction's middle pattern is a smaller cue, so C stays on.

pm:
  entropy: 4.3274
  pixel_redundancy: 14.1088
  explanation: |
    I goes up a little and R a lot. Training mostly raises I.

pm8:
  information: 4.0578
  redundancy:
  dependency: 1.27

pm10:
  information: 4.2170
  redundancy:
  dependency: 0.1173

pm12:
  information: 4.2959
  redundancy: 1.6035
  dependency:

pm14:
  information: 4.2848
  redundancy: 1.9425
  dependency: 0.0314

pm16:
  information: 4.3126
  redundancy: 2.2952
  dependency: 0.0180
