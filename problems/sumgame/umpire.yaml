reference: submissions/accepted/RunningMinima.java
input: |
  T
  repeat T:
    n  -- the number of slips
    a[n]  -- their amounts
where:
  - 1 <= T <= 20
  - 1 <= n <= 2000
  - -10^6 <= a <= 10^6
parts:
  - {name: small, points: 30, where: [n <= 100]}
  - {name: large, points: 70}
growth: n^2
difficulty: hard
hints:
  submissions/wrong_answer/OwnTotal.java: >-
    You print the first player's own total, but the answer is the difference between the two totals.
  submissions/wrong_answer/OneAtATime.java: >-
    Your players take a single slip in each move, but a move may take any number of slips from one end.
  submissions/wrong_answer/Greedy.java: >-
    Your players grab the largest sum on offer, but what a move leaves to the opponent matters as well.
  submissions/wrong_answer/LeftEndOnly.java: >-
    Your players only take from the left end, but each move may choose either end.
