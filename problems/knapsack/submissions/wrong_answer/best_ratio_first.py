"""Wrong: is greedy, which would be right only if pots could be cut."""
for _ in range(int(input())):
    n, room = map(int, input().split())
    pots = [tuple(map(int, input().split())) for _ in range(n)]
    coins = 0
    for weight, value in sorted(pots, key=lambda pot: -pot[1] / pot[0]):
        if weight <= room:
            room -= weight
            coins += value
    print(coins)
