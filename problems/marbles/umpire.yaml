reference: submissions/accepted/LostPositions.java
parts:
  - name: small
    points: 30
    generator: generators/Generator.java {seed} small
  - name: large
    points: 70
    generator: generators/Generator.java {seed} large
drills: generators/Generator.java {seed} drill
hints:
  submissions/wrong_answer/Greedy.java: >-
    Your players always take as many marbles as they can, but a smaller scoop is sometimes the better move.
  submissions/wrong_answer/NeverEmptiesJar.java: >-
    You never let a move empty the jar, but a scoop may be used when exactly that many marbles are left.
  submissions/wrong_answer/FixedPattern.java: >-
    You use the pattern of the small part for every test, but the outcome depends on the scoops in the input.
  submissions/wrong_answer/SmallestPlusLargest.java: >-
    You look only at the smallest and the largest scoop, but the sizes between them change the game too.
