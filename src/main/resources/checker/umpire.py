"""Helps to write a checker: `umpire.run(check)` calls `check(input, answer, output)` with three `Text`s.

The checker follows the ICPC protocol, so it runs on any judge that has this file beside it.
"""

import math
import os
import re
import sys

_ACCEPTS, _REJECTS, _FAULT = 42, 43, 3
_INTEGER = re.compile(rb"[+-]?[0-9]{1,10000}")
_REAL = re.compile(rb"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?")
# A long line is split into tokens a piece at a time, so that junk takes little more memory than its bytes.
_PIECE = re.compile(rb"[^\n]{0,65536}\S*")

_feedback = None
_answer = _output = None
_test = None


class Text:
    """The input, the answer or the output, read as tokens.

    A read that fails ends the checker. In the output that is a wrong answer, and elsewhere a fault of the problem.
    The student is never told a bound or a choice, since these may come from the answer.
    """

    def __init__(self, name, data):
        self._name = name
        self._data = data
        self._position = 0
        self._tokens = []
        self._next = 0
        # Of the piece that is in _tokens: its line, and the tokens before it on that line.
        self._line = 1
        self._before = 0
        # Of the token that was read last.
        self._last = b""
        self._last_line = 1

    def at_line_end(self):
        """Whether no token follows on this line."""
        while self._next == len(self._tokens):
            if self._data[self._position : self._position + 1] in (b"", b"\n"):
                return True
            piece = _PIECE.match(self._data, self._position)
            self._position = piece.end()
            self._before += len(self._tokens)
            self._tokens, self._next = piece.group().split(), 0
        return self._line != self._last_line

    def at_end(self):
        """Whether no token follows."""
        while self._next == len(self._tokens):
            self.at_line_end()
            if self._next == len(self._tokens):
                if self._position == len(self._data):
                    return True
                self._position += 1
                self._line += 1
                self._before, self._tokens, self._next = 0, [], 0
        return False

    def _token(self, kind):
        if self._next == len(self._tokens) and self.at_end():
            self._fail(None, "It ends too early: %s should follow." % kind)
        self._last = self._tokens[self._next]
        self._last_line = self._line
        self._next += 1
        return self._last

    def _bad_token(self, message, detail=""):
        found = ascii(self._last[:40].decode("utf-8", "replace"))
        place = "line %d, token %d" % (self._line, self._before + self._next)
        self._fail(place, message, "Found %s%s." % (found, detail))

    def _within(self, value, low, high):
        if (low is not None and value < low) or (high is not None and value > high):
            bounds = (-math.inf if low is None else low, math.inf if high is None else high)
            self._bad_token("This number is out of range.", ", which is not from %s to %s" % bounds)
        return value

    def integer(self, low=None, high=None):
        token = self._token("an integer")
        if not _INTEGER.fullmatch(token):
            self._bad_token("This should be an integer.")
        return self._within(int(token), low, high)

    def real(self, low=None, high=None):
        token = self._token("a number")
        if not _REAL.fullmatch(token) or math.isinf(float(token)):
            self._bad_token("This should be a number in decimal notation.")
        return self._within(float(token), low, high)

    def word(self, *choices):
        """Any token, or one of the choices. A choice matches in either case, and is returned as you spelt it."""
        token = self._token("a word")
        for choice in choices:
            if choice.encode().lower() == token.lower():
                return choice
        if choices:
            self._bad_token("This is none of the words that may stand here.", ", not " + " or ".join(choices))
        return token.decode("utf-8", "replace")

    def line(self):
        """The rest of this line, or else the next line that is not blank, with single spaces between its tokens."""
        words = bytearray(self._token("a line"))
        while not self.at_line_end():
            words += b" " + self._token("a word")
        return words.decode("utf-8", "replace")

    def _count(self, count):
        self.require(count >= 0, "A count is negative.")
        return range(count)

    def integers(self, count, low=None, high=None):
        return [self.integer(low, high) for _ in self._count(count)]

    def reals(self, count, low=None, high=None):
        return [self.real(low, high) for _ in self._count(count)]

    def words(self, count):
        return [self.word() for _ in self._count(count)]

    def tests(self):
        """Reads the number of tests and counts them from 1. Meanwhile every message names the test."""
        global _test
        for _test in range(1, self.integer(0) + 1):
            yield _test
        _test = None

    def require(self, condition, message):
        if not condition:
            self.reject(message)

    def reject(self, message):
        """Ends the checker. The student sees the message, so it should hold no expected value."""
        self._fail(self._place(), message)

    def _place(self):
        return "line %d" % self._last_line if self._last else None

    def _fail(self, place, message, detail=None):
        where = ", ".join(part for part in (_test and "test %d" % _test, place) if part)
        if self is not _output:
            _fault("The %s is wrong%s. %s %s" % (self._name, where and " at " + where, message, detail or ""))
        message = "The output is wrong%s. %s" % (where and " at " + where, message)
        for name, text in ("teammessage.txt", message), ("judgemessage.txt", "%s %s" % (message, detail or "")):
            with open(os.path.join(_feedback, name), "w", encoding="utf-8", errors="replace") as file:
                print(text.strip(), file=file)
        sys.exit(_REJECTS)


def _fault(message):
    print(message.strip(), file=sys.stderr)
    sys.exit(_FAULT)


def _is_same(expected, found, tolerance):
    if expected is None or found is None or not tolerance:
        return expected == found
    return abs(found - expected) <= tolerance * max(1, abs(expected))


def _both(expected, found):
    return "The answer gives %.200s, and the output %.200s." % (expected, found)


def _optimize(read, tolerance, is_better):
    expected, found = read(_answer), read(_output)
    if not _is_same(expected, found, tolerance):
        if found is not None and (expected is None or is_better(found, expected)):
            where = " in test %d" % _test if _test else ""
            _fault("The output is better than the answer%s. %s" % (where, _both(expected, found)))
        _output._fail(_output._place(), "A better result is possible.", _both(expected, found))


def minimize(read, tolerance=0):
    """Calls `read` on the answer and on the output, which must give as little. `None` stands for no solution."""
    _optimize(read, tolerance, lambda found, expected: found < expected)


def maximize(read, tolerance=0):
    """Calls `read` on the answer and on the output, which must give as much. `None` stands for no solution."""
    _optimize(read, tolerance, lambda found, expected: found > expected)


def agree(read, tolerance=0):
    """Calls `read` on the answer and on the output, which must give the same."""
    expected, found = read(_answer), read(_output)
    if not _is_same(expected, found, tolerance):
        _output._fail(_output._place(), "This is not the right result.", _both(expected, found))


def run(check):
    """Calls `check(input, answer, output)`, and accepts the output if that returns and has read all of it."""
    global _feedback, _answer, _output
    if len(sys.argv) < 4:
        _fault("Call this with INPUT ANSWER FEEDBACK_DIR, and the output on standard input.")
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    _feedback = sys.argv[3]
    with open(sys.argv[1], "rb") as given, open(sys.argv[2], "rb") as expected:
        input, _answer = Text("input", given.read()), Text("answer", expected.read())
    _output = Text("output", sys.stdin.buffer.read())
    if check(input, _answer, _output) is not None:
        _fault("The check returned a value, which decides nothing. Call output.require or output.reject instead.")
    if not _output.at_end():
        _output.word()
        _output._bad_token("It should have ended before this.")
    sys.exit(_ACCEPTS)
