def predictTheWinner(n, k):
    position = 0
    for size in range(1, n + 1):
        position = (position + k) % size
    return position + 1
