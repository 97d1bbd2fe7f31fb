reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n q  -- the numbers of pages and of requests
    repeat q:
      one of:
        "set" i x
        "sum" l r
where:
  - 1 <= T <= 10
  - 1 <= n <= 10^6
  - 1 <= q <= 16000
  - sum(n) <= 2 * 10^6
  - sum(q) <= 18000
  - -10^9 <= x <= 10^9
  - 1 <= i <= n
  - 1 <= l <= r <= n
parts:
  - {name: small, points: 30, where: [n <= 20, q <= 30]}
  - {name: large, points: 70}
tags: [data structures]
difficulty: medium
hints:
  submissions/wrong_answer/adds_the_amount.py: >-
    You add the new amount to a page, but it replaces what the page showed before.
  submissions/wrong_answer/skips_the_first_page.py: >-
    You subtract one page too many, so the first page of a range is missing from its total.
