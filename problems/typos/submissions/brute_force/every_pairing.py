"""Tries every choice of the letters of a that are not deleted, and of the letters of b that they become."""
from itertools import combinations

for _ in range(int(input())):
    a, b = input(), input()
    assert len(a) + len(b) <= 14, "too large for a brute force"
    print(
        min(
            len(a) + len(b) - 2 * count + sum(x != y for x, y in zip(kept, becomes))
            for count in range(min(len(a), len(b)) + 1)
            for kept in combinations(a, count)
            for becomes in combinations(b, count)
        )
    )
