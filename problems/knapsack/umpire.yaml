reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n c  -- the number of pots, and what the basket holds
    repeat n:
      w v  -- the weight and the price of a pot
where:
  - 1 <= T <= 50
  - 1 <= n <= 100
  - 1 <= c <= 10^4
  - sum(n * c) <= 2 * 10^6
  - 1 <= w <= c
  - 1 <= v <= 10^9
parts:
  - {name: small, points: 30, where: [n <= 10, c <= 50, v <= 100]}
  - {name: large, points: 70}
tags: [dynamic programming]
difficulty: medium
hints:
  submissions/wrong_answer/best_ratio_first.py: >-
    You take the pots that earn the most for their weight, but they may leave room that nothing fills.
  submissions/wrong_answer/reuses_pots.py: >-
    You pack the same pot more than once; check which entries of your table already include it.
