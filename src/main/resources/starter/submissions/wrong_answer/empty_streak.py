# Wrong: it takes a streak of no days when every day is a loss.
for _ in range(int(input())):
    input()
    best = ending_here = 0
    for profit in map(int, input().split()):
        ending_here = max(ending_here + profit, 0)
        best = max(best, ending_here)
    print(best)
