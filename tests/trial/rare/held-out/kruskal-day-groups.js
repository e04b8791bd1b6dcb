const tokens = require('fs').readFileSync(0, 'latin1').split(/\s+/);
const R = Number(tokens[0]), C = Number(tokens[1]);
const W = C + 1, size = (R + 2) * W, FAR = 9000;
const melt = new Int16Array(size).fill(FAR);
const swans = [];

for (let r = 1; r <= R; r++) {
    const row = tokens[r + 1];
    for (let c = 0, p = r * W; c < C; c++, p++) {
        const ch = row.charCodeAt(c);
        if (ch === 76) swans.push(p);
        melt[p] = ch === 88 ? Math.min(melt[p - 1], melt[p - W]) + 1 : 0;
    }
}
const next = new Int32Array(size);
const groups = new Map();
for (let r = R; r >= 1; r--) {
    for (let p = r * W + C - 1; p >= r * W; p--) {
        melt[p] = Math.min(melt[p], melt[p + 1] + 1, melt[p + W] + 1);
        next[p] = groups.get(melt[p]) || 0;
        groups.set(melt[p], p);
    }
}

const up = new Int32Array(size).fill(-1);
function find(x) {
    while (up[x] >= 0) {
        if (up[up[x]] >= 0) up[x] = up[up[x]];
        x = up[x];
    }
    return x;
}
function unite(a, b) {
    a = find(a);
    b = find(b);
    if (a === b) return;
    if (up[a] > up[b]) {
        const t = a;
        a = b;
        b = t;
    }
    up[a] += up[b];
    up[b] = a;
}

for (const day of [...groups.keys()].sort()) {
    for (let p = groups.get(day); p; p = next[p]) {
        if (melt[p - 1] <= day) unite(p, p - 1);
        if (melt[p + 1] <= day) unite(p, p + 1);
        if (melt[p - W] <= day) unite(p, p - W);
        if (melt[p + W] <= day) unite(p, p + W);
    }
    if (find(swans[0]) === find(swans[1])) {
        console.log(String(day));
        break;
    }
}
