// A right program that shares no text with the catalogue's. The tests put mistakes into it.
#include <stdio.h>

#define N (1502 * 1502)
int R, C, dy[] = {0, 0, 1, -1, 1, 1, -1, -1}, dx[] = {1, -1, 0, 0, 1, -1, 1, -1};
char a[1502][1502];
int melts[1502][1502], seen[1502][1502], q[N], swan[2], swans;

int inside(int y, int x) { return y >= 0 && y < R && x >= 0 && x < C; }

int meet(int day, int stamp) {
    int head = 0, tail = 0;
    q[tail++] = swan[0];
    seen[swan[0] / C][swan[0] % C] = stamp;
    while (head < tail) {
        int at = q[head++];
        if (at == swan[1]) return 1;
        for (int move = 0; move < 4; move++) {
            int y = at / C + dy[move], x = at % C + dx[move];
            if (!inside(y, x) || seen[y][x] == stamp || melts[y][x] > day) continue;
            seen[y][x] = stamp;
            q[tail++] = y * C + x;
        }
    }
    return 0;
}

int main(void) {
    int head = 0, tail = 0, last = 0;
    scanf("%d %d", &R, &C);
    for (int y = 0; y < R; y++) {
        scanf("%s", a[y]);
        for (int x = 0; x < C; x++) {
            if (a[y][x] == 'L') swan[swans++] = y * C + x;
            if (a[y][x] != 'X') q[tail++] = y * C + x;
        }
    }
    while (head < tail) {
        int at = q[head++];
        for (int way = 0; way < 4; way++) {
            int y = at / C + dy[way], x = at % C + dx[way];
            if (!inside(y, x) || a[y][x] != 'X') continue;
            a[y][x] = '.';
            last = melts[y][x] = melts[at / C][at % C] + 1;
            q[tail++] = y * C + x;
        }
    }
    int low = 0, high = last, stamp = 0;
    while (low < high) {
        int mid = (low + high) / 2;
        if (meet(mid, ++stamp))
            high = mid;
        else
            low = mid + 1;
    }
    printf("%d\n", low);
}
