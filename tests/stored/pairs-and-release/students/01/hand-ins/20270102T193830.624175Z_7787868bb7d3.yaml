name: "Ada Aarts"
id: "01"

rose:
  weights: |
    01
    01
    00
  back: 11
  why: |
    Both rows were learned.
