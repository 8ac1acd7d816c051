// The only door to blessed and blessed-contrib. The build keeps this file apart, so that a command without a
// screen never reads them. Charts come one by one, because blessed-contrib's index loads twenty packages.
import blessed from 'blessed';
import createBarChart from 'blessed-contrib/lib/widget/charts/bar';
import createLineChart from 'blessed-contrib/lib/widget/charts/line';

export { blessed, createBarChart, createLineChart };
