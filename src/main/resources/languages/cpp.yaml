name: C++
like: c
endings: [.cpp, .cc, .cxx, .C]
headers: [.h, .hpp, .hxx, .hh, .tpp, .ipp, .inl]
install: [g++]
version: c++ -dumpfullversion -dumpversion
editor: text/x-c++src
# GCC passes over a precompiled header that was made with other options, so the two commands have the same.
cache:
  files:
    bits/stdc++.h: '#include_next <bits/stdc++.h>'
  fill: c++ -std=gnu++20 -O2 -w -DONLINE_JUDGE {code_model} -I. -x c++-header bits/stdc++.h -o bits/stdc++.h.gch
compile: c++ -std=gnu++20 -O2 -w -DONLINE_JUDGE {code_model} -I{cache} {include} -o compiled.exe {sources} -x c++ {malloc} -lm
memory: {least_mib: 4, exhausted: 'std::bad_alloc|Cannot allocate memory'}
self_test:
  file: next.cpp
  program: |
    #include <cstdio>
    int main() { auto n = new int; std::scanf("%d", n); std::printf("%d\n", *n + 1); }
