reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n  -- the number of heaps
    a[n]  -- their weights
where:
  - 1 <= T <= 20
  - 1 <= n <= 50000
  - sum(n) <= 52000
  - 1 <= a <= 10^6
parts:
  - {name: small, points: 30, where: [n <= 7, a <= 100]}
  - {name: large, points: 70}
tags: [greedy, data structures]
difficulty: medium
hints:
  submissions/wrong_answer/sorts_once.py: >-
    You keep adding to the same heap, but once it has grown, two other heaps may be cheaper to join.
  submissions/wrong_answer/NarrowCost.java: >-
    Each weight fits in 32 bits, but the cost does not.
