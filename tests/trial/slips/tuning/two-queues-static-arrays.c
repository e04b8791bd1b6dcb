#include <stdio.h>
#define MAX 2250005

char lake[1501][1502];
char seen[1501][1501];
int water[MAX], cur[MAX], nxt[MAX];
int wh, wt, cn, nn;
int R, C;
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

int move_swan(void) {
    for (int h = 0; h < cn; h++) {
        int r = cur[h] / C, c = cur[h] % C;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= R || nc < 0 || nc >= C || seen[nr][nc]) continue;
            seen[nr][nc] = 1;
            if (lake[nr][nc] == 'L') return 1;
            if (lake[nr][nc] == 'X')
                nxt[nn++] = nr * C + nc;
            else
                cur[cn++] = nr * C + nc;
        }
    }
    for (int i = 0; i < nn; i++) cur[i] = nxt[i];
    cn = nn;
    nn = 0;
    return 0;
}

void melt(void) {
    int end = wt;
    while (wh < end) {
        int r = water[wh] / C, c = water[wh] % C;
        wh++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= R || nc < 0 || nc >= C) continue;
            if (lake[nr][nc] == 'X') {
                lake[nr][nc] = '.';
                water[wt++] = nr * C + nc;
            }
        }
    }
}

int main(void) {
    int day = 0;
    scanf("%d %d", &R, &C);
    for (int i = 0; i < R; i++) {
        scanf("%s", lake[i]);
        for (int j = 0; j < C; j++) {
            if (lake[i][j] == '.') water[wt++] = i * C + j;
            if (lake[i][j] == 'L' && cn == 0) {
                cur[cn++] = i * C + j;
                seen[i][j] = 1;
            }
        }
    }
    while (!move_swan()) {
        melt();
        day++;
    }
    printf("%d\n", day);
    return 0;
}
