// The two-queue method as a contestant would submit it: arrays of the largest size, a row at a
// time through stdio, and std::queue. It is the measure of "faster", so it is not tuned.
#include <cstdio>
#include <queue>
#include <vector>

namespace {

struct Point {
    int y, x;
};

constexpr int max_side = 1500;
constexpr Point moves[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

int height, width;
char grid[max_side][max_side + 1];
bool visited[max_side][max_side];
std::queue<Point> thawed, swimming;  // NOLINT(bugprone-throwing-static-initialization)

bool inside(Point p) { return p.y >= 0 && p.y < height && p.x >= 0 && p.x < width; }

// Where ice stops the swan, it goes on tomorrow.
bool swim_to(Point goal) {
    std::queue<Point> tomorrow;
    while (!swimming.empty()) {
        const Point p = swimming.front();
        swimming.pop();
        if (p.y == goal.y && p.x == goal.x) return true;
        for (const Point move : moves) {
            const Point next{p.y + move.y, p.x + move.x};
            if (!inside(next) || visited[next.y][next.x]) continue;
            visited[next.y][next.x] = true;
            if (grid[next.y][next.x] == 'X') {
                tomorrow.push(next);
            } else {
                swimming.push(next);
            }
        }
    }
    swimming.swap(tomorrow);
    return false;
}

void melt() {
    for (auto count = thawed.size(); count > 0; --count) {
        const Point p = thawed.front();
        thawed.pop();
        for (const Point move : moves) {
            const Point next{p.y + move.y, p.x + move.x};
            if (!inside(next) || grid[next.y][next.x] != 'X') continue;
            grid[next.y][next.x] = '.';
            thawed.push(next);
        }
    }
}

}  // namespace

int main() {
    if (std::scanf("%d %d", &height, &width) != 2 || height > max_side) return 1;
    std::vector<Point> swans;
    for (int y = 0; y < height; ++y) {
        if (std::scanf("%1500s", grid[y]) != 1) return 1;
        for (int x = 0; x < width; ++x) {
            if (grid[y][x] == 'L') swans.push_back({y, x});
            if (grid[y][x] != 'X') thawed.push({y, x});
        }
    }
    swimming.push(swans.at(0));
    visited[swans[0].y][swans[0].x] = true;
    int days = 0;
    for (; !swim_to(swans.at(1)); ++days) melt();
    std::printf("%d\n", days);
}
