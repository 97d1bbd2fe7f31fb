reference: submissions/accepted/RunningMinima.java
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
  expect: n^2
hints:
  submissions/wrong_answer/OwnTotal.java: >-
    You print the first player's own total, but the answer is the difference between the two totals.
  submissions/wrong_answer/OneAtATime.java: >-
    Your players take a single slip in each move, but a move may take any number of slips from one end.
  submissions/wrong_answer/Greedy.java: >-
    Your players grab the largest sum on offer, but what a move leaves to the opponent matters as well.
  submissions/wrong_answer/LeftEndOnly.java: >-
    Your players only take from the left end, but each move may choose either end.
