reference: submissions/accepted/Backwards.java
parts:
  - name: main
    points: 100
    generator: generators/Generator.java {seed} main
drills: generators/Generator.java {seed} drill
hints:
  submissions/wrong_answer/ReachesLimit.java: >-
    You end the game when the product equals the limit, but it has to be strictly greater.
  submissions/wrong_answer/AlwaysNine.java: >-
    Your players always use the largest factor, but a small one can keep the limit out of the opponent's reach.
  submissions/wrong_answer/ReadsDouble.java: >-
    A floating-point number cannot hold the largest limits exactly; read them and compute with 64-bit integers.
