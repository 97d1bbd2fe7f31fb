"""Wrong: leaves the first row and column of the table at zero."""


def distance(a, b):
    above = [0] * (len(b) + 1)
    for x in a:
        row = [0]
        for y, diagonal, up in zip(b, above, above[1:]):
            row.append(diagonal if x == y else 1 + min(diagonal, up, row[-1]))
        above = row
    return above[-1]


for _ in range(int(input())):
    print(distance(input(), input()))
