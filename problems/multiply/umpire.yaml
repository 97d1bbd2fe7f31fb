reference: submissions/accepted/Backwards.java
input: |
  T
  repeat T:
    x
where:
  - 1 <= T <= 1000
  - 1 <= x <= 10^18
# Mistakes show next to the limits at which the winner changes, and only the generator knows those.
parts:
  - name: main
    points: 100
    generator: generators/Generator.java {seed} main
drills:
  generator: generators/Generator.java {seed} drill
  count: 40
difficulty: medium
hints:
  submissions/wrong_answer/ReachesLimit.java: >-
    You end the game when the product equals the limit, but it has to be strictly greater.
  submissions/wrong_answer/AlwaysNine.java: >-
    Your players always use the largest factor, but a small one can keep the limit out of the opponent's reach.
  submissions/wrong_answer/ReadsDouble.java: >-
    A floating-point number cannot hold the largest limits exactly; read them and compute with 64-bit integers.
