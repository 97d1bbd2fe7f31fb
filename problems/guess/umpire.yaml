reference: submissions/accepted/Halving.java
parts:
  - name: small
    points: 30
    generator: generators/Generator.java {seed} small
  - name: large
    points: 70
    generator: generators/Generator.java {seed} large
play:
  ends_on: [correct, lose]
hints:
  submissions/wrong_answer/KeepsGuess.java: >-
    A guess that was not correct is ruled out, but you keep it in your range, so your next guess misses the middle.
  submissions/wrong_answer/SwapsReplies.java: >-
    You read the replies the wrong way round; they say where the number is, not what was wrong with your guess.
  submissions/wrong_answer/HalvesWidth.java: >-
    You take half the width of the range for its middle; that works only while the range starts at the very beginning.
  submissions/wrong_answer/CountsUp.java: >-
    Trying the numbers in order rules out one at a time; find the guess that rules out the most, whatever the reply.
