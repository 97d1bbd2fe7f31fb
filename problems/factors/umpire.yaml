reference: submissions/accepted/Main.java
input: |
  repeat 1..50 tests:
    n
  "0"
where:
  - 2 <= n <= 10^10
parts:
  - {name: small, points: 30, where: [n <= 1000]}
  - {name: large, points: 70}
checker: lines in any order
tags: [numbers]
difficulty: easy
hints:
  submissions/wrong_answer/drops_the_rest.py: >-
    You stop dividing at the square root, and forget about what is left of the number then.
  submissions/wrong_answer/stops_before_the_root.py: >-
    Your loop stops just before the square root, so it takes the square of a prime for a prime.
