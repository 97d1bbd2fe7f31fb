reference: submissions/accepted/NimSum.java
input: |
  T
  repeat T:
    k p[k]
where:
  - 1 <= T <= 200
  - 1 <= k <= 100
  - 1 <= p <= 10^18
# Large piles are almost never a lost position by chance, so the generator builds some.
parts:
  - name: main
    points: 100
    generator: generators/Generator.java {seed} main
drills:
  generator: generators/Generator.java {seed} drill
  count: 40
difficulty: medium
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
