for _ in range(int(input())):
    input()
    profits = [int(word) for word in input().split()]
    best = ending_here = profits[0]
    for profit in profits[1:]:
        ending_here = max(ending_here + profit, profit)
        best = max(best, ending_here)
    print(best)
