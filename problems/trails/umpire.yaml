reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n  -- the number of huts
    repeat n - 1:
      u v w  -- a trail
where:
  - 1 <= T <= 50
  - 1 <= n <= 20000
  - sum(n) <= 22000
  - 1 <= w <= 10^6
  - (u, v) is a tree on n from 0
parts:
  - {name: small, points: 30, where: [n <= 12, w <= 20]}
  - {name: large, points: 70}
tags: [trees]
difficulty: medium
hints:
  submissions/wrong_answer/through_the_root.py: >-
    Your hike always passes hut 0, but the longest one may stay far from it.
  submissions/wrong_answer/most_trails.py: >-
    You choose the ends of the hike by the number of trails between them, but trails differ in length.
