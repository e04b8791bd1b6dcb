#include <cstring>
#include <iostream>
#include <queue>
#define FOR(i, n) for (int i = 0; i < (n); i++)
using namespace std;

struct Point {
    int r, c;
};
int N, M, swanCnt, maxDay;
int meltDay[1501][1501];
bool visited[1501][1501];
Point swan[2];
int mv[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

bool canMeet(int limit) {
    queue<Point> q;
    q.push(swan[0]);
    visited[swan[0].r][swan[0].c] = true;
    while (q.size()) {
        Point now = q.front();
        q.pop();
        if (now.r == swan[1].r && now.c == swan[1].c) return true;
        FOR(i, 4) {
            int nr = now.r + mv[i][0], nc = now.c + mv[i][1];
            if (nr < 0 || nc < 0 || nr >= N || nc >= M) continue;
            if (visited[nr][nc] || meltDay[nr][nc] > limit) continue;
            visited[nr][nc] = true;
            q.push({nr, nc});
        }
    }
    return false;
}

int main() {
    ios_base::sync_with_stdio(false);
    cin >> N >> M;
    memset(meltDay, -1, sizeof(meltDay));
    queue<Point> w;
    FOR(i, N) {
        string line;
        cin >> line;
        FOR(j, M) {
            if (line[j] == 'L') swan[swanCnt++] = {i, j};
            if (line[j] != 'X') {
                meltDay[i][j] = 0;
                w.push({i, j});
            }
        }
    }
    while (w.size()) {
        Point now = w.front();
        w.pop();
        maxDay = meltDay[now.r][now.c];
        FOR(i, 4) {
            int nr = now.r + mv[i][0], nc = now.c + mv[i][1];
            if (nr < 0 || nc < 0 || nr >= N || nc >= M || meltDay[nr][nc] >= 0) continue;
            meltDay[nr][nc] = maxDay + 1;
            w.push({nr, nc});
        }
    }
    int left = 0, right = maxDay, answer = maxDay;
    while (left <= right) {
        int mid = (left + right) / 2;
        if (canMeet(mid)) {
            answer = mid;
            right = mid - 1;
        } else {
            left = mid + 1;
        }
    }
    cout << answer;
    return 0;
}
