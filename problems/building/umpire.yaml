reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n m  -- the numbers of jobs and of rules
    d[n]  -- the minutes that the jobs take
    repeat m:
      u v  -- a rule
where:
  - 1 <= T <= 50
  - 1 <= n <= 15000
  - 0 <= m <= min(20000, n * (n - 1) / 2)
  - sum(n) <= 18000
  - sum(m) <= 23000
  - 1 <= d <= 10^6
  - (u, v) is a simple dag on n
parts:
  - {name: small, points: 30, where: [n <= 10, d <= 20]}
  - {name: large, points: 70}
tags: [graphs, dynamic programming]
difficulty: medium
hints:
  submissions/wrong_answer/in_number_order.py: >-
    You take the jobs in the order of their numbers, but a job may have to wait for one with a higher number.
  submissions/wrong_answer/last_in_the_queue.py: >-
    You start a job after the one that you handled last, but another that it waits for may end later.
