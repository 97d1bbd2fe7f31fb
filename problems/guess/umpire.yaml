reference: submissions/accepted/Halving.java
input: |
  n m x
where:
  - 1 <= n <= m <= 10^9
  - 1 <= x <= 29
  - 2^(x - 1) <= m - n + 1 < 2^x
# In a generated game the range has exactly 2^x - 1 numbers, so that no guess can be wasted.
parts:
  - name: small
    points: 30
    where: [m <= 1000, x <= 7]
    generator: generators/Generator.java {seed} small
  - name: large
    points: 70
    generator: generators/Generator.java {seed} large
play:
  ends_on: [correct, lose]
difficulty: easy
hints:
  submissions/wrong_answer/KeepsGuess.java: >-
    A guess that was not correct is ruled out, but you keep it in your range, so your next guess misses the middle.
  submissions/wrong_answer/SwapsReplies.java: >-
    You read the replies the wrong way round; they say where the number is, not what was wrong with your guess.
  submissions/wrong_answer/HalvesWidth.java: >-
    You take half the width of the range for its middle; that works only while the range starts at the very beginning.
  submissions/wrong_answer/CountsUp.java: >-
    Trying the numbers in order rules out one at a time; find the guess that rules out the most, whatever the reply.
