const fs = require('fs');
const { total } = require('./helper');

const depth = n => (n === 0 ? 0 : (depth(n - 1) * 31 + n) % 1000003);

const [task, line] = fs.readFileSync(0, 'utf8').split('\n');
const n = Number(line);
if (task === 'sum') console.log(total(line.split(' ')));
if (task === 'text') console.log(`«${line}»`);
if (task === 'device') console.log(fs.readFileSync('/dev/stdin', 'utf8').split('\n')[1]);
if (task === 'deep') console.log(depth(n));
if (task === 'hold') {
    const blocks = [];
    for (let i = 0; i < n + 4000; i++) blocks[i % n] = new Array(8192).fill(0.5);
    console.log(blocks.length);
}
if (task === 'huge') console.log(new Float64Array(n).length);
if (task === 'power') console.log(String(2n ** BigInt(n)));
if (task === 'divide') console.log(String(100n / BigInt(n)));
if (task === 'background') Promise.reject(new Error('unheard'));
while (task === 'spin');
while (task === 'flood') console.log(line);
