// A two-queue solution with one slip in it, for `swanlake stress`.
#include <stdio.h>

int R, C, dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};
char lake[1502][1502], seen[1502][1502];
int water[1502 * 1502], reach[1502 * 1502], blocked[1502 * 1502];
int water_head, water_tail, blocked_count, goal;

int swans_meet(void) {
    int count = blocked_count;
    for (int i = 0; i < count; i++) reach[i] = blocked[i];
    blocked_count = 0;
    while (count > 0) {
        int at = reach[--count];
        if (at == goal) return 1;
        for (int d = 0; d < 4; d++) {
            int ny = at / C + dy[d], nx = at % C + dx[d];
            if (ny < 0 || nx < 0 || ny > R || nx >= C) continue;
            if (seen[ny][nx]) continue;
            seen[ny][nx] = 1;
            if (lake[ny][nx] == 'X') blocked[blocked_count++] = ny * C + nx;
            if (lake[ny][nx] != 'X') reach[count++] = ny * C + nx;
        }
    }
    return 0;
}

void melt(void) {
    for (int today = water_tail; water_head < today; water_head++) {
        for (int d = 0; d < 4; d++) {
            int ny = water[water_head] / C + dy[d], nx = water[water_head] % C + dx[d];
            if (ny < 0 || nx < 0 || ny >= R || nx >= C || lake[ny][nx] != 'X') continue;
            lake[ny][nx] = '.';
            water[water_tail++] = ny * C + nx;
        }
    }
}

int main(void) {
    scanf("%d %d", &R, &C);
    for (int y = 0; y < R; y++) {
        scanf("%s", lake[y]);
        for (int x = 0; x < C; x++) {
            if (lake[y][x] != 'X') water[water_tail++] = y * C + x;
            if (lake[y][x] == 'L' && blocked_count == 1) goal = y * C + x;
            if (lake[y][x] == 'L' && blocked_count == 0) blocked[blocked_count++] = y * C + x;
        }
    }
    seen[blocked[0] / C][blocked[0] % C] = 1;
    int day = 0;
    for (; !swans_meet(); day++) melt();
    printf("%d\n", day);
}
