#include <stdio.h>
#include <string.h>

typedef struct {
    short r, c;
} Pos;

static int H, W, top, limit;
static short thaw[1502][1502];
static char mark[1502][1502];
static Pos buf[1500 * 1500], bird[2];

static void visit(int r, int c) {
    if (r < 1 || c < 1 || r > H || c > W) return;
    if (mark[r][c] || thaw[r][c] > limit) return;
    mark[r][c] = 1;
    buf[top++] = (Pos){r, c};
}

static int can_meet(int day) {
    for (int r = 1; r <= H; r++) memset(mark[r], 0, W + 1);
    limit = day;
    top = 0;
    visit(bird[0].r, bird[0].c);
    while (top > 0) {
        Pos p = buf[--top];
        visit(p.r - 1, p.c);
        visit(p.r + 1, p.c);
        visit(p.r, p.c - 1);
        visit(p.r, p.c + 1);
    }
    return mark[bird[1].r][bird[1].c];
}

int main(void) {
    int birds = 0, tail = 0;
    int step[5] = {0, 1, 0, -1, 0};
    scanf("%d %d", &H, &W);
    for (int r = 1; r <= H; r++) {
        for (int c = 1; c <= W; c++) {
            char ch;
            scanf(" %c", &ch);
            if (ch == 'L') bird[birds++] = (Pos){r, c};
            if (ch == 'X')
                thaw[r][c] = -1;
            else
                buf[tail++] = (Pos){r, c};
        }
    }
    /* the day on which each cell melts */
    for (int head = 0; head < tail; head++) {
        Pos p = buf[head];
        for (int k = 0; k < 4; k++) {
            int r = p.r + step[k], c = p.c + step[k + 1];
            if (thaw[r][c] != -1) continue;
            thaw[r][c] = thaw[p.r][p.c] + 1;
            buf[tail++] = (Pos){r, c};
        }
    }
    int lo = 0, hi = H + W;
    while (lo < hi) {
        int mid = (lo + hi) / 2;
        if (can_meet(mid))
            hi = mid - 1;
        else
            lo = mid + 1;
    }
    printf("%d\n", lo);
    return 0;
}
