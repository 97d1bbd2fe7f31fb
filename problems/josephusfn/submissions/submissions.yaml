# The format starts a Java program at the class Main unless it is told otherwise.
accepted/Recurrence.java:
  entrypoint: JudgeDriver
  model_solution: true
  score: 100
brute_force/CircularList.java:
  entrypoint: JudgeDriver
  score: 30
wrong_answer/ZeroBased.java:
  entrypoint: JudgeDriver
  score: 0
