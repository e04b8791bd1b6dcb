var fs = require('fs');
var rows = fs.readFileSync(0, 'utf-8').trim().split(/\r?\n/);
var size = rows.shift().split(' ');
var N = parseInt(size[0]);
var M = parseInt(size[1]);
var di = [0, 0, 1, -1];
var dj = [1, -1, 0, 0];

var meltAt = [];
var mark = [];
var list = [];
var begin = null;
var finish = null;
for (var i = 0; i < N; i++) {
    meltAt.push(new Int16Array(M).fill(-1));
    mark.push(new Uint8Array(M));
    for (var j = 0; j < M; j++) {
        if (rows[i][j] === 'X') continue;
        meltAt[i][j] = 0;
        list.push([i, j]);
        if (rows[i][j] === 'L') {
            if (begin === null) {
                begin = [i, j];
            } else {
                finish = [j, i];
            }
        }
    }
}

function valid(a, b) {
    return a >= 0 && a < N && b >= 0 && b < M;
}

for (var h = 0; h < list.length; h++) {
    var p = list[h];
    for (var k = 0; k < 4; k++) {
        var a = p[0] + di[k];
        var b = p[1] + dj[k];
        if (valid(a, b) && meltAt[a][b] < 0) {
            meltAt[a][b] = meltAt[p[0]][p[1]] + 1;
            list.push([a, b]);
        }
    }
}

function search() {
    var buckets = [];
    for (var t = 0; t <= N + M; t++) buckets.push([]);
    buckets[0].push(begin);
    mark[begin[0]][begin[1]] = 1;
    for (var day = 0; day <= N + M; day++) {
        while (buckets[day].length) {
            var cur = buckets[day].pop();
            if (cur[0] === finish[0] && cur[1] === finish[1]) return day;
            for (var d = 0; d < 4; d++) {
                var ni = cur[0] + di[d];
                var nj = cur[1] + dj[d];
                if (!valid(ni, nj) || mark[ni][nj]) continue;
                mark[ni][nj] = 1;
                buckets[Math.max(day, meltAt[ni][nj])].push([ni, nj]);
            }
        }
    }
    return -1;
}

console.log(search());
