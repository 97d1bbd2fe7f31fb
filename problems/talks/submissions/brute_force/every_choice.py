"""Lists every set of talks in which no two overlap."""
for _ in range(int(input())):
    n = int(input())
    assert n <= 12, "too large for a brute force"
    choices = [[]]
    for _ in range(n):
        start, end = map(int, input().split())
        choices += [chosen + [(start, end)] for chosen in choices if all(e <= start or end <= s for s, e in chosen)]
    print(max(map(len, choices)))
