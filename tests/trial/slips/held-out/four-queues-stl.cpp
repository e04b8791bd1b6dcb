#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
typedef pair<int, int> pii;

int R, C;
string board[1500];
bool chk[1500][1500];
queue<pii> water, nextWater, swan, nextSwan;
vector<pii> L;
int dx[] = {1, 0, -1, 0};
int dy[] = {0, 1, 0, 1};

bool OOB(int x, int y) { return x < 0 || x >= R || y < 0 || y >= C; }

void meltIce() {
    while (!water.empty()) {
        pii cur = water.front();
        water.pop();
        for (int dir = 0; dir < 4; dir++) {
            int nx = cur.first + dx[dir];
            int ny = cur.second + dy[dir];
            if (OOB(nx, ny) || board[nx][ny] != 'X') continue;
            board[nx][ny] = '.';
            nextWater.push({nx, ny});
        }
    }
    swap(water, nextWater);
}

bool moveSwan() {
    while (!swan.empty()) {
        pii cur = swan.front();
        swan.pop();
        if (cur == L[1]) return true;
        for (int dir = 0; dir < 4; dir++) {
            int nx = cur.first + dx[dir];
            int ny = cur.second + dy[dir];
            if (OOB(nx, ny) || chk[nx][ny]) continue;
            chk[nx][ny] = true;
            if (board[nx][ny] == 'X')
                nextSwan.push({nx, ny});
            else
                swan.push({nx, ny});
        }
    }
    swap(swan, nextSwan);
    return false;
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> R >> C;
    for (int i = 0; i < R; i++) {
        cin >> board[i];
        for (int j = 0; j < C; j++) {
            if (board[i][j] != 'X') water.push({i, j});
            if (board[i][j] == 'L') L.push_back({i, j});
        }
    }
    swan.push(L[0]);
    chk[L[0].first][L[0].second] = true;
    int ans = 0;
    while (!moveSwan()) {
        meltIce();
        ans++;
    }
    cout << ans << '\n';
}
