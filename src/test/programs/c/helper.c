#include <stdlib.h>

long long total(char *words) {
    long long sum = 0;
    while (*words) sum += strtoll(words, &words, 10);
    return sum;
}
