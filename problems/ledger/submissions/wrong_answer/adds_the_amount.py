"""Wrong: gives the tree the new amount, and not the change."""


def add(blocks, page, change):
    while page < len(blocks):
        blocks[page] += change
        page += page & -page


def total_up_to(blocks, page):
    total = 0
    while page > 0:
        total += blocks[page]
        page -= page & -page
    return total


for _ in range(int(input())):
    n, q = map(int, input().split())
    tree = [0] * (n + 1)
    for _ in range(q):
        kind, *numbers = input().split()
        first, second = map(int, numbers)
        if kind == "set":
            add(tree, first, second)
        else:
            print(total_up_to(tree, second) - total_up_to(tree, first - 1))
