// The built command, as tests start it.
require('./fixed-world.js');
require('../../bin/gridseek.js');
