reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n k p
where:
  - 1 <= T <= 50
  - 1 <= n <= 10^6
  - sum(n) <= 2 * 10^6
  - 0 <= k <= n
  - n < p <= 10^9
  - p is prime
parts:
  - {name: small, points: 30, where: [n <= 30, p <= 1000]}
  - {name: large, points: 70}
tags: [numbers]
difficulty: medium
hints:
  submissions/wrong_answer/divides_remainders.py: >-
    You divide one remainder by another as ordinary integers, but division does not survive taking remainders.
