# The format starts a Java program at the class Main unless it is told otherwise.
accepted/Recurrence.java:
  entrypoint: Recurrence
  model_solution: true
  score: 100
brute_force/CircularList.java:
  entrypoint: CircularList
  score: 30
wrong_answer/ZeroBased.java:
  entrypoint: ZeroBased
  score: 0
wrong_answer/OnePassTooMany.java:
  entrypoint: OnePassTooMany
  score: 0
wrong_answer/ReducesOnce.java:
  entrypoint: ReducesOnce
  score: 0
wrong_answer/StopsEarly.java:
  entrypoint: StopsEarly
  score: 0
