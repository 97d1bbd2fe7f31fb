#!/usr/bin/env python3
"""An output validator that frees the order of lines or tokens, as its arguments say."""

import os
import sys
from collections import Counter

FLAGS = sys.argv[4:]


def arranged(text):
    """The text in a form that is the same for every order that is allowed."""
    if "case_sensitive" not in FLAGS:
        text = text.lower()
    if "tokens_in_any_order" in FLAGS:
        return Counter(text.split())
    lines = filter(None, (line.split() for line in text.split(b"\n")))
    if "lines_in_any_order" in FLAGS:
        return Counter(b" ".join(tokens) for tokens in lines)
    return [b" ".join(sorted(tokens)) for tokens in lines]


with open(sys.argv[2], "rb") as answer:
    if arranged(answer.read()) == arranged(sys.stdin.buffer.read()):
        sys.exit(42)
with open(os.path.join(sys.argv[3], "judgemessage.txt"), "w") as message:
    print("The output differs from the answer in more than its order.", file=message)
sys.exit(43)
