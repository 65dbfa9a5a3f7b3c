# Marks given with `willshaw review`. A regrade keeps them. You may edit `score` and `comment`.
# A mark holds for as long as `answer` is what the student's file says.
# Under `files`, `id` says whose a file is. A file with an empty `id` does not count.
format: 1
files:
- file: kimbo_12_902_draft.yaml
  checksum: 809b46ff7a3e782f
  id: ''
marks:
- student: Canvas 11
  name: Vries, Zoë de
  file: devrieszoë_11_900_answers.yaml
  item: 1.2c.explanation
  score: 1.5
  out_of: 3
  comment: 'See: the lecture'
  answer: Shared rows
- student: Canvas 11
  name: Vries, Zoë de
  file: devrieszoë_11_900_answers.yaml
  item: 1.3.explanation
  score: 2
  out_of: 3
  comment: ''
  answer: Silence
- student: Canvas 12
  name: Kim, Bo
  file: kimbo_12_901_answers.yaml
  item: 1.1.percent
  score: 0.5
  out_of: 2
  comment: Nearly
  answer: '50'
