// Follows the statement: each day, searches afresh from one swan and then scans the lake for ice
// that melts. Right, but too slow at O(RC) a day.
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

bool swans_meet(vector<string> lake, Cell start) {
    const int rows = lake.size(), cols = lake[0].size();
    queue<Cell> frontier;
    frontier.push(start);
    lake[start.row][start.col] = 'X';  // in this copy, ice also marks what has been seen
    for (; !frontier.empty(); frontier.pop()) {
        const Cell cell = frontier.front();
        for (const Cell step : steps) {
            const Cell next{cell.row + step.row, cell.col + step.col};
            if (!inside(next, rows, cols) || lake[next.row][next.col] == 'X') continue;
            if (lake[next.row][next.col] == 'L') return true;
            lake[next.row][next.col] = 'X';
            frontier.push(next);
        }
    }
    return false;
}

vector<string> melted(const vector<string>& lake) {
    const int rows = lake.size(), cols = lake[0].size();
    vector<string> tomorrow = lake;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (lake[row][col] != 'X') continue;
            for (const Cell step : steps) {
                const Cell next{row + step.row, col + step.col};
                if (inside(next, rows, cols) && lake[next.row][next.col] != 'X')
                    tomorrow[row][col] = '.';
            }
        }
    }
    return tomorrow;
}

int solve(vector<string> lake) {
    int row = 0;
    while (lake[row].find('L') == string::npos) ++row;
    const Cell start{row, static_cast<int>(lake[row].find('L'))};
    int day = 0;
    for (; !swans_meet(lake, start); ++day) lake = melted(lake);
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
