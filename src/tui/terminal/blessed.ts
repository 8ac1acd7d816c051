// The only door to blessed and blessed-contrib. The bar chart comes by itself, because the index loads twenty packages.
import blessed from 'blessed';
import createBarChart from 'blessed-contrib/lib/widget/charts/bar';

export { blessed, createBarChart };
