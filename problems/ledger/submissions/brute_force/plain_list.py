"""Adds up the pages afresh for every request."""
for _ in range(int(input())):
    n, q = map(int, input().split())
    assert n * q <= 10**4, "too large for a brute force"
    pages = [0] * (n + 1)
    for _ in range(q):
        kind, first, second = input().split()
        if kind == "set":
            pages[int(first)] = int(second)
        else:
            print(sum(pages[int(first) : int(second) + 1]))
