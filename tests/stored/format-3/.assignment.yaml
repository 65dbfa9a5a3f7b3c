format: 1
name: quiz
title: Quiz
feedback: none
sections:
  one:
    title: One
    skill: recall
    questions:
      pet: {kind: choice, options: [cat, dog, fish], right: a, points: 2, ask: Which pet}
      legs: {kind: number, right: 4, points: 3, ask: How many legs}
  two:
    title: Two
    skill: codes
    questions:
      bits: {kind: number, right: 8, points: 4, ask: How many bits}
      why: {kind: explanation, points: 1, ask: Why}
policy: {}
