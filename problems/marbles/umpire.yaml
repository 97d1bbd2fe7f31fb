reference: submissions/accepted/LostPositions.java
input: |
  T
  repeat T:
    n k a[k]
where:
  - 1 <= T <= 200
  - 1 <= n <= 10^5
  - 1 <= k <= 10
  - 1 <= a <= 50
  - a is increasing
parts:
  # These rules leave only the scoops 2, 3 and 5, as the statement says in its own Input section.
  - {name: small, points: 30, where: [n <= 1000, k = 3, 2 <= a <= 5, a != 4]}
  - {name: large, points: 70}
difficulty: medium
hints:
  submissions/wrong_answer/Greedy.java: >-
    Your players always take as many marbles as they can, but a smaller scoop is sometimes the better move.
  submissions/wrong_answer/NeverEmptiesJar.java: >-
    You never let a move empty the jar, but a scoop may be used when exactly that many marbles are left.
  submissions/wrong_answer/FixedPattern.java: >-
    You use the pattern of the small part for every test, but the outcome depends on the scoops in the input.
  submissions/wrong_answer/SmallestPlusLargest.java: >-
    You look only at the smallest and the largest scoop, but the sizes between them change the game too.
