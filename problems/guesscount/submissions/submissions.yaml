# The format starts a Java program at the class Main unless it is told otherwise.
accepted/BitLength.java:
  entrypoint: BitLength
  model_solution: true
  score: 100
brute_force/EveryGuess.java:
  entrypoint: EveryGuess
  score: 0
wrong_answer/CeilingLog.java:
  entrypoint: CeilingLog
  score: 0
wrong_answer/SkipsLastGuess.java:
  entrypoint: SkipsLastGuess
  score: 0
wrong_answer/FloatingLog.java:
  entrypoint: FloatingLog
  score: 30
