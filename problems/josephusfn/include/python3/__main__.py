import sys

from solution import predictTheWinner

calls, *numbers = map(int, sys.stdin.read().split())
for n, k in zip(numbers[::2], numbers[1::2]):
    print(predictTheWinner(n, k))
