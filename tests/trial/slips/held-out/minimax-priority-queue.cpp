#include <bits/stdc++.h>
using namespace std;

struct Node {
    int day, y, x;
    bool operator<(const Node& o) const { return day < o.day; }
};

const int DY[4] = {-1, 1, 0, 0};
const int DX[4] = {0, 0, -1, 1};

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> ice(n, vector<int>(m, -1));
    vector<Node> swans;
    queue<Node> q;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < m; ++j) {
            char c;
            cin >> c;
            if (c == 'X') continue;
            ice[i][j] = 0;
            q.push({0, i, j});
            if (c == 'L') swans.push_back({0, i, j});
        }
    }
    auto ok = [&](int y, int x) { return y >= 0 && y < n && x >= 0 && x < m; };

    while (!q.empty()) {
        auto [d, y, x] = q.front();
        q.pop();
        for (int k = 0; k < 4; ++k) {
            int ny = y + DY[k], nx = x + DX[k];
            if (ok(ny, nx) && ice[ny][nx] < 0) {
                ice[ny][nx] = d + 1;
                q.push({d + 1, ny, nx});
            }
        }
    }

    vector<vector<bool>> done(n, vector<bool>(m));
    priority_queue<Node> pq;
    pq.push(swans[0]);
    while (!pq.empty()) {
        auto [d, y, x] = pq.top();
        pq.pop();
        if (done[y][x]) continue;
        done[y][x] = true;
        if (y == swans[1].y && x == swans[1].x) {
            cout << d << endl;
            break;
        }
        for (int k = 0; k < 4; ++k) {
            int ny = y + DY[k], nx = x + DX[k];
            if (ok(ny, nx) && !done[ny][nx]) pq.push({max(d, ice[ny][nx]), ny, nx});
        }
    }
    return 0;
}
