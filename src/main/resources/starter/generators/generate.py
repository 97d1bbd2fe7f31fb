"""Prints one input. The arguments are a seed and the largest n."""
import random
import sys

rng = random.Random(int(sys.argv[1]))  # All chance comes from the seed.
largest = int(sys.argv[2])


def days(low, high):
    return [rng.randint(low, high) for _ in range(rng.randint(largest // 2, largest))]


# Every input has the case that wrong solutions miss: nothing but losses.
tests = [days(-1000, -1)] + [days(-1000, 1000) for _ in range(9)]
rng.shuffle(tests)
print(len(tests))
for test in tests:
    print(len(test))
    print(*test)
