# The format starts a Java program at the class Main unless it is told otherwise.
accepted/Halving.java:
  entrypoint: Halving
  model_solution: true
  score: 100
brute_force/TriesEveryGuess.java:
  entrypoint: TriesEveryGuess
  score: 30
wrong_answer/KeepsGuess.java:
  entrypoint: KeepsGuess
  score: 0
wrong_answer/SwapsReplies.java:
  entrypoint: SwapsReplies
  score: 0
wrong_answer/HalvesWidth.java:
  entrypoint: HalvesWidth
  score: 0
wrong_answer/CountsUp.java:
  entrypoint: CountsUp
  score: 0
