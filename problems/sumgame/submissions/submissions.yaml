# The format starts a Java program at the class Main unless it is told otherwise.
accepted/RunningMinima.java:
  entrypoint: RunningMinima
  model_solution: true
  score: 100
brute_force/EveryMove.java:
  entrypoint: EveryMove
  score: 30
wrong_answer/OwnTotal.java:
  entrypoint: OwnTotal
  score: 0
wrong_answer/OneAtATime.java:
  entrypoint: OneAtATime
  score: 0
wrong_answer/Greedy.java:
  entrypoint: Greedy
  score: 0
wrong_answer/LeftEndOnly.java:
  entrypoint: LeftEndOnly
  score: 0
