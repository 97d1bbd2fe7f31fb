# The format starts a Java program at the class Main unless it is told otherwise.
accepted/Backwards.java:
  entrypoint: Backwards
  model_solution: true
brute_force/GameTree.java:
  entrypoint: GameTree
wrong_answer/ReachesLimit.java:
  entrypoint: ReachesLimit
wrong_answer/AlwaysNine.java:
  entrypoint: AlwaysNine
wrong_answer/ReadsDouble.java:
  entrypoint: ReadsDouble
