def total(words):
    return sum(map(int, words))


def zeros(count):
    return [0] * count
