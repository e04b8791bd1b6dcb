#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;
typedef unsigned long long u64;

const int S = 26, N = 1502 * S;
u64 bufA[N], bufB[N], reach[N], valid[S];
bool queued[N];

static inline u64 around(const u64* b, int i) {
    return b[i] | b[i] << 1 | b[i] >> 1 | b[i - 1] >> 63 | b[i + 1] << 63 | b[i - S] | b[i + S];
}

static inline u64 spread(u64 seed, u64 open) {
    u64 l = open, r = open;
    for (int s = 1; s < 64; s *= 2) {
        seed |= (seed << s & l) | (seed >> s & r);
        l &= l << s;
        r &= r >> s;
    }
    return seed;
}

int main() {
    int R, C, word[2], k = 0;
    u64 bit[2], *water = bufA, *next = bufB;
    char row[1504];
    if (scanf("%d %d", &R, &C) != 2) return 0;
    int words = (C + 63) / 64;
    for (int w = 1; w < words; w++) valid[w] = ~0ULL;
    valid[words] = (1ULL << (C & 63)) - 1;
    for (int r = 1; r <= R; r++) {
        if (scanf("%s", row) != 1) return 0;
        for (int c = 0; c < C; c++) {
            int i = r * S + 1 + c / 64;
            water[i] |= (u64)(row[c] != 'X') << (c & 63);
            if (row[c] == 'L') word[k] = i, bit[k++] = 1ULL << (c & 63);
        }
    }
    reach[word[0]] = bit[0];
    vector<int> work;
    auto wake = [&](int i) {
        if (!queued[i] && water[i] != reach[i] && (around(reach, i) & water[i] & ~reach[i])) {
            queued[i] = true;
            work.push_back(i);
        }
    };
    int day = 0;
    for (; day < R + C; day++) {
        for (int r = 1; r <= R; r++)
            for (int w = 1; w <= words; w++) wake(r * S + w);
        while (!work.empty()) {
            int i = work.back();
            work.pop_back();
            queued[i] = false;
            reach[i] = spread(around(reach, i) & water[i], water[i]);
            for (int j : {i - 1, i + 1, i - S, i + S}) wake(j);
        }
        if (reach[word[1]] & bit[1]) break;
        for (int r = 1; r <= R; r++)
            for (int w = 1; w <= words; w++) next[r * S + w] = around(water, r * S + w) & valid[w];
        swap(water, next);
    }
    printf("%d\n", day);
}
