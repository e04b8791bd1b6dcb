#include <cstdio>
#include <utility>
#include <vector>
using namespace std;

const int W = 1502, PONDS = 750 * 750 + 5;
static char g[W * W];
static int owner[W * W], q[W * W];
static short depth[W * W];
const int D[4] = {1, -1, W, -W};

int main() {
    int R, C;
    scanf("%d %d", &R, &C);
    for (int r = 1; r <= R; r++) scanf("%s", g + r * W + 1);
    vector<int> parent(PONDS), swans;
    int ponds = 0, tail = 0;
    for (int s = W; s < (R + 1) * W; s++) {
        if (!g[s] || g[s] == 'X' || owner[s]) continue;
        owner[s] = ++ponds;
        parent[ponds] = ponds;
        int head = tail;
        q[tail++] = s;
        while (head < tail) {
            int p = q[head++];
            if (g[p] == 'L') swans.push_back(ponds);
            for (int d : D) {
                int n = p + d;
                if (g[n] && g[n] != 'X' && !owner[n]) owner[n] = ponds, q[tail++] = n;
            }
        }
    }
    // Grow all ponds at once; where two of them touch there is an edge.
    vector<vector<pair<int, int>>> edges(R + C);
    for (int head = 0; head < tail; head++) {
        int p = q[head];
        for (int d : D) {
            int n = p + d;
            if (!g[n]) continue;
            if (!owner[n]) {
                owner[n] = owner[p];
                depth[n] = depth[p] + 1;
                q[tail++] = n;
            } else if (owner[n] > owner[p]) {
                edges[max(depth[p], depth[n])].emplace_back(owner[p], owner[n]);
            }
        }
    }
    auto find = [&](int x) {
        while (parent[x] != x) x = parent[x] = parent[parent[x]];
        return x;
    };
    for (int day = 0; day < R + C; day++) {
        for (auto& e : edges[day]) {
            int a = find(e.first), b = find(e.second);
            if (a < b)
                parent[b] = a;
            else
                parent[a] = b;
        }
        if (find(swans[0]) == find(swans[1])) {
            printf("%d\n", day);
            break;
        }
    }
}
