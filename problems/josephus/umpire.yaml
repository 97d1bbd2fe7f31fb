reference: submissions/accepted/Recurrence.java
parts:
  - name: small
    points: 30
    generator: generators/Generator.java {seed} small
  - name: large
    points: 70
    generator: generators/Generator.java {seed} large
drills: generators/Generator.java {seed} drill
growth:
  generator: generators/Generator.java {seed} sized {n}
  expect: n
hints:
  submissions/wrong_answer/ZeroBased.java: >-
    Shirts are numbered from 1, not from 0.
  submissions/wrong_answer/OnePassTooMany.java: >-
    You pass the ball once too often in each round; whoever starts with it already counts as the first of the K.
  submissions/wrong_answer/ReducesOnce.java: >-
    You reduce K modulo the starting number of players, but a lap gets shorter each time that somebody leaves.
  submissions/wrong_answer/StopsEarly.java: >-
    You solve the game for one player too few; check whether your loop reaches the full circle.
