#!/usr/bin/env node
// Written for any Node, so that one that is too old gets as far as the message.
const { existsSync } = require('fs');
const { join } = require('path');

function stop(message) {
  console.error(message);
  process.exit(1);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 17) || (major === 22 && minor >= 9) || major > 22)) {
  stop(`gridseek needs Node 20.17 or a later 20, or 22.9 or later. This is Node ${process.versions.node}.`);
}

const program = join(__dirname, '..', 'dist', 'bundle', 'cli.js');
if (!existsSync(program)) stop('gridseek is not built yet: run "npm ci" in its folder.');
require(program).main(process.argv.slice(2));
