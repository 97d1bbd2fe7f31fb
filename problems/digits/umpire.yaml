reference: submissions/accepted/Remainders.java
input: |
  T
  repeat T:
    row
where:
  - 1 <= T <= 200
  - row is [1-9]{1..1000}
parts:
  - {name: main, points: 100}
difficulty: medium
hints:
  submissions/wrong_answer/AssumesOpening.java: >-
    You assume that the opening move always exists, but sometimes no digit leaves a multiple of three.
  submissions/wrong_answer/ExactRemainder.java: >-
    For the opening move you look only for a digit equal to the remainder of the sum, but larger digits can work too.
  submissions/wrong_answer/IgnoresOpening.java: >-
    You treat every row as if its sum were a multiple of three, but the opening move is different when it is not.
  submissions/wrong_answer/KeepsLastDigit.java: >-
    You never wipe out the last digit, but an empty board adds up to zero, so that move is legal.
