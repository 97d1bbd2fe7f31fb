reference: submissions/accepted/NimSum.java
parts:
  - name: main
    points: 100
    generator: generators/Generator.java {seed} main
drills: generators/Generator.java {seed} drill
hints:
  submissions/wrong_answer/ZeroBased.java: >-
    Piles are numbered from 1, not from 0.
  submissions/wrong_answer/PrintsRemaining.java: >-
    You print how many stones stay in the pile, but the move must say how many are taken.
  submissions/wrong_answer/NarrowSum.java: >-
    The piles need 64-bit integers, and so does every value that you compute from them.
  submissions/wrong_answer/LargestPile.java: >-
    You always take from the largest pile, but it does not always offer a good move; check that yours really makes the
    pile smaller.
