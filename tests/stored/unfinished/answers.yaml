# Willshaw networks and predictability minimisation
#
# Write each answer after its colon, with a space between. A pattern looks
# like 1 0 1. A matrix or an explanation goes on indented lines below its key.
# Lines that start with # are not read. `grade submit`, with this file's name,
# checks that your answers can be read.

assignment: practical
name:
id:

# Learning. The weights form a matrix, with a row for each input node and a
# column for each output node. They all start at 0. When a pair is learned, a
# weight becomes 1 if its input node and its output node are both 1. It never
# goes above 1, and never returns to 0.
#
# Recall. The pattern that you present is the cue. Take the rows where the cue
# has a 1, and add up each column. Divide each sum by the number of ones in
# the cue, and round down: an output node is 1 only if its sum equals that
# number. An empty cue, with no ones, gives an output of all zeros.
#
# Codes. A code gives each letter a word of bits. The information I is the
# entropy of those words, in bits; it drops when letters share a word. The
# redundancy R is (the sum of the entropies of the single bits - I) / I, and
# is 0 if the bits are independent. The dependency D adds up, for each bit,
# the mean squared error of the best guess from the other bits. Despite its
# name, D rises as the bits get harder to predict.

# Pattern completion
#
# An empty network learns one pair, an input with its output. It is then shown
# a cue that holds only part of that input.
#
#   input:  1 0 1 1 0
#   output: 1 0 0 1
#   cue:    1 0 0 0 0
1.1:
  # Give the weights after learning, with a row for each input node and a
  # column for each output node.
  matrix: |
    1 0 0 1
    0 0 ? ?
    ? ? ? ?
    ? ? ? ?
    ? ? ? ?
  # Present the cue. Which output does the network give?
  recall:
  # Of the nodes that are active in the learned output, what percentage does
  # the cue make active?
  percent:

# XOR: your patterns
#
# XOR means one or the other, but not both. A network does XOR if it gives
# output C for A and for B, and output D for both together and for neither.
# You invent the patterns.
1.2:
  # Invent input A, with at least two ones and two zeros. Six nodes is a handy
  # length.
  A: 1 1 0 0 0
  # Invent input B, as long as A. Some position must be 1 in both, some in
  # neither, some only in A and some only in B.
  B: "0 1 ? ? ?"
  # Give the disjunction, which has a 1 wherever A or B has one.
  disjunction:
  # Give the negation, the opposite of the disjunction in every position.
  negation:
  # Invent output C, with at least one 1. Three nodes will do.
  C:
  # Invent output D, as long as C but different.
  D:

# XOR: learn A and B
#
# An empty network learns A → C and B → C.
1.2a:
  # Give all the weights after this step of learning.
  matrix: |
  # Which output does A give now?
  recall_A:
  # Which output does B give now?
  recall_B:

# XOR: add the disjunction
#
# The same network goes on to learn disjunction → D.
1.2b:
  # Give all the weights after this step of learning.
  matrix: |
  # Which output does A give now?
  recall_A:
  # Which output does B give now?
  recall_B:

# XOR: add the negation
#
# Last, the same network learns negation → D. Then test all four inputs.
1.2c:
  # Give all the weights after this step of learning.
  matrix: |
  # Which output does A give now?
  recall_A:
  # Which output does B give now?
  recall_B:
  # Which output does the disjunction give?
  recall_disjunction:
  # Which output does the negation give?
  recall_negation:
  # Does your network do XOR, with outputs that are exactly C, C, D, D? Answer
  # yes or no.
  solves_xor:
  # Name the rows of your matrix that your A, your B and your disjunction use,
  # and explain from them what each recalls. Would other patterns change that?
  explanation: |

# XOR with two layers
#
# Keep A and B. The network now has a middle layer, so it learns twice. First,
# layer 1 learns the middle patterns that you choose. Then it gets each input
# as a cue, and layer 2 learns to turn what comes out into C or D.
1.3:
  # Choose output C, with at least one 1. It may be new; 1 0 for C and 0 1 for
  # D make a good start.
  C:
  # Invent output D, as long as C but different.
  D:
  # Which middle pattern is A taught? Four nodes are plenty. Answer none if A
  # is not taught.
  middle_A:
  # Which middle pattern is B taught, if any? All middle patterns have one
  # length.
  middle_B:
  # Which middle pattern is the disjunction taught, if any?
  middle_disjunction:
  # Which middle pattern is the negation taught, if any? At least one of the
  # four needs a 1.
  middle_negation:
  # Give layer 1's weights after learning, with a row for each input node and
  # a column for each middle node.
  matrix_1: |
  # Give layer 2's weights after learning, with a row for each middle node and
  # a column for each output node.
  matrix_2: |
  # Which output does A give now?
  output_A:
  # Which output does B give now?
  output_B:
  # Which output does the disjunction give?
  output_disjunction:
  # Which output does the negation give?
  output_negation:
  # Does your network do XOR, with outputs that are exactly C, C, D, D? Answer
  # yes or no.
  solves_xor:
  # Could any middle patterns give exactly C, C, D, D with your C and D?
  # Answer yes or no.
  possible:
  # Which middle nodes does your disjunction recall, and why those? Compare
  # them with A's, and explain what your layer 2 makes of them. Why is that
  # your D, or why not?
  explanation: |

# PM: the letters
#
# Predictability minimisation (PM) gives each of 82 letter images a word of
# bits. Each unit sets one bit, and tries to be hard to predict from the
# others. A good code tells much about the letter (high I) and repeats little
# (low R). You repeat five experiments from 1993, and the app does the
# training.
#
# Without the app, `willshaw experiment --all` prints the figures.
pm:
  # What is the entropy of the letters, in bits?
  entropy:
  # What is the redundancy of the raw pixels, as a ratio or a percentage?
  pixel_redundancy:
  # Quote your own I and R for 8 and for 16 units, and explain from them what
  # more code units gain and what they cost. What does training add to an
  # untrained network?
  explanation: |

# PM with 8 units
#
# Train ten runs with 8 units and the on-line method.
#
# Without the app, `willshaw experiment --units 8` prints the figures.
pm8:
  # Give the mean information I of the ten runs, in bits.
  information:
  # Give the mean redundancy R.
  redundancy:
  # Give the mean dependency D, as you measured it.
  dependency:

# PM with 10 units
#
# Train ten runs with 10 units and the on-line method.
#
# Without the app, `willshaw experiment --units 10` prints the figures.
pm10:
  # Give the mean information I of the ten runs, in bits.
  information:
  # Give the mean redundancy R.
  redundancy:
  # Give the mean dependency D, as you measured it.
  dependency:

# PM with 12 units
#
# Train ten runs with 12 units and the on-line method.
#
# Without the app, `willshaw experiment --units 12` prints the figures.
pm12:
  # Give the mean information I of the ten runs, in bits.
  information:
  # Give the mean redundancy R.
  redundancy:
  # Give the mean dependency D, as you measured it.
  dependency:

# PM with 14 units
#
# Train ten runs with 14 units and the on-line method.
#
# Without the app, `willshaw experiment --units 14` prints the figures.
pm14:
  # Give the mean information I of the ten runs, in bits.
  information:
  # Give the mean redundancy R.
  redundancy:
  # Give the mean dependency D, as you measured it.
  dependency:

# PM with 16 units
#
# Train ten runs with 16 units and the on-line method.
#
# Without the app, `willshaw experiment --units 16` prints the figures.
pm16:
  # Give the mean information I of the ten runs, in bits.
  information:
  # Give the mean redundancy R.
  redundancy:
  # Give the mean dependency D, as you measured it.
  dependency:
