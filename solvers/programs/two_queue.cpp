// Day by day: one queue melts the ice, and another carries the swan's search on from the ice that
// stopped it yesterday. Each cell is handled a few times in all, so the time is O(RC).
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Cell {
    int row, col;
};

const Cell steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

bool inside(Cell cell, int rows, int cols) {
    return 0 <= cell.row && cell.row < rows && 0 <= cell.col && cell.col < cols;
}

int solve(vector<string> lake) {
    const int rows = lake.size(), cols = lake[0].size();
    Cell start{}, goal{};
    int swans = 0;
    queue<Cell> water;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (lake[row][col] == 'L') (swans++ == 0 ? start : goal) = {row, col};
            if (lake[row][col] != 'X') water.push({row, col});
        }
    }

    const auto melt = [&] {
        for (int left = water.size(); left > 0; --left) {
            const Cell cell = water.front();
            water.pop();
            for (const Cell step : steps) {
                const Cell next{cell.row + step.row, cell.col + step.col};
                if (!inside(next, rows, cols) || lake[next.row][next.col] != 'X') continue;
                lake[next.row][next.col] = '.';
                water.push(next);
            }
        }
    };

    vector<vector<char>> seen(rows, vector<char>(cols));
    seen[start.row][start.col] = true;
    queue<Cell> frontier;
    frontier.push(start);
    const auto swans_meet = [&] {
        queue<Cell> blocked;
        for (; !frontier.empty(); frontier.pop()) {
            const Cell cell = frontier.front();
            if (lake[cell.row][cell.col] == 'X') {
                blocked.push(cell);
                continue;
            }
            if (cell.row == goal.row && cell.col == goal.col) return true;
            for (const Cell step : steps) {
                const Cell next{cell.row + step.row, cell.col + step.col};
                if (!inside(next, rows, cols) || seen[next.row][next.col]) continue;
                seen[next.row][next.col] = true;
                frontier.push(next);
            }
        }
        frontier.swap(blocked);
        return false;
    };

    int day = 0;
    for (; !swans_meet(); ++day) melt();
    return day;
}

int main() {
    ios::sync_with_stdio(false);
    int rows, cols;
    cin >> rows >> cols;
    vector<string> lake(rows);
    for (string& row : lake) cin >> row;
    cout << solve(lake) << '\n';
}
