// Stands in for blessed's index in a bundle. The real one loads its forty widgets by computed paths, which a
// bundler cannot follow, and some of them need native modules.
const Box = require('blessed/lib/widgets/box');

module.exports = {
  Node: require('blessed/lib/widgets/node'),
  Box,
  box: Box,
  list: require('blessed/lib/widgets/list'),
  screen: require('blessed/lib/widgets/screen'),
  Tput: require('blessed/lib/tput'),
  unicode: require('blessed/lib/unicode'),
};
