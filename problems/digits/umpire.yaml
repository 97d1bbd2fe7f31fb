reference: submissions/accepted/Remainders.java
parts:
  - name: main
    points: 100
    generator: generators/Generator.java {seed} main
drills: generators/Generator.java {seed} drill
hints:
  submissions/wrong_answer/AssumesOpening.java: >-
    You assume that the opening move always exists, but sometimes no digit leaves a multiple of three.
  submissions/wrong_answer/ExactRemainder.java: >-
    For the opening move you look only for a digit equal to the remainder of the sum, but larger digits can work too.
  submissions/wrong_answer/IgnoresOpening.java: >-
    You treat every row as if its sum were a multiple of three, but the opening move is different when it is not.
  submissions/wrong_answer/KeepsLastDigit.java: >-
    You never wipe out the last digit, but an empty board adds up to zero, so that move is legal.
