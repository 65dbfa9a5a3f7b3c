# Test on Willshaw networks and codes
#
# Write each answer after its colon, with a space between. A pattern looks
# like 1 0 1. A matrix or an explanation goes on indented lines below its key.
# Lines that start with # are not read. `grade submit`, with this file's name,
# checks that your answers can be read.

assignment: test
name: "Synthetic 700"
id: "700"

# You have half an hour. Work alone; you need no calculator. Each answer is
# worth one point. Every network is a Willshaw network, with the rules of the
# course. Nodes are numbered from 1, from the left.

# Two pairs
#
# An empty network learns x → y, and then u → v.
#
#   x: 0 1 1 1 0
#   y: 0 1 0 1
#   u: 1 0 1 0 0
#   v: 0 1 1 0
T1:
  # Give the weights as 5 rows of 4 numbers: a row for each input, and a
  # column for each output.
  weights: |
    0 1 1 0
    0 1 0 1
    0 1 1 1
    0 1 0 1
    0 0 0 0

# One more pair
#
# A network that has these weights now learns x → y.
#
#   x: 1 0 1 1 0
#   y: 0 0 1 1
#
#   weights:
#   output   1 2 3 4
#   input 1  0 1 0 0
#   input 2  0 0 1 1
#   input 3  0 0 1 1
#   input 4  1 0 0 1
#   input 5  0 0 1 0
T2:
  # Give the weights as 5 rows of 4 numbers: a row for each input, and a
  # column for each output.
  weights: |
    0 1 1 1
    0 0 1 1
    0 0 1 1
    1 0 1 1
    0 0 1 0

# Recall
#
# A network has these weights. It is given one cue at a time.
#
#   cue 1: 0 0 0 1 1
#   cue 2: 1 0 1 1 0
#
#   weights:
#   output   1 2 3 4 5 6
#   input 1  1 0 1 0 1 0
#   input 2  0 1 0 1 1 0
#   input 3  0 0 1 1 0 1
#   input 4  0 1 0 0 1 1
#   input 5  1 1 0 0 0 1
T3:
  # Which output does each cue recall? Write 2 rows of 6 bits, first for cue
  # 1.
  output: |
    1 1 0 0 1 1
    1 1 1 1 1 1

# Incomplete cues
#
# An empty network learns these pairs. It is then given one cue at a time.
#
#   x: 0 0 1 0 1 1 → y: 0 1 1 0 0 0
#   u: 0 1 1 0 0 1 → v: 1 0 1 0 0 0
#   p: 0 0 0 0 1 1 → q: 0 0 0 0 1 1
#
#   cue 1: 1 0 1 0 0 1
#   cue 2: 0 0 1 0 0 1
T4:
  # Which output does each cue recall? Write 2 rows of 6 bits, first for cue
  # 1.
  output: |
    1 1 1 0 1 1
    1 1 1 0 1 1

# A noisy cue
#
# An empty network learns these pairs, from top to bottom. The cue is a part
# of x, with one extra active node.
#
#   x: 0 1 0 1 1 0 → y: 0 1 1 1 0 1 1
#   u: 1 0 1 0 1 0 → v: 0 1 1 0 1 0 0
#   p: 1 0 0 0 0 1 → q: 0 0 0 1 1 0 0
#
#   cue: 0 1 1 1 0 0
T5:
  # What percentage of the active nodes of y does the cue make active?
  percent: 100%

# A node too many
#
# An empty network learns these five pairs. Afterwards x recalls more than y.
#
#   x: 1 0 0 1 0 0 → y: 0 0 1 1 1 0
#   r: 1 0 0 1 0 1 → s: 0 0 0 1 0 1
#   m: 1 1 0 0 1 0 → n: 0 0 1 0 0 1
#   p: 1 0 1 0 1 0 → q: 0 0 1 0 0 1
#   u: 1 0 1 1 0 0 → v: 0 0 1 1 0 0
T6:
  # Which one pair must be left out, so that x recalls exactly y?
  # a) r → s
  # b) m → n
  # c) p → q
  # d) u → v
  # Write one letter.
  pair: "a) r → s"

# Spoil a recall
#
# An empty network learns these pairs. The pattern z has one active node more
# than y.
#
#   x: 0 1 1 1 0 1 → y: 0 1 0 0 1 0
#   u: 0 1 1 0 0 0 → v: 0 0 0 1 0 1
#   p: 0 1 0 1 0 0 → q: 1 0 1 0 0 0
#
#   z: 0 1 1 0 1 0
T7:
  # Invent a fourth pair for the network to learn, after which x recalls
  # exactly z. The new pair's input may have at most 2 active nodes. Write 2
  # rows of 6 bits: the input, and below it the output.
  pair: |
    0 0 1 0 0 1
    0 0 1 0 0 0

# A damaged network
#
# An empty network learns these pairs. Then two connections are cut, so that
# their weights are 0. One input also dies, and from then on it counts as 0 in
# every cue.
#
#   x: 1 1 0 0 1 1 → y: 1 0 1 1 0 0 1
#   u: 1 0 0 1 1 0 → v: 0 1 0 0 0 1 1
#
#   dead input: 2
#
#   cut: input 2 → output 7
#   cut: input 5 → output 1
T8:
  # Which output does x recall now? Write 7 bits.
  output: 1 1 1 1 0 1 1

# Cut connections
#
# An empty network learns x → y. Then the four connections below are cut, so
# that their weights are 0. You may now set the threshold yourself.
#
#   x: 1 1 1 1 0 1 1 1 → y: 0 1 1 0 1
#
#   cut: input 1 → output 5
#   cut: input 3 → output 5
#   cut: input 5 → output 5
#   cut: input 6 → output 3
T9:
  # What is the highest threshold at which x still recalls exactly y? Give a
  # whole number.
  threshold: 1

# Three pairs
#
# The disjunction is 1 wherever A or B is 1. An empty network learns these
# pairs, from top to bottom.
#
#   A:           1 0 0 1 1 → C: 1 0 1 0 0 0
#   B:           1 1 0 0 0 → D: 0 1 0 0 0 1
#   disjunction: 1 1 0 1 1 → E: 0 0 0 1 1 0
T10:
  # Which output does A recall? Write 6 bits.
  output: 1 1 1 1 1 1

# Two cues at once
#
# In some network, the cue A recalls exactly P, and the cue B recalls exactly
# Q. Their disjunction is the cue that is 1 wherever A or B is 1.
#
#   P: 1 0 1 1 0 1
#   Q: 0 1 0 1 0 1
T11:
  # Which output does the disjunction recall? Write 6 bits.
  output: 1 1 1 1 0 1

# Two layers
#
# A cue goes into layer 1. What layer 1 recalls is the cue for layer 2.
#
#   cue 1: 0 1 1
#   cue 2: 1 0 1
#
#   layer 1:
#   output   1 2 3 4
#   input 1  1 1 1 0
#   input 2  1 1 0 1
#   input 3  1 1 1 0
#
#   layer 2:
#   output   1 2 3 4 5 6
#   input 1  1 0 1 1 0 0
#   input 2  1 0 0 0 1 1
#   input 3  0 1 0 1 0 1
#   input 4  1 0 1 0 1 0
T12:
  # What does layer 2 recall? Write 2 rows of 6 bits, first for cue 1.
  output: |
    1 1 1 1 1 1
    1 1 1 1 1 1

# Information
#
# One picture is drawn at a time, with these probabilities. The code gives
# each picture a word of bits; bit 1 is on the left.
#
#              probability  code
#   picture 1  1/8          0 1 0
#   picture 2  2/8          1 1 0
#   picture 3  1/8          1 0 1
#   picture 4  1/8          0 1 0
#   picture 5  1/8          1 1 1
#   picture 6  2/8          1 0 0
T13:
  # How much information I does this code carry, in bits? Round to two
  # decimals.
  information: 2.25

# Predict a bit
#
# One picture is drawn at a time, with these probabilities. The code gives
# each picture a word of bits; bit 1 is on the left.
#
#              probability  code
#   picture 1  3/20         1 1
#   picture 2  6/20         1 0
#   picture 3  2/20         0 1
#   picture 4  9/20         0 0
T14:
  # A predictor sees that bit 1 is 1. What is then the chance that bit 2 is 1?
  # Give a percentage, rounded to a whole number.
  percent: 33.3%

# A code without redundancy
#
# One picture is drawn at a time, with these probabilities. The word of one
# picture is fixed.
#
#   picture number: 2
#   fixed word:     1 0
#
#              probability
#   picture 1  3/12
#   picture 2  1/12
#   picture 3  2/12
#   picture 4  6/12
T15:
  # Complete the code, so that each picture has its own word and the
  # redundancy is R = 0. Write 4 rows of 2 bits, from picture 1 to picture 4,
  # the fixed word included.
  code: |
    0 0
    1 0
    1 1
    0 1
