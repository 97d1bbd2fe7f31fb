for _ in range(int(input())):
    n = int(input())
    days = list(map(int, input().split()))
    best = ending_here = days[0]
    for profit in days[1:]:
        ending_here = max(ending_here + profit, profit)
        best = max(best, ending_here)
    print(best)
