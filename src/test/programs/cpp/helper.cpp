#include <cstdlib>

long long total(const char *words) {
    long long sum = 0;
    for (char *rest; *words; words = rest) sum += std::strtoll(words, &rest, 10);
    return sum;
}
