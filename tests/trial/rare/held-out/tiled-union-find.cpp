#include <cstdio>
#include <cstring>
#include <utility>
#include <vector>
using namespace std;

const int W = 1536, T = 8;
char g[W * W];
bool openTile[W / T][W / T];
int up[W * W];

// A tile without ice is one node, named after its first cell.
inline int node(int p) {
    int r = p / W / T, c = p % W / T;
    return openTile[r][c] ? r * T * W + c * T : p;
}
int root(int x) {
    while (up[x]) {
        if (up[up[x]]) up[x] = up[up[x]];
        x = up[x];
    }
    return x;
}
inline void join(int p, int q) {
    p = root(node(p)), q = root(node(q));
    if (p > q) swap(p, q);
    if (p != q) up[q] = p;
}
inline bool wet(int p) { return g[p] == '.' || g[p] == 'L'; }

int main() {
    int R, C, swan[2], k = 0;
    if (scanf("%d %d", &R, &C) != 2) return 0;
    for (int r = T; r < R + T; r++) {
        char* row = g + r * W + T;
        if (scanf("%s", row) != 1) return 0;
        for (char* s = row; (s = strchr(s, 'L')); s++) swan[k++] = s - g;
    }
    for (int r = T; r <= R; r += T)
        for (int c = T; c <= C; c += T) {
            bool open = true;
            for (int i = 0; i < T && open; i++) open = !memchr(g + (r + i) * W + c, 'X', T);
            openTile[r / T][c / T] = open;
        }
    vector<int> today, tomorrow;
    auto visit = [&](int p) {
        for (int q : {p - 1, p + 1, p - W, p + W}) {
            if (g[q] == 'X') {
                g[q] = 'm';
                tomorrow.push_back(q);
            } else if (wet(q))
                join(p, q);
        }
    };
    for (int r = T; r < R + T; r++)
        for (int c = T; c < C + T; c++) {
            if (openTile[r / T][c / T] && r % T && r % T != T - 1 && c % T == 1) c += T - 2;
            if (wet(r * W + c)) visit(r * W + c);
        }
    int day = 0;
    while (!tomorrow.empty() && root(swan[0]) != root(swan[1])) {
        day++;
        today.swap(tomorrow);
        tomorrow.clear();
        for (int p : today) {
            g[p] = '.';
            visit(p);
        }
    }
    printf("%d\n", day);
}
