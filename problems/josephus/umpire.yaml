reference: submissions/accepted/Recurrence.java
input: |
  T
  repeat T:
    N  -- the number of players
    K  -- the coach's number
where:
  - 1 <= T <= 10
  - 1 <= N <= 10^5
  - 1 <= K <= 10^9
parts:
  - {name: small, points: 30, where: [N <= 1000, K <= 1000]}
  - {name: large, points: 70}
growth: n
tags: [recurrence, simulation]
difficulty: easy
hints:
  submissions/wrong_answer/ZeroBased.java: >-
    Shirts are numbered from 1, not from 0.
  submissions/wrong_answer/OnePassTooMany.java: >-
    You pass the ball once too often in each round; whoever starts with it already counts as the first of the K.
  submissions/wrong_answer/ReducesOnce.java: >-
    You reduce K modulo the starting number of players, but a lap gets shorter each time that somebody leaves.
  submissions/wrong_answer/StopsEarly.java: >-
    You solve the game for one player too few; check whether your loop reaches the full circle.
