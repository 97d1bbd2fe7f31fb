"""A rope gives a j-th piece of any length up to a j-th of its own, so the answer is the k-th largest such length."""
for _ in range(int(input())):
    n, k = map(int, input().split())
    assert n * k <= 10**4, "too large for a brute force"
    lengths = [float(rope) / j for rope in input().split() for j in range(1, k + 1)]
    print(f"{sorted(lengths)[-k]:.9f}")
