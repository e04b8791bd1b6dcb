#include <bits/stdc++.h>
using namespace std;
using pii = pair<int, int>;
using tii = tuple<int, int, int>;
#define rep(i, n) for (int i = 0; i < (n); i++)

const int INF = 1e9;
const pii dirs[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

int main() {
    cin.tie(0)->sync_with_stdio(0);
    int n, m;
    cin >> n >> m;
    vector<string> a(n);
    for (auto& s : a) cin >> s;
    vector melt(n, vector<int>(m, INF));
    vector dist(n, vector<int>(m, INF));
    vector<pii> L;
    queue<pii> q;
    rep(i, n) {
        rep(j, m) {
            if (a[i][j] == 'L') L.emplace_back(i, j);
            if (a[i][j] != 'X') melt[i][j] = 0, q.emplace(i, j);
        }
    }
    auto ok = [&](int y, int x) { return 0 <= y && y < n && 0 <= x && x < m; };
    while (q.size()) {
        auto [y, x] = q.front();
        q.pop();
        for (auto [dy, dx] : dirs) {
            int ny = y + dy, nx = x + dx;
            if (!ok(ny, nx) || melt[ny][nx] != INF) continue;
            melt[ny][nx] = melt[y][x] + 1;
            q.emplace(ny, nx);
        }
    }
    priority_queue<tii, vector<tii>, less<tii>> pq;
    dist[L[0].first][L[0].second] = 0;
    pq.emplace(0, L[0].first, L[0].second);
    while (pq.size()) {
        auto [d, y, x] = pq.top();
        pq.pop();
        if (d > dist[y][x]) continue;
        if (pii(y, x) == L[1]) break;
        for (auto [dy, dx] : dirs) {
            int ny = y + dy, nx = x + dx;
            if (!ok(ny, nx)) continue;
            int nd = max(d, melt[ny][nx]);
            if (nd < dist[ny][nx]) {
                dist[ny][nx] = nd;
                pq.emplace(nd, ny, nx);
            }
        }
    }
    cout << dist[L[1].first][L[1].second];
}
