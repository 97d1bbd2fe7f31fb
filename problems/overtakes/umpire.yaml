reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n  -- the number of cyclists
    a[n]  -- the order at the finish
where:
  - 1 <= T <= 10
  - 1 <= n <= 60000
  - sum(n) <= 68000
  - a is a permutation
parts:
  - {name: small, points: 30, where: [n <= 50]}
  - {name: large, points: 70}
tags: [sorting]
difficulty: medium
hints:
  submissions/wrong_answer/places_gained.py: >-
    You add up the places that cyclists have gained, but one can pass and be passed, and gain nothing.
  submissions/wrong_answer/one_for_each_move.py: >-
    When your merge takes a number from the right half, you count one overtake, but it may jump several numbers.
