# A step has a title, `say` above the picture, and `show`: an activity with its settings.
# `do` sets the task or asks the question, `done` says what it showed, and `hint` is under t.
# `choose` makes it a prediction. `then` ends a part of the lesson, and opens that section.
format: 1
title: {en: A memory, nl: Een geheugen, de: Ein Gedächtnis}
about: {en: How a network learns and recalls., nl: Hoe een netwerk leert en ophaalt., de: Wie ein Netz lernt und abruft.}
sketch: letter
steps:
  predict:
    title: {en: Part of a cue, nl: Een deel van een cue, de: Ein Teil eines Reizes}
    say: This network has learned 110 → 10 and 011 → 01.
    show: {kind: recall, pairs: [[110, 10], [011, 01]], cue: 100}
    do: What comes back?
    answer: output  # a figure of the activity; an option may say `right: yes` instead
    choose:
      - {say: "10", is: "10"}
      - {say: "01", is: "01", why: The first row has no weight in the second column.}
    done: It recalls {output}.
  both:
    title: Both
    say: The output is now {output}.
    show: {kind: recall, pairs: [[110, 10], [011, 01]], cue: 100, goal: 010}
    do: Make both outputs fire.
    hint: Which input is in both pairs?
    done: One input belongs to both pairs.
    then: "1.1"
