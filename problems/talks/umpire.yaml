reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n  -- the number of talks
    repeat n:
      s e  -- the start and the end of a talk
where:
  - 1 <= T <= 20
  - 1 <= n <= 25000
  - sum(n) <= 28000
  - 0 <= s < e <= 10^6
parts:
  - {name: small, points: 30, where: [n <= 10, e <= 20]}
  - {name: large, points: 70}
tags: [greedy, sorting]
difficulty: easy
hints:
  submissions/wrong_answer/earliest_start.py: >-
    You go to the talk that starts first, but it may be long enough to cost you several others.
  submissions/wrong_answer/needs_a_break.py: >-
    You skip a talk that starts just as the one before it ends, but changing rooms takes no time.
