declare module 'blessed-contrib/lib/widget/charts/*' {
  export default function createChart(options: object): unknown;
}
