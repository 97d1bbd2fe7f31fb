# The format starts a Java program at the class Main unless it is told otherwise.
accepted/NimSum.java:
  entrypoint: NimSum
  model_solution: true
brute_force/GameTree.java:
  entrypoint: GameTree
wrong_answer/ZeroBased.java:
  entrypoint: ZeroBased
wrong_answer/PrintsRemaining.java:
  entrypoint: PrintsRemaining
wrong_answer/NarrowSum.java:
  entrypoint: NarrowSum
wrong_answer/LargestPile.java:
  entrypoint: LargestPile
