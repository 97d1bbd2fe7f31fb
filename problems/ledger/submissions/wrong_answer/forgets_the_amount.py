"""Wrong: updates the tree, but not the list from which the next change is computed."""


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


answers = []
for _ in range(int(input())):
    n, q = map(int, input().split())
    amounts = [0] + list(map(int, input().split()))
    tree = [0] * (n + 1)
    for i in range(1, n + 1):
        add(tree, i, amounts[i])
    for _ in range(q):
        kind, first, second = input().split()
        if kind == "set":
            add(tree, int(first), int(second) - amounts[int(first)])
        else:
            answers.append(total_up_to(tree, int(second)) - total_up_to(tree, int(first) - 1))
print(*answers, sep="\n")
