reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n k  -- the numbers of ropes and of pieces
    a[n]  -- the lengths of the ropes
where:
  - 1 <= T <= 20
  - 1 <= n <= 10000
  - sum(n) <= 15000
  - 1 <= k <= 10^9
  - 1 <= a <= 10^5
  - a has 2 decimals
parts:
  - {name: small, points: 30, where: [n <= 10, k <= 50, a <= 100]}
  - {name: large, points: 70}
checker: tolerance 1e-6
tags: [searching]
difficulty: medium
hints:
  submissions/wrong_answer/shares_the_total.py: >-
    You share out the total length, but the leftovers of different ropes cannot be joined into a piece.
  submissions/wrong_answer/whole_centimetres.py: >-
    You try only whole centimetres. The ropes are measured so, but a piece may have any length.
