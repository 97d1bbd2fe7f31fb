def predictTheWinner(n, k):
    """The number of the last of n players, when each round passes the ball k - 1 times."""
    return 0
