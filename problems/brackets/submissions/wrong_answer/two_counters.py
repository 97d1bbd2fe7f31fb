"""Wrong: counts the open brackets of each kind, and forgets their order."""


def is_balanced(word, opening, closing):
    depth = 0
    for bracket in word:
        depth += (bracket == opening) - (bracket == closing)
        if depth < 0:
            return False
    return depth == 0


for _ in range(int(input())):
    s = input()
    print("YES" if is_balanced(s, "(", ")") and is_balanced(s, "[", "]") else "NO")
