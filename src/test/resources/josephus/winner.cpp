#include <bits/stdc++.h>
using namespace std;

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        long long n, k, position = 0;
        cin >> n >> k;
        for (int size = 1; size <= n; size++) position = (position + k) % size;
        cout << position + 1 << "\n";
    }
}
