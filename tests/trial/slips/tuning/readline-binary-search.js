const readline = require('readline');
const rl = readline.createInterface({input: process.stdin});
const lines = [];
const dy = [-1, 0, 1, 0];
const dx = [0, 1, 0, -1];

function canMeet(days, h, w, from, to, limit) {
    const seen = days.map(() => new Uint8Array(w));
    const stack = [from];
    seen[from.y][from.x] = 1;
    while (stack.length > 0) {
        const {y, x} = stack.pop();
        if (y === to.y && x === to.x) return true;
        for (let k = 0; k < 4; k++) {
            const ny = y + dy[k], nx = x + dx[k];
            if (ny < 0 || nx < 0 || ny >= h || nx >= w) continue;
            if (seen[ny][nx] || days[ny][nx] > limit) continue;
            seen[ny][nx] = 1;
            stack.push({y: ny, x: nx});
        }
    }
    return false;
}

function solution(h, w, map) {
    const days = map.map(() => new Array(w).fill(-1));
    const queue = [];
    const birds = [];
    map.forEach((row, y) => {
        for (let x = 0; x < w; x++) {
            if (row[x] === 'X') continue;
            days[y][x] = 0;
            queue.push({y, x});
            if (row[x] === 'L') birds.push({y, x});
        }
    });
    for (let i = 0; i < queue.length; i++) {
        const {y, x} = queue[i];
        for (let k = 0; k < 4; k++) {
            const ny = y + dy[k], nx = x + dx[k];
            if (ny < 0 || nx < 0 || ny >= h || nx >= w) continue;
            if (days[ny][nx] >= 0) continue;
            days[ny][nx] = days[y][x] + 1;
            queue.push({y: ny, x: nx});
        }
    }
    let low = 0;
    let high = h + w;
    while (low < high) {
        const mid = (low + high) / 2;
        if (canMeet(days, h, w, birds[0], birds[1], mid)) {
            high = mid;
        } else {
            low = mid + 1;
        }
    }
    return low;
}

rl.on('line', (line) => lines.push(line.trim()));
rl.on('close', () => {
    const [h, w] = lines[0].split(' ').map(Number);
    console.log(solution(h, w, lines.slice(1, h + 1)));
});
