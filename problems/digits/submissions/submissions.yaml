# The format starts a Java program at the class Main unless it is told otherwise.
accepted/Remainders.java:
  entrypoint: Remainders
  model_solution: true
brute_force/GameTree.java:
  entrypoint: GameTree
wrong_answer/AssumesOpening.java:
  entrypoint: AssumesOpening
wrong_answer/ExactRemainder.java:
  entrypoint: ExactRemainder
wrong_answer/IgnoresOpening.java:
  entrypoint: IgnoresOpening
wrong_answer/KeepsLastDigit.java:
  entrypoint: KeepsLastDigit
