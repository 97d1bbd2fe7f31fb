reference: submissions/accepted/Main.java
input: |
  T
  repeat T:
    n s  -- the number of items, and what the card is worth
    a[n]  -- the prices
where:
  - 1 <= T <= 100
  - 2 <= n <= 50000
  - sum(n) <= 57000
  - 1 <= a <= 10^6
  - a is distinct
  - 2 <= s <= 2 * 10^6
parts:
  - {name: small, points: 30, where: [n <= 10, a <= 30, s <= 60]}
  - {name: large, points: 70}
tags: [sorting, searching]
difficulty: easy
hints:
  submissions/wrong_answer/buys_one_twice.py: >-
    You let an item pair up with itself, but the shop has only one of each.
  submissions/wrong_answer/never_sorts.py: >-
    Your method needs the prices in order, but the input lists them in any order.
