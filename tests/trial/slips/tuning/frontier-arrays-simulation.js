const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [R, C] = input[0].split(' ').map(Number);
const lake = input.slice(1).map((line) => line.trim().split(''));
const visited = Array(R).fill(Array(C).fill(false));
const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];

let water = [];
const swans = [];
for (let i = 0; i < R; i++) {
    for (let j = 0; j < C; j++) {
        if (lake[i][j] !== 'X') water.push([i, j]);
        if (lake[i][j] === 'L') swans.push([i, j]);
    }
}

let frontier = [swans[0]];
visited[swans[0][0]][swans[0][1]] = true;

const isIn = (r, c) => r >= 0 && r < R && c >= 0 && c < C;

const moveSwan = () => {
    const blocked = [];
    while (frontier.length) {
        const [r, c] = frontier.pop();
        for (const [dr, dc] of dirs) {
            const nr = r + dr;
            const nc = c + dc;
            if (!isIn(nr, nc) || visited[nr][nc]) continue;
            if (lake[nr][nc] === 'L') return true;
            visited[nr][nc] = true;
            if (lake[nr][nc] === 'X')
                blocked.push([nr, nc]);
            else
                frontier.push([nr, nc]);
        }
    }
    frontier = blocked;
    return false;
};

const meltIce = () => {
    const melted = [];
    for (const [r, c] of water) {
        for (const [dr, dc] of dirs) {
            const nr = r + dr;
            const nc = c + dc;
            if (isIn(nr, nc) && lake[nr][nc] === 'X') {
                lake[nr][nc] = '.';
                melted.push([nr, nc]);
            }
        }
    }
    water = melted;
};

let day = 0;
while (!moveSwan()) {
    meltIce();
    day++;
}
console.log(day);
