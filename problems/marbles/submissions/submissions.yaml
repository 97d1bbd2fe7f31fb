# The format starts a Java program at the class Main unless it is told otherwise.
accepted/LostPositions.java:
  entrypoint: LostPositions
  model_solution: true
  score: 100
brute_force/GameTree.java:
  entrypoint: GameTree
  score: 0
wrong_answer/Greedy.java:
  entrypoint: Greedy
  score: 0
wrong_answer/NeverEmptiesJar.java:
  entrypoint: NeverEmptiesJar
  score: 0
wrong_answer/FixedPattern.java:
  entrypoint: FixedPattern
  score: 30
wrong_answer/SmallestPlusLargest.java:
  entrypoint: SmallestPlusLargest
  score: 30
