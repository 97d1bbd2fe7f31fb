reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    s  -- the strand
    p  -- the motif
where:
  - 1 <= T <= 50
  - s is [acgt]{1..200000}
  - p is [acgt]{1..100000}
  - len(p) <= len(s)
  - sum(len(s)) <= 270000
  - sum(len(p)) <= 120000
parts:
  - {name: small, points: 30, where: [len(s) <= 40, len(p) <= 6]}
  - {name: large, points: 70}
tags: [strings]
difficulty: medium
hints:
  submissions/wrong_answer/no_overlaps.py: >-
    You go on after the end of each occurrence, but the next one may begin inside it.
