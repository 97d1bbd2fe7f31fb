reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n m  -- the numbers of islands and of offers
    repeat m:
      u v w  -- an offer
where:
  - 1 <= T <= 50
  - 1 <= n <= 15000
  - n - 1 <= m <= min(20000, n * (n - 1) / 2)
  - sum(m) <= 22000
  - 1 <= w <= 10^6
  - (u, v) is a connected simple graph on n
parts:
  - {name: small, points: 30, where: [n <= 6, m <= 10, w <= 20]}
  - {name: large, points: 70}
tags: [graphs, greedy]
difficulty: medium
hints:
  submissions/wrong_answer/both_have_a_cable.py: >-
    You skip an offer when both its islands have a cable already, but they may still be in separate groups.
  submissions/wrong_answer/cheapest_offers.py: >-
    You accept the cheapest offers whatever they join, but some of them may only close a circle.
