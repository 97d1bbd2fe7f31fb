"""Lists every team, and picks the smallest that has both employees."""
for _ in range(int(input())):
    n, q = map(int, input().split())
    assert n <= 100 and q <= 100, "too large for a brute force"
    managers = list(map(int, input().split()))
    teams = {employee: {employee} for employee in range(1, n + 1)}
    for employee in range(n, 1, -1):
        teams[managers[employee - 2]] |= teams[employee]
    disputes = [set(map(int, input().split())) for _ in range(q)]
    print(*(min((len(team), head) for head, team in teams.items() if both <= team)[1] for both in disputes))
