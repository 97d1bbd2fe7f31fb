reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    h w  -- the height and the width of the map
    repeat h:
      row  -- a row of the map
where:
  - 1 <= T <= 30
  - 1 <= h <= 400
  - 2 <= w <= 400
  - sum(h * w) <= 200000
  - row is [.#]{w}
  - row has one "S"
  - row has one "E"
parts:
  - {name: small, points: 30, where: [h <= 8, w <= 8]}
  - {name: large, points: 70}
tags: [graphs]
difficulty: easy
hints:
  submissions/wrong_answer/uses_a_stack.py: >-
    You go on from the square that you found last, so the first way to the exit need not be the shortest.
  submissions/wrong_answer/wraps_around.py: >-
    You step off the top or the left of the map and come back on the other side; check for negative indices.
