#include <stdio.h>
#include <stdlib.h>

int n, m;
char g[1500][1501];
int *par, *qy, *qx;
const int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

int find(int a) {
    while (par[a] != a) {
        par[a] = par[par[a]];
        a = par[a];
    }
    return a;
}

int inside(int y, int x) { return y >= 0 && y < n && x >= 0 && x < m; }

void join_around(int y, int x) {
    int k;
    for (k = 0; k < 4; k++) {
        int ny = y + dy[k], nx = x + dx[k];
        if (inside(ny, nx) && g[ny][nx] != 'X') {
            int a = find(y * m + x);
            int b = find(ny * m + nx);
            par[b] = a;
        }
    }
}

int main() {
    int i, j, k, swan[2], cnt = 0, front = 0, rear = 0, ans;
    scanf("%d%d", &n, &m);
    par = calloc(1500 * 1500, sizeof(int));
    qy = malloc(sizeof(int) * n * m);
    qx = malloc(sizeof(int) * n * m);
    for (i = 0; i < n * m; i++) par[i] = i;
    for (i = 0; i < n; i++) scanf("%s", g[i]);
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++) {
            if (g[i][j] == 'X') continue;
            if (g[i][j] == 'L') swan[cnt++] = i * n + j;
            qy[rear] = i;
            qx[rear++] = j;
        }
    for (ans = 0;; ans++) {
        int last = rear;
        for (i = front; i < last; i++) join_around(qy[i], qx[i]);
        if (find(swan[0]) == find(swan[1])) break;
        for (; front < last; front++)
            for (k = 0; k < 4; k++) {
                int ny = qy[front] + dy[k], nx = qx[front] + dx[k];
                if (inside(ny, nx) && g[ny][nx] == 'X') {
                    g[ny][nx] = '.';
                    qy[rear] = ny;
                    qx[rear++] = nx;
                }
            }
    }
    printf("%d", ans);
    return 0;
}
