"""Wrong: searches depth first."""


def steps_to_exit(squares, width):
    steps = [-1] * len(squares)
    waiting = [squares.index("S")]
    steps[waiting[0]] = 0
    while waiting:
        square = waiting.pop()
        for near in (square - width, square + width, square - 1, square + 1):
            if squares[near] != "#" and steps[near] < 0:
                steps[near] = steps[square] + 1
                waiting.append(near)
    return steps[squares.index("E")]


for _ in range(int(input())):
    h, w = map(int, input().split())
    rows = ["#" * w] + [input() for _ in range(h)] + ["#" * w]
    print(steps_to_exit("#".join(rows) + "#", w + 1))
