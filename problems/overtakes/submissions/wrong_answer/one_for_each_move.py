"""Wrong: counts a number that jumps the left half once."""


def sort_and_count(order):
    if len(order) < 2:
        return order, 0
    left, in_left = sort_and_count(order[: len(order) // 2])
    right, in_right = sort_and_count(order[len(order) // 2 :])
    return sorted(left + right), in_left + in_right + sum(number < left[-1] for number in right)


for _ in range(int(input())):
    input()
    print(sort_and_count(list(map(int, input().split())))[1])
