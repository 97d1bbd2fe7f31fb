"""Wrong: pads each row with zeros, which beat a negative total."""
for _ in range(int(input())):
    best = []
    for _ in range(int(input())):
        above = [0] + best + [0]
        best = [int(score) + max(above[j], above[j + 1]) for j, score in enumerate(input().split())]
    print(max(best))
