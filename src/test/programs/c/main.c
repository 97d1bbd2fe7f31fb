#include <stdio.h>
#include <stdlib.h>
#include <string.h>

long long total(char *words);

static char task[16], line[1 << 22];

static int depth(int n) { return n == 0 ? 0 : (depth(n - 1) * 31 + n) % 1000003; }

int main(void) {
    if (scanf("%15s %[^\n]", task, line) != 2) return 1;
    int n = atoi(line);
    if (!strcmp(task, "sum")) printf("%lld\n", total(line));
    if (!strcmp(task, "text")) printf("«%s»\n", line);
    if (!strcmp(task, "device") && fscanf(fopen("/dev/stdin", "r"), "%*s %s", line)) puts(line);
    if (!strcmp(task, "deep")) printf("%d\n", depth(n));
    if (!strcmp(task, "hold")) {
        char **blocks = calloc(n, sizeof(char *));
        for (int i = 0; i < n + 4000; i++) {
            free(blocks[i % n]);
            blocks[i % n] = memset(malloc(65536), 1, 65536);
        }
        printf("%d\n", n * blocks[0][0]);
    }
    if (!strcmp(task, "huge")) {
        volatile long long *all = malloc(8LL * n);
        printf("%lld\n", all[0] = n);
    }
    if (!strcmp(task, "divide")) printf("%d\n", 100 / n);
    if (!strcmp(task, "spin")) for (volatile unsigned i = 0;; i++) {}
    if (!strcmp(task, "flood")) for (;;) puts(line);
}
