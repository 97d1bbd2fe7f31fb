reference: submissions/accepted/Remainders.java
input: |
  n
where:
  - 2 <= n <= 200
parts:
  - {name: main, points: 100, where: [n >= 100]}
play:
  ends_on: [win, lose]
difficulty: easy
hints:
  submissions/wrong_answer/Greedy.java: >-
    You always take as many marbles as you can, but what counts is how many you leave to the host.
  submissions/wrong_answer/CopiesHost.java: >-
    You answer each scoop with the same one, but that does not bring the jar back to a position that is lost for the host.
  submissions/wrong_answer/OnlyEmptyJar.java: >-
    You count only an empty jar as lost for the one to move, but nobody can take a last single marble either.
  submissions/wrong_answer/ForgetsHost.java: >-
    You keep count of your own scoops, but forget to take the host's out of the jar.
