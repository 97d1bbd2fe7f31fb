"""Wrong: fills the table upwards."""


def earnings(capacity, pots):
    best = [0] * (capacity + 1)
    for weight, value in pots:
        for room in range(weight, capacity + 1):
            if best[room - weight] + value > best[room]:
                best[room] = best[room - weight] + value
    return best[capacity]


for _ in range(int(input())):
    n, c = map(int, input().split())
    print(earnings(c, [tuple(map(int, input().split())) for _ in range(n)]))
