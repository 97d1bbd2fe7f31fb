"""Wrong: checks only the upper bounds, and Python reads the index -1 as the last."""


def steps_to_exit(rows, h, w):
    queue = [(r, row.index("S"), 0) for r, row in enumerate(rows) if "S" in row]
    for row, column, steps in queue:
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if r < h and c < w and rows[r][c] in ".E":
                if rows[r][c] == "E":
                    return steps + 1
                rows[r][c] = "#"
                queue.append((r % h, c % w, steps + 1))
    return -1


for _ in range(int(input())):
    h, w = map(int, input().split())
    print(steps_to_exit([list(input()) for _ in range(h)], h, w))
