"""Tries every choice of n - 1 cables."""
from itertools import combinations


def joins_all(n, cables):
    powered = {1}
    for _ in cables:
        for u, v, _ in cables:
            if u in powered or v in powered:
                powered |= {u, v}
    return len(powered) == n


for _ in range(int(input())):
    n, m = map(int, input().split())
    assert m <= 12, "too large for a brute force"
    offers = [tuple(map(int, input().split())) for _ in range(m)]
    print(min(sum(w for _, _, w in cables) for cables in combinations(offers, n - 1) if joins_all(n, cables)))
