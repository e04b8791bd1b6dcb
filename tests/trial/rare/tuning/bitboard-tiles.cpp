#include <cstdio>
#include <utility>
#include <vector>
using namespace std;
typedef unsigned long long u64;

const int T = 190;
const u64 LEFT = 0x0101010101010101ULL, RIGHT = LEFT << 7;
static u64 water[T * T], inside[T * T], reach[T * T], fresh[T * T];

inline u64 grow(u64 b) { return b | b << 8 | b >> 8 | (b & ~RIGHT) << 1 | (b & ~LEFT) >> 1; }

// Hands f the cells next to b, in its own 8x8 tile and in the four around it.
template <class F>
inline void around(int t, u64 b, F f) {
    f(t, grow(b));
    f(t - T, b << 56);
    f(t + T, b >> 56);
    f(t - 1, (b & LEFT) << 7);
    f(t + 1, (b & RIGHT) >> 7);
}

int main() {
    int R, C, tile[2], swans = 0;
    u64 bit[2];
    char line[1504];
    scanf("%d %d", &R, &C);
    for (int r = 0; r < R; r++) {
        scanf("%s", line);
        for (int c = 0; c < C; c++) {
            int t = (r / 8 + 1) * T + c / 8 + 1;
            u64 b = 1ULL << (r % 8 * 8 + c % 8);
            inside[t] |= b;
            if (line[c] != 'X') water[t] |= b;
            if (line[c] == 'L') tile[swans] = t, bit[swans++] = b;
        }
    }
    vector<pair<int, u64>> front, todo;
    vector<int> changed;
    for (int t = 0; t < T * T; t++)
        if (water[t] && ~water[t]) front.emplace_back(t, water[t]);
    static u64 blocked[T * T];
    todo.emplace_back(tile[0], bit[0]);
    int day = 0;
    while (!(reach[tile[1]] & bit[1])) {
        day++;
        for (auto [t, b] : front)
            around(t, b, [&](int n, u64 m) {
                m &= inside[n] & ~water[n];
                if (m && !fresh[n]) changed.push_back(n);
                fresh[n] |= m;
            });
        front.clear();
        for (int t : changed) {
            water[t] |= fresh[t];
            front.emplace_back(t, fresh[t]);
            if (blocked[t] & fresh[t]) todo.emplace_back(t, blocked[t] & fresh[t]);
            fresh[t] = 0;
        }
        changed.clear();
        while (!todo.empty()) {
            auto [t, b] = todo.back();
            todo.pop_back();
            if (!(b &= ~reach[t])) continue;
            for (u64 n; (n = grow(b) & water[t]) != b;) b = n;
            reach[t] |= b;
            around(t, b, [&](int n, u64 m) {
                blocked[n] |= m & ~water[n];
                if (m &= water[n] & ~reach[n]) todo.emplace_back(n, m);
            });
        }
    }
    printf("%d\n", day);
}
