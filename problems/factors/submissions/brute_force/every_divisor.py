"""Tests every number from n down for being a prime divisor, and every power of it for dividing n."""
for n in iter(lambda: int(input()), 0):
    assert n <= 10**4, "too large for a brute force"
    for p in range(n, 1, -1):
        if n % p == 0 and all(p % d for d in range(2, p)):
            print(n, p, max(e for e in range(1, n.bit_length()) if n % p**e == 0))
