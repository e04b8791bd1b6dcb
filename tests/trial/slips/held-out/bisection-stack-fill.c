#include <stdio.h>
#include <string.h>

static char s[1500][1502], seen[1500][1500];
static int when[1500][1500];
static int ys[2250001], xs[2250001];
static int H, W, ly[2], lx[2];
static int my[4] = {0, 0, -1, 1}, mx[4] = {-1, 1, 0, 0};

static int inside(int y, int x) { return 0 <= y && y < H && 0 <= x && x < W; }

/* can the swans meet on this day? */
static int possible(int day) {
    int top = 0;
    memset(seen, 0, sizeof(seen));
    ys[top] = ly[0];
    xs[top++] = lx[0];
    seen[ly[0]][lx[0]] = 1;
    while (top > 0) {
        top--;
        int y = ys[top], x = xs[top];
        for (int k = 0; k < 4; k++) {
            int ny = y + my[k], nx = x + mx[k];
            if (inside(ny, nx) && !seen[ny][nx] && when[ny][nx] <= day) {
                seen[ny][nx] = 1;
                ys[top] = ny;
                xs[top++] = nx;
            }
        }
    }
    return seen[ly[1]][lx[1]];
}

int main(void) {
    int front = 0, rear = 0, found = 0, lo = 0, hi = 0;
    scanf("%d %d", &H, &W);
    for (int y = 0; y < H; y++) {
        scanf("%s", s[y]);
        for (int x = 0; x < W; x++) {
            when[y][x] = s[y][x] == 'X' ? -1 : 0;
            if (when[y][x] == 0) {
                ys[rear] = y;
                xs[rear++] = x;
            }
            if (s[y][x] == 'L') {
                ly[found] = y;
                lx[found++] = x;
            }
        }
    }
    for (; front < rear; front++) {
        int y = ys[front], x = xs[front];
        hi = when[y][x];
        for (int k = 0; k < 4; k++) {
            int ny = y + my[k], nx = x + mx[k];
            if (!inside(ny, nx) || when[ny][nx] != -1) continue;
            when[ny][nx] = when[y][x] + 1;
            ys[rear] = ny;
            xs[rear++] = nx;
        }
    }
    while (lo < hi) {
        int mid = (lo + hi) / 2;
        if (possible(mid))
            hi = mid - 1;
        else
            lo = mid + 1;
    }
    printf("%d\n", lo);
    return 0;
}
