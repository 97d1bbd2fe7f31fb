#include <cstdio>

int predictTheWinner(int n, int k);

int main() {
    int calls, n, k;
    std::scanf("%d", &calls);
    while (calls-- > 0) {
        std::scanf("%d %d", &n, &k);
        std::printf("%d\n", predictTheWinner(n, k));
    }
}
