#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>
using namespace std;

struct DSU {
    vector<int> p, sz;
    DSU(int n) : p(n), sz(n, 1) { iota(p.begin(), p.end(), 0); }
    int find(int x) { return p[x] == x ? x : p[x] = find(p[x]); }
    void unite(int a, int b) {
        int ra = find(a), rb = find(b);
        if (ra == rb) return;
        if (sz[ra] < sz[rb]) {
            p[ra] = rb;
            sz[rb] += sz[ra];
        } else {
            p[b] = ra;
            sz[ra] += sz[rb];
        }
    }
};

char buf[1510];
vector<pair<int, int>> edges[3001];

int main() {
    int r, c;
    scanf("%d %d", &r, &c);
    vector<int> d(r * c, -1), order, who;
    for (int i = 0; i < r; i++) {
        scanf("%s", buf);
        for (int j = 0; j < c; j++) {
            if (buf[j] == 'L') who.push_back(i * c + j);
            if (buf[j] != 'X') {
                d[i * c + j] = 0;
                order.push_back(i * c + j);
            }
        }
    }
    auto relax = [&](int from, int to) {
        if (d[to] != -1) return;
        d[to] = d[from] + 1;
        order.push_back(to);
    };
    for (size_t h = 0; h < order.size(); h++) {
        int v = order[h];
        if (v >= c) relax(v, v - c);
        if (v + c < r * c) relax(v, v + c);
        if (v % c > 0) relax(v, v - 1);
        if (v % c < c - 1) relax(v, v + 1);
    }
    for (int v = 0; v < r * c; v++) {
        if (v + c < r * c) edges[max(d[v], d[v + c])].emplace_back(v, v + c);
        if (v % c < c - 1) edges[max(d[v], d[v + 1])].emplace_back(v, v + 1);
    }
    DSU dsu(r * c);
    int day = 0;
    for (; day <= 3000; day++) {
        for (auto& e : edges[day]) dsu.unite(e.first, e.second);
        if (dsu.find(who[0]) == dsu.find(who[1])) break;
    }
    printf("%d\n", day);
}
