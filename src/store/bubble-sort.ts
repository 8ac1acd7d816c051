/**
 * The assignment asks for a bubble sort, and only the score tables use it.
 * It is stable, because neighbours swap only when they are strictly out of order.
 */
export function bubbleSort<T>(items: readonly T[], compare: (a: T, b: T) => number): T[] {
  const sorted = [...items];
  for (let end = sorted.length - 1, swapped = true; end > 0 && swapped; end--) {
    swapped = false;
    for (let index = 0; index < end; index++) {
      const [left, right] = [sorted[index]!, sorted[index + 1]!];
      if (compare(left, right) > 0) {
        [sorted[index], sorted[index + 1]] = [right, left];
        swapped = true;
      }
    }
  }
  return sorted;
}
