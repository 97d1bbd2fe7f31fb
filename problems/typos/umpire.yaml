reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    a  -- what was typed
    b  -- what the dictionary has
where:
  - 1 <= T <= 50
  - a is [a-z]{1..1000}
  - b is [a-z]{1..1000}
  - sum(len(a) * len(b)) <= 1500000
parts:
  - {name: small, points: 30, where: [len(a) <= 6, len(b) <= 6]}
  - {name: large, points: 70}
tags: [dynamic programming, strings]
difficulty: medium
hints:
  submissions/wrong_answer/empty_border.py: >-
    You charge nothing for turning the beginning of a word into the empty word, or the other way round.
  submissions/wrong_answer/place_by_place.py: >-
    You compare the letters that stand at the same place, but inserting or deleting one shifts all that follow.
