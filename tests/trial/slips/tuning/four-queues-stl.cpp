#include <iostream>
#include <queue>
#include <string>
using namespace std;

int R, C;
string board[1500];
bool visited[1500][1500];
queue<pair<int, int>> swanQ, swanNext, waterQ, waterNext;
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};

bool SwanBFS() {
    while (!swanQ.empty()) {
        int x = swanQ.front().first;
        int y = swanQ.front().second;
        swanQ.pop();
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= R || ny >= C) continue;
            if (visited[nx][ny]) continue;
            visited[nx][ny] = true;
            if (board[nx][ny] == '.')
                swanQ.push({nx, ny});
            else if (board[nx][ny] == 'X')
                swanNext.push({nx, ny});
            else
                return true;
        }
    }
    return false;
}

void WaterBFS() {
    while (!waterQ.empty()) {
        int x = waterQ.front().first;
        int y = waterQ.front().second;
        waterQ.pop();
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= R || ny >= C) continue;
            if (board[nx][ny] == 'X') {
                board[nx][ny] = '.';
                waterNext.push({nx, ny});
            }
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> R >> C;
    for (int i = 0; i < R; i++) {
        cin >> board[i];
        for (int j = 0; j < C; j++) {
            if (board[i][j] != 'X') waterQ.push({i, j});
            if (board[i][j] == 'L' && swanQ.empty()) {
                swanQ.push({i, j});
            }
        }
    }
    int day = 0;
    while (!SwanBFS()) {
        WaterBFS();
        swap(swanQ, swanNext);
        swap(waterQ, waterNext);
        day++;
    }
    cout << day << '\n';
}
