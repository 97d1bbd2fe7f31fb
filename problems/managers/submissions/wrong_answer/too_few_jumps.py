"""Wrong: has jumps for a depth of about a thousand."""
for _ in range(int(input())):
    n, q = map(int, input().split())
    above = [[0, 1] + list(map(int, input().split()))]
    depth = [0] * (n + 1)
    for employee in range(2, n + 1):
        depth[employee] = depth[above[0][employee]] + 1
    while len(above) < 10:
        half = above[-1]
        above.append([half[middle] for middle in half])
    answers = []
    for _ in range(q):
        u, v = map(int, input().split())
        if depth[u] < depth[v]:
            u, v = v, u
        for level in reversed(range(len(above))):
            if depth[u] - depth[v] >= 1 << level:
                u = above[level][u]
        for jump in reversed(above):
            if jump[u] != jump[v]:
                u, v = jump[u], jump[v]
        answers.append(u if u == v else above[0][u])
    print(*answers)
