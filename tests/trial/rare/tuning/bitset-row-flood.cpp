#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;
typedef unsigned long long u64;

static u64 lake[2][1502][26], reach[1502][26], valid[26];
static bool queued[1502];
int R, C, K;

// Pulls seeds from the rows above and below, then spreads them along row r.
bool spread(int r, const u64* w) {
    u64 t[26], carry = 0, changed = 0;
    for (int k = 1; k <= K; k++) {
        u64 s = (reach[r][k] | reach[r - 1][k] | reach[r + 1][k]) & w[k];
        u64 sum = w[k] + s + carry;
        carry = sum < s;
        t[k] = ((sum ^ w[k]) & w[k]) | s;
    }
    carry = 0;
    for (int k = K; k >= 1; k--) {
        u64 p = w[k], s = t[k] | (carry << 63 & p);
        for (int d = 1; d < 64; d *= 2) s |= s >> d & p, p &= p >> d;
        carry = s & 1;
        changed |= s ^ reach[r][k];
        reach[r][k] = s;
    }
    return changed;
}

int main() {
    char line[1504];
    int sr[2], sc[2], swans = 0;
    scanf("%d %d", &R, &C);
    K = (C + 63) / 64;
    for (int c = 0; c < C; c++) valid[c / 64 + 1] |= 1ULL << c % 64;
    for (int r = 1; r <= R; r++) {
        scanf("%s", line);
        for (int c = 0; c < C; c++) {
            lake[0][r][c / 64 + 1] |= u64(line[c] != 'X') << c % 64;
            if (line[c] == 'L') sr[swans] = r, sc[swans++] = c;
        }
    }
    reach[sr[0]][sc[0] / 64 + 1] = 1ULL << sc[0] % 64;
    int top = sr[0], bottom = sr[0], day = 0;
    vector<int> rows;
    auto push = [&](int r) {
        if (r >= 1 && r <= R && !queued[r]) queued[r] = true, rows.push_back(r);
    };
    while (!(reach[sr[1]][sc[1] / 64 + 1] >> sc[1] % 64 & 1)) {
        auto a = lake[day & 1], b = lake[++day & 1];
        for (int r = 1; r <= R; r++)
            for (int k = 1; k <= K; k++)
                b[r][k] = valid[k] & (a[r][k] | a[r][k] << 1 | a[r][k] >> 1 | a[r][k - 1] >> 63 |
                                      a[r][k + 1] << 63 | a[r - 1][k] | a[r + 1][k]);
        for (int r = top - 1; r <= bottom + 1; r++) push(r);
        while (!rows.empty()) {
            int r = rows.back();
            rows.pop_back();
            queued[r] = false;
            if (!spread(r, b[r])) continue;
            if (r < top) top = r;
            if (r > bottom) bottom = r;
            push(r - 1);
            push(r + 1);
        }
    }
    printf("%d\n", day);
}
