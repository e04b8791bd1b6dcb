const tokens = require('fs').readFileSync(0, 'latin1').trim().split(/\s+/);
const R = +tokens[0], C = +tokens[1], W = C + 2;
const WATER = 1, ICE = 2;
const grid = new Uint8Array((R + 2) * W);
const seen = new Uint8Array((R + 2) * W);
const steps = [1, -1, W, -W];
const swans = [];
let shore = [];

for (let r = 1; r <= R; r++) {
    const line = tokens[r + 1];
    for (let c = 0, p = r * W + 1; c < C; c++, p++) {
        const ch = line.charCodeAt(c);
        grid[p] = ch === 88 ? ICE : WATER;
        if (ch !== 88) shore.push(p);
        if (ch === 76) swans.push(p);
    }
}

function melt() {
    const melted = [];
    for (const p of shore) {
        for (let k = 0; k < 4; k++) {
            const n = p + steps[k];
            if (grid[n] !== ICE) continue;
            grid[n] = WATER;
            melted.push(n);
        }
    }
    shore = melted;
}

function solve() {
    const stack = [swans[0]];
    seen[swans[0]] = 1;
    for (let day = 0;; day++) {
        const blocked = [];
        while (stack.length) {
            const p = stack.pop();
            if (p === swans[1]) return day;
            for (let k = 0; k < 4; k++) {
                const n = p + steps[k];
                if (seen[n] || !grid[n]) continue;
                seen[n] = 1;
                (grid[n] === ICE ? blocked : stack).push(n);
            }
        }
        melt();
        stack.push(...blocked);
    }
}

console.log(String(solve()));
