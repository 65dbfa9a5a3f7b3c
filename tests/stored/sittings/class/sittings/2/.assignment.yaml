format: 1
name: quiz
title: Quiz
policy: {scale: dutch}
sections:
  drawn:
    title: Drawn
    given:
      x: {kind: pattern, size: 7, ones: 3}
      y: {kind: pattern, size: 6, ones: 3}
    questions:
      weights: {kind: matrix, learn: [[x, y]], points: 6, ask: Give the weights.}
      way: {kind: choice, options: [up, down], right: a, points: 3, ask: 'Which way?'}
seed: 8eefbeb5951628fcc2cb515522e91077
feedback: none
lessons: none
tools: none
