reference: submissions/accepted/BitLength.java
parts:
  - name: small
    points: 30
    generator: generators/Generator.java {seed} small
  - name: large
    points: 70
    generator: generators/Generator.java {seed} large
drills: generators/Generator.java {seed} drill
hints:
  submissions/wrong_answer/CeilingLog.java: >-
    Rounding the logarithm up is not always enough; play by hand a tiny range whose size is a power of two.
  submissions/wrong_answer/SkipsLastGuess.java: >-
    You stop counting when the number is known, but the guess that names it counts too.
  submissions/wrong_answer/FloatingLog.java: >-
    A floating-point logarithm is not exact for huge ranges whose size is close to a power of two; use integers only.
