reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    s
where:
  - 1 <= T <= 100
  - s is [()\[\]]{1..200000}
  - sum(len(s)) <= 380000
parts:
  - {name: small, points: 30, where: [len(s) <= 20]}
  - {name: large, points: 70}
tags: [data structures, strings]
difficulty: easy
hints:
  submissions/wrong_answer/left_open.py: >-
    You check each closing bracket, but not whether some bracket is still open at the end.
  submissions/wrong_answer/two_counters.py: >-
    You check each kind of bracket by itself, so you miss a round pair that crosses a square one.
