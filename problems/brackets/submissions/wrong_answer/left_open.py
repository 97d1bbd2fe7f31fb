"""Wrong: never looks at what is left on the stack."""


def is_balanced(word):
    stack = []
    for bracket in word:
        if bracket in "([":
            stack.append(bracket)
        elif not stack or stack.pop() + bracket not in ("()", "[]"):
            return False
    return True


for _ in range(int(input())):
    print("YES" if is_balanced(input()) else "NO")
