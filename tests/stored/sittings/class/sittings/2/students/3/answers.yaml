# Quiz
#
# Write each answer after its colon, with a space between. A pattern looks
# like 1 0 1. A matrix or an explanation goes on indented lines below its key.
# Lines that start with # are not read. To hand in this file, put `submit <
# answers.yaml` after the ssh command that you log in with. It names any
# answer that cannot be read.

assignment: quiz
name: "Cy Claes"
id: "3"

# Leave the following as it is. It records which problems you were given.
problems_drawn_for: "3"
problem_fingerprints: "q2phgovvhwwyvvqzqkvvjali"

# Drawn
#
#   x: 1 0 0 1 1 0 0
#   y: 1 0 1 0 0 1
drawn:
  # Give the weights.
  weights: |
  # Which way?
  # a) up
  # b) down
  # Write one letter.
  way: a
