// `npm start`: the same command, with the checkout's scores/ folder as the default data folder.
const { join } = require('node:path');

process.env.GRIDSEEK_DATA_DIR ||= join(__dirname, '..', 'scores');
// npm runs scripts in the package's folder, but the user's paths are relative to where they typed.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
require('../bin/gridseek.js');
