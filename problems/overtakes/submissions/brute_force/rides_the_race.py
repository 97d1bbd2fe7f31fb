"""Rides the race: the winner moves to the front one overtake at a time, then the second, and so on."""
for _ in range(int(input())):
    n = int(input())
    assert n <= 200, "too large for a brute force"
    file = list(range(1, n + 1))
    overtakes = 0
    for place, cyclist in enumerate(map(int, input().split())):
        for i in range(file.index(cyclist), place, -1):
            file[i - 1], file[i] = file[i], file[i - 1]
            overtakes += 1
    print(overtakes)
