name: Python 3 with NumPy
like: python3
install: [python3, python3-numpy]
version: [python3, -c, import numpy; print(numpy.__version__)]
memory:
  runtime_mib: 32
  least_mib: 16
  exhausted: (?m)^(numpy\.[\w.]*)?MemoryError|Cannot allocate memory
speed: {start_ms: 90, slowness: 30}
self_test:
  file: next.py
  program: |
    import numpy
    print(numpy.add(int(input()), 1))
