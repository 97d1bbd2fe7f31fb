reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n  -- the number of rows
    repeat n as i:
      a[i]  -- the scores of a row
where:
  - 1 <= T <= 10
  - 1 <= n <= 300
  - sum(n^2) <= 150000
  - -999 <= a <= 999
parts:
  - {name: small, points: 30, where: [n <= 10]}
  - {name: large, points: 70}
tags: [dynamic programming]
difficulty: easy
hints:
  submissions/wrong_answer/better_next_gate.py: >-
    You always take the better of the next two gates, but the other may lead to far more further down.
  submissions/wrong_answer/zero_outside.py: >-
    You count a place outside the triangle as 0, so a run can begin halfway down and skip negative gates.
