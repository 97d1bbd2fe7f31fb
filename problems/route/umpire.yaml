reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n m  -- the numbers of junctions and of roads
    repeat m:
      u v w  -- a road
where:
  - 1 <= T <= 30
  - 2 <= n <= 15000
  - 1 <= m <= 20000
  - sum(n) <= 20000
  - sum(m) <= 22000
  - 1 <= w <= 10^6
  - (u, v) is a directed graph on n
parts:
  - {name: small, points: 30, where: [n <= 8, m <= 20, w <= 20]}
  - {name: large, points: 70}
checker: Check.java
tags: [graphs]
difficulty: medium
hints:
  submissions/wrong_answer/last_road_wins.py: >-
    You keep only one road from a junction to another, and not always the one that matters.
  submissions/wrong_answer/settles_too_soon.py: >-
    You fix a junction's time when you first see it, but a quicker way there may still turn up.
