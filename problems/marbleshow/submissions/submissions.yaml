# The format starts a Java program at the class Main unless it is told otherwise.
accepted/Remainders.java:
  entrypoint: Remainders
  model_solution: true
# It is fast enough for games of this size.
accepted/brute_force:
  entrypoint: GameTable
wrong_answer/Greedy.java:
  entrypoint: Greedy
wrong_answer/CopiesHost.java:
  entrypoint: CopiesHost
wrong_answer/OnlyEmptyJar.java:
  entrypoint: OnlyEmptyJar
wrong_answer/ForgetsHost.java:
  entrypoint: ForgetsHost
