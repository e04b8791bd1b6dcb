#include <stdio.h>
#define MAX 1501

char map[MAX][MAX + 1];
char visit[MAX][MAX];
int wq[MAX * MAX], sq[MAX * MAX], nq[MAX * MAX];
int wf, wr, sf, sr, nr;
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};
int R, C, goal;

int swim(void) {
    while (sf < sr) {
        int cur = sq[sf++];
        if (cur == goal) return 1;
        for (int d = 0; d < 4; d++) {
            int x = cur / C + dx[d], y = cur % C + dy[d];
            if (x < 0 || y < 0 || x >= R || y >= C || visit[x][y]) continue;
            visit[x][y] = 1;
            if (map[x][y] == 'X')
                nq[nr++] = x * C + y;
            else
                sq[sr++] = x * C + y;
        }
    }
    return 0;
}

void melt(void) {
    int end = wr;
    while (wf < end) {
        int cur = wq[wf++];
        for (int d = 0; d < 4; d++) {
            int x = cur / C + dx[d], y = cur % C + dy[d];
            if (x < 0 || y < 0 || x >= R || y >= C) continue;
            if (map[x][y] == 'X') {
                map[x][y] = '.';
                wq[wr++] = x * C + y;
            }
        }
    }
}

int main(void) {
    int start = -1, day = 0;
    scanf("%d %d", &R, &C);
    for (int i = 0; i < R; i++) {
        scanf("%s", map[i]);
        for (int j = 0; j < C; j++) {
            if (map[i][j] == 'L') {
                if (start < 0)
                    start = i * C + j;
                else
                    goal = i * C + j;
            }
            if (map[i][j] == '.') wq[wr++] = i * C + j;
        }
    }
    sq[sr++] = start;
    visit[start / C][start % C] = 1;
    while (!swim()) {
        melt();
        for (int i = 0; i < nr; i++) sq[sr++] = nq[i];
        nr = 0;
        day++;
    }
    printf("%d\n", day);
    return 0;
}
