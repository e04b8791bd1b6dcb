#include <algorithm>
#include <cstdio>
#include <numeric>
#include <unordered_map>
#include <vector>
using namespace std;

const int W = 1502;
struct Edge {
    int a, b, day;
};
char g[W * W];
int owner[W * W], que[W * W];
short melt[W * W];
vector<int> up;

int root(int x) {
    while (up[x] != x) x = up[x] = up[up[x]];
    return x;
}

int main() {
    int R, C, n = 0, tail = 0, swan[2], k = 0;
    if (scanf("%d %d", &R, &C) != 2) return 0;
    for (int r = 1; r <= R; r++)
        if (scanf("%s", g + r * W + 1) != 1) return 0;
    const int step[4] = {1, W, -1, -W};
    for (int r = 1; r <= R; r++)
        for (int p = r * W + 1; p <= r * W + C; p++) {
            if (g[p] == 'L') swan[k++] = p;
            if (g[p] == 'X' || owner[p]) continue;
            owner[p] = ++n;
            que[tail++] = p;
            for (int h = tail - 1; h < tail; h++)
                for (int s : step) {
                    int q = que[h] + s;
                    if (g[q] && g[q] != 'X' && !owner[q]) owner[q] = n, que[tail++] = q;
                }
        }
    vector<Edge> edges;
    unordered_map<unsigned, int> slot;
    slot.reserve(2 * n);
    for (int h = 0; h < tail; h++) {
        int p = que[h];
        for (int s : step) {
            int q = p + s;
            if (!g[q]) continue;
            if (!owner[q]) {
                owner[q] = owner[p];
                melt[q] = melt[p] + 1;
                que[tail++] = q;
            } else if (owner[q] != owner[p]) {
                int a = min(owner[p], owner[q]), b = max(owner[p], owner[q]);
                int day = max(melt[p], melt[q]);
                auto it = slot.emplace((size_t)a * n + b, (int)edges.size());
                if (it.second)
                    edges.push_back({a, b, day});
                else
                    edges[it.first->second].day = min(edges[it.first->second].day, day);
            }
        }
    }
    sort(edges.begin(), edges.end(), [](const Edge& x, const Edge& y) { return x.day < y.day; });
    up.resize(n + 1);
    iota(up.begin(), up.end(), 0);
    int answer = 0;
    for (const Edge& e : edges) {
        if (root(owner[swan[0]]) == root(owner[swan[1]])) break;
        int a = root(e.a), b = root(e.b);
        up[max(a, b)] = min(a, b);
        answer = e.day;
    }
    printf("%d\n", answer);
}
