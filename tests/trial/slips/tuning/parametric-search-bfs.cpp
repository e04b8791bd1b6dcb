#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct P {
    int y, x;
};
int N, M;
int ice[1501][1501];
bool chk[1501][1501];
vector<P> sw;
int ay[4] = {-1, 0, 1, 0}, ax[4] = {0, 1, 0, -1};

bool out(int y, int x) { return y < 0 || x < 0 || y >= N || x >= M; }

bool go(int k) {
    queue<P> q;
    q.push(sw[0]);
    chk[sw[0].y][sw[0].x] = 1;
    while (!q.empty()) {
        P now = q.front();
        q.pop();
        if (now.y == sw[1].y && now.x == sw[1].x) return true;
        for (int d = 0; d < 4; d++) {
            int y = now.y + ay[d], x = now.x + ax[d];
            if (out(y, x) || chk[y][x] || ice[y][x] > k) continue;
            chk[y][x] = 1;
            q.push({y, x});
        }
    }
    return false;
}

int main() {
    cin >> N >> M;
    queue<P> w;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            char c;
            cin >> c;
            if (c == 'L') sw.push_back({i, j});
            if (c == 'X')
                ice[i][j] = -1;
            else
                w.push({i, j});
        }
    }
    int mx = 0;
    while (!w.empty()) {
        P now = w.front();
        w.pop();
        mx = ice[now.y][now.x];
        for (int d = 0; d < 4; d++) {
            int y = now.y + ay[d], x = now.x + ax[d];
            if (out(y, x) || ice[y][x] != -1) continue;
            ice[y][x] = mx + 1;
            w.push({y, x});
        }
    }
    int l = 0, r = mx, res = mx;
    memset(chk, 0, sizeof(chk));
    while (l <= r) {
        int mid = (l + r) / 2;
        if (go(mid)) {
            res = mid;
            r = mid - 1;
        } else {
            l = mid + 1;
        }
    }
    cout << res << endl;
    return 0;
}
