// The only door to blessed and blessed-contrib. Charts come one by one, because its index loads twenty packages.
import blessed from 'blessed';
import createBarChart from 'blessed-contrib/lib/widget/charts/bar';
import createLineChart from 'blessed-contrib/lib/widget/charts/line';

export { blessed, createBarChart, createLineChart };
