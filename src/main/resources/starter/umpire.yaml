# Its output is the answer.
reference: @@right@@
# Each student gets an input of their own for each part, from a secret {seed}.
parts:
  - name: small
    points: 30
    generator: @@generator@@ {seed} 20
  - name: large
    points: 70
    generator: @@generator@@ {seed} 5000
    # window: 10m      # the time to answer; no limit by default
    # submissions: 5   # tries per input; 10 by default
# Tiny inputs, which students get with their answers.
drills: @@generator@@ {seed} 4
# The mistake of each wrong solution, in words for a student.
hints:
  @@wrong@@: A streak has at least one day, even if every day is a loss.
