"""Wrong: the search returns any book of the price, as if prices were all different."""


def search(prices, price):
    low, high = 0, len(prices) - 1
    while low <= high:
        middle = (low + high) // 2
        if prices[middle] == price:
            return middle, middle + 1
        if prices[middle] < price:
            low = middle + 1
        else:
            high = middle - 1
    return low, low


for _ in range(int(input())):
    n, q = map(int, input().split())
    prices = list(map(int, input().split()))
    ranges = [tuple(map(int, input().split())) for _ in range(q)]
    print(*(search(prices, high)[1] - search(prices, low)[0] for low, high in ranges))
