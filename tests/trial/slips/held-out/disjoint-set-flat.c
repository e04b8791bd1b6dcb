#include <stdio.h>

typedef struct {
    short r, c;
} Pos;

int n, m;
char lake[1505][1505];
char wet[1505][1505];
int par[2260000];
Pos que[2260000], bird[2];
const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

int idx(int r, int c) {
    int k = r * n + c;
    return k;
}

int root(int v) {
    while (par[v] != v) {
        par[v] = par[par[v]];
        v = par[v];
    }
    return v;
}

int main() {
    int head = 0, tail = 0, cnt = 0, t, i, j, k;
    scanf("%d%d", &n, &m);
    for (i = 0; i < n; i++) scanf("%s", lake[i]);
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++) {
            Pos p = {i, j};
            par[idx(i, j)] = idx(i, j);
            if (lake[i][j] == 'X') continue;
            if (lake[i][j] == 'L') bird[cnt++] = p;
            lake[i][j] = '.';
            que[tail++] = p;
        }
    for (t = 0;; t++) {
        int last = tail;
        while (head < last) {
            Pos p = que[head++];
            wet[p.r][p.c] = 1;
            for (k = 0; k < 4; k++) {
                Pos q = {p.r + dr[k], p.c + dc[k]};
                if (q.r < 0 || q.r >= n || q.c < 0 || q.c >= m) continue;
                if (wet[q.r][q.c]) {
                    int a = root(idx(p.r, p.c));
                    int b = root(idx(q.r, q.c));
                    par[a] = b;
                } else if (lake[q.r][q.c] == 'X') {
                    lake[q.r][q.c] = '.';
                    que[tail++] = q;
                }
            }
        }
        if (root(idx(bird[0].r, bird[0].c)) == root(idx(bird[1].r, bird[1].c))) break;
    }
    printf("%d", t);
    return 0;
}
