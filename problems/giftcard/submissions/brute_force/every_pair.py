"""Adds up every pair."""
from itertools import combinations

for _ in range(int(input())):
    n, s = map(int, input().split())
    assert n <= 100, "too large for a brute force"
    pairs = combinations(map(int, input().split()), 2)
    print("YES" if any(a + b == s for a, b in pairs) else "NO")
