reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n q  -- the numbers of employees and of disputes
    p[n - 1 as i]  -- the managers
    repeat q:
      u v  -- a dispute
where:
  - 1 <= T <= 10
  - 2 <= n <= 30000
  - 1 <= q <= 16000
  - sum(n) <= 33000
  - sum(q) <= 18000
  - 1 <= p <= i
  - 1 <= u, v <= n
parts:
  - {name: small, points: 30, where: [n <= 30, q <= 30]}
  - {name: large, points: 70}
tags: [trees, data structures]
difficulty: hard
hints:
  submissions/wrong_answer/always_a_manager.py: >-
    You always go above both employees, but one of them may be in the other's team.
  submissions/wrong_answer/too_few_jumps.py: >-
    Your longest jump is too short for a company with a very long chain of managers.
