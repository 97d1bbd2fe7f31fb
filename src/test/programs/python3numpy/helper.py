import numpy


def total(words):
    numbers = numpy.array(words, dtype=numpy.float64)
    return int(numbers @ numpy.ones(len(numbers)))


def zeros(count):
    return numpy.zeros(count)
