import sys
import threading

import helper


def depth(n):
    return 0 if n == 0 else (depth(n - 1) * 31 + n) % 1000003


task, line = input(), input()
if task == "sum":
    print(helper.total(line.split()))
elif task == "text":
    print("«" + line + "»")
elif task == "device":
    print(open("/dev/stdin").read().split()[-1])
elif task == "deep":
    sys.setrecursionlimit(int(line) + 100)
    print(depth(int(line)))
elif task == "hold":
    blocks = [None] * int(line)
    for i in range(len(blocks) + 4000):
        blocks[i % len(blocks)] = bytearray([1]) * 65536
    print(sum(block[-1] for block in blocks))
elif task == "huge":
    print(len(helper.zeros(int(line))))
elif task == "power":
    print(2 ** int(line))
elif task == "divide":
    print(100 // int(line))
elif task == "background":
    threading.Thread(target=lambda: [][0]).start()
elif task == "spin":
    while True:
        pass
elif task == "flood":
    while True:
        print(line)
