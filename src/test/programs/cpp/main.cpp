#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

long long total(const char *words);

int depth(int n) { return n == 0 ? 0 : (depth(n - 1) * 31 + n) % 1000003; }

int main() {
    string task, line;
    getline(cin, task);
    getline(cin, line);
    if (task == "sum") cout << total(line.c_str());
    if (task == "text") cout << "«" << line << "»";
    if (task == "device" && ifstream("/dev/stdin") >> line >> line) cout << line;
    if (task == "deep") cout << depth(stoi(line));
    if (task == "hold") {
        vector<vector<char>> blocks(stoi(line));
        for (size_t i = 0; i < blocks.size() + 4000; i++) blocks[i % blocks.size()] = vector<char>(65536, 1);
        cout << blocks.size();
    }
    if (task == "huge") cout << vector<long long>(stoi(line)).data();
    if (task == "divide") cout << 100 / stoi(line);
    if (task == "spin") for (volatile unsigned i = 0;; i = i + 1) {}
    if (task == "flood") for (;;) cout << line << '\n';
}
