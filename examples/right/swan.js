// A right solution: two queues on a flat lake with a rim of land.
const readline = require('readline');

function solve(rows) {
    const width = rows[0].length + 1;
    const rim = '#'.repeat(width);
    const lake = [...rim + rows.join('#') + '#' + rim];
    const around = (at) => [at - 1, at + 1, at - width, at + width];
    const goal = lake.lastIndexOf('L');
    const seen = new Uint8Array(lake.length);
    let shore = [...lake.keys()].filter((at) => lake[at] === '.' || lake[at] === 'L');
    let reach = [lake.indexOf('L')];
    for (let day = 0;; ++day) {
        const blocked = [];
        while (reach.length > 0) {
            const at = reach.pop();
            if (at === goal) return day;
            for (const to of around(at)) {
                if (seen[to] || lake[to] === '#') continue;
                seen[to] = 1;
                (lake[to] === 'X' ? blocked : reach).push(to);
            }
        }
        const melted = [];
        for (const at of shore) {
            for (const to of around(at)) {
                if (lake[to] !== 'X') continue;
                lake[to] = '.';
                melted.push(to);
            }
        }
        [reach, shore] = [blocked, melted];
    }
}

const lines = [];
readline.createInterface({input: process.stdin})
    .on('line', (line) => lines.push(line))
    .on('close', () => {
        console.log(solve(lines.slice(1)));
        process.exit();
    });
