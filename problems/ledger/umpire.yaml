reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n q  -- the numbers of pages and of requests
    a[n]  -- the amounts at the start
    repeat q:
      one of:
        "set" i x
        "sum" l r
where:
  - 1 <= T <= 10
  - 1 <= n <= 20000
  - 1 <= q <= 12000
  - sum(n) <= 22000
  - sum(q) <= 13000
  - -10^6 <= a, x <= 10^6
  - 1 <= i <= n
  - 1 <= l <= r <= n
parts:
  - {name: small, points: 30, where: [n <= 20, q <= 30]}
  - {name: large, points: 70}
tags: [data structures]
difficulty: medium
hints:
  submissions/wrong_answer/forgets_the_amount.py: >-
    You work out a change from the page's first amount, but the page may have been set since.
  submissions/wrong_answer/stale_totals.py: >-
    You answer from totals that were computed at the start, and a changed page never reaches them.
