def predictTheWinner(n, k):
    """Returns the number on the winning shirt."""
    return 0
