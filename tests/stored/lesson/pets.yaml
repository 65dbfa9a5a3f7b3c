format: 1
title: Pets
about: Teach a network to tell a cat from a dog.
shared:
  - &inputs {fur: fur, purrs: purrs, barks: barks}
  - &outputs {cat: cat, dog: dog}
  - &cat [[fur, purrs], cat]
  - &dog [[fur, barks], dog]
steps:
  learn:
    title: A dog
    say: The network knows a cat already. Each connection that is on is a *weight* of 1.
    show: {kind: wire, inputs: *inputs, outputs: *outputs, pairs: [*cat], learn: *dog}
    do: Teach it the dog.
    done: That took {new} weights.
  predict:
    title: Who is there?
    say: Something furry purrs.
    show: {kind: recall, inputs: *inputs, outputs: *outputs, pairs: [*cat, *dog], cue: [fur, purrs]}
    do: What does the network recall?
    answer: first_output
    choose:
      - {say: The cat., is: cat}
      - {say: Both., is: "cat, dog", why: "The dog's sum is only {sum_dog}."}
    done: Only the cat is wired to both inputs.
  mission:
    title: Both at once
    say: Now you choose the cue.
    show: {kind: recall, inputs: *inputs, outputs: *outputs, pairs: [*cat, *dog], bring_back: [cat, dog]}
    do: Make it recall both animals.
    hint: What do they have in common?
    done: Fur alone fits both.
    then: one
