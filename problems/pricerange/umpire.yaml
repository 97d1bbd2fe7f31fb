reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n q  -- the numbers of books and of customers
    a[n]  -- the prices
    repeat q:
      l r  -- a customer's lowest and highest price
where:
  - 1 <= T <= 10
  - 1 <= n <= 30000
  - 1 <= q <= 15000
  - sum(n) <= 33000
  - sum(q) <= 17000
  - 1 <= a <= 10^5
  - a is sorted
  - 1 <= l <= r <= 10^5
parts:
  - {name: small, points: 30, where: [n <= 20, q <= 20, a <= 50, r <= 50]}
  - {name: large, points: 70}
tags: [searching]
difficulty: easy
hints:
  submissions/wrong_answer/excludes_highest.py: >-
    You leave out the books that cost exactly a customer's highest price.
  submissions/wrong_answer/stops_at_any_match.py: >-
    Your search stops at the first match that it meets, but several books may have that price.
