// A CommonJS program, which reads XML with no other package installed.
/* eslint-disable @typescript-eslint/no-require-imports */
const { readFileSync } = require('node:fs');
const { readSheet } = require('cueframe/sheets');

const file = readFileSync('node_modules/cueframe/examples/sheets/coin-frames.plist');
console.log(`frames: ${readSheet(file).frames.length}`);
