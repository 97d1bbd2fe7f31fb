"""Weighs every set of pots."""
for _ in range(int(input())):
    n, capacity = map(int, input().split())
    assert n <= 12, "too large for a brute force"
    baskets = [(0, 0)]
    for _ in range(n):
        w, v = map(int, input().split())
        baskets += [(weight + w, value + v) for weight, value in baskets]
    print(max(value for weight, value in baskets if weight <= capacity))
