reference: @@reference@@
input: |
  T
  repeat T:
    n
    a[n]
where:
  - 1 <= T <= 10
  - 1 <= n <= 20000
  - -10^9 <= a <= 10^9
parts:
  - {name: small, points: 30, where: [n <= 100]}
  - {name: large, points: 70}
