#!/usr/bin/env python3
"""Validates an input. With --part=NAME, it also applies that part's rules. The layout and the rules are at the end."""

import re
import sys
from fractions import Fraction

MOST_ITEMS = 10_000_000
MOST_BITS = 70_000
TOKEN = re.compile(r"[^\x00-\x20]+")
NUMBER = re.compile(r"(?!-[0.]*$)-?(?:0|[1-9][0-9]{0,9999})(?:\.([0-9]+))?")


class Invalid(Exception):
    pass


def require(holds, rule):
    if not holds:
        raise Invalid("this breaks the rule " + rule)


class Reader:
    """Reads tokens, with one space between them and a line break after every line."""

    def __init__(self, data):
        self.lines = data.decode("latin-1").split("\n")
        self.line = 0
        self.tokens = None

    def start_line(self):
        require(self.line < len(self.lines) - 1, "that every line is there, and ends with a line break")
        text = self.lines[self.line]
        self.line += 1
        self.tokens = iter(text.split(" ") if text else ())

    def end_line(self):
        require(next(self.tokens, None) is None, "that the line ends after its last value")

    def is_at(self, last_line):
        return self.line == len(self.lines) - 1 or self.lines[self.line] == last_line

    def end(self):
        require(self.line == len(self.lines) - 1 and not self.lines[-1], "that nothing follows the last line")

    def word(self):
        token = next(self.tokens, "")
        require(TOKEN.fullmatch(token), "that every value is there, with one space between two")
        return token

    def number(self, decimals):
        match = NUMBER.fullmatch(next(self.tokens, ""))
        require(match and len(match[1] or "") == decimals, "that a number stands here, in its one spelling")
        return Fraction(match[0]) if decimals else int(match[0])


def counted(count):
    require(0 <= count <= MOST_ITEMS, "that a count is from 0 to 10000000")
    return int(count)


def divide(left, right):
    return left // right if isinstance(left, int) and isinstance(right, int) else left / right


def power(base, exponent):
    bits = max(abs(base.numerator), base.denominator).bit_length() - 1
    if not isinstance(exponent, int) or abs(exponent) * max(1, bits) > MOST_BITS:
        raise ArithmeticError("a power is too large, or has no whole exponent")
    return base**exponent if exponent >= 0 else Fraction(base) ** exponent


def is_prime(number):
    """Miller and Rabin's test."""
    bases = [base for base in range(2, 100) if all(base % factor for factor in range(2, base))]
    if not 1 < number <= 10**40 or any(number % base == 0 for base in bases):
        return number in bases
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    odd = (number - 1) >> twos
    return all(
        pow(base, odd, number) == 1 or any(pow(base, odd << step, number) == number - 1 for step in range(twos))
        for base in bases
    )


def is_sorted(values, strictly):
    return all(a < b if strictly else a <= b for a, b in zip(values, values[1:]))


def is_connected(vertices, edges):
    parents = list(range(vertices))

    def root(vertex):
        while parents[vertex] != vertex:
            parents[vertex] = parents[parents[vertex]]
            vertex = parents[vertex]
        return vertex

    for u, v in edges:
        parents[root(u)] = root(v)
    return sum(parent == vertex for vertex, parent in enumerate(parents)) <= 1


def is_simple(edges, directed):
    return all(u != v for u, v in edges) and len({edge if directed else frozenset(edge) for edge in edges}) == len(edges)


def is_acyclic(vertices, edges):
    entering = [0] * vertices
    leaving = {}
    for u, v in edges:
        entering[v] += 1
        leaving.setdefault(u, []).append(v)
    free = [vertex for vertex in range(vertices) if not entering[vertex]]
    for u in free:
        for v in leaving.get(u, ()):
            entering[v] -= 1
            if not entering[v]:
                free.append(v)
    return len(free) == vertices


def objection(data, arguments):
    """Says what is wrong with the input, or returns None."""
    text = Reader(data)
    try:
        next((LAYOUTS[word] for word in arguments if word in LAYOUTS), LAYOUTS[None])(text)
        text.end()
    except (Invalid, ArithmeticError) as cause:
        return "At line %d, %s." % (text.line, cause)


def main():
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    found = objection(sys.stdin.buffer.read(), sys.argv[1:])
    if found:
        print(found, file=sys.stderr)
    sys.exit(43 if found else 42)
