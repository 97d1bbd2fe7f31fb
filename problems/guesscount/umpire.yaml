reference: submissions/accepted/BitLength.java
input: |
  T
  repeat T:
    n m x
where:
  - 1 <= T <= 1000
  - 1 <= n <= m <= 10^18
  - 1 <= x <= 64
parts:
  - {name: small, points: 30, where: [m <= 10^6]}
  - {name: large, points: 70}
difficulty: easy
hints:
  submissions/wrong_answer/CeilingLog.java: >-
    Rounding the logarithm up is not always enough; play by hand a tiny range whose size is a power of two.
  submissions/wrong_answer/SkipsLastGuess.java: >-
    You stop counting when the number is known, but the guess that names it counts too.
  submissions/wrong_answer/FloatingLog.java: >-
    A floating-point logarithm is not exact for huge ranges whose size is close to a power of two; use integers only.
