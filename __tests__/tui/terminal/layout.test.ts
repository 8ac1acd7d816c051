import { layOut } from '../../../src/tui/terminal/layout';

/** Each box filled with its name. A stacked box has a row for its title. */
function drawn(width, height, part) {
  const rows = Array.from({ length: height }, () => Array(width).fill('.'));
  for (const [name, box] of Object.entries(layOut({ x: 0, y: 0, width, height }, part)))
    for (const row of rows.slice(box.y, box.y + box.height)) row.fill(name, box.x, box.x + box.width);
  return rows.map((row) => row.join(''));
}

const GAME = {
  across: [
    { name: 'B' },
    {
      size: 3,
      stack: [
        { name: 's', size: 1 },
        { name: 'l', size: 2, least: 1, grows: true, priority: 2 },
        { name: 'c', size: 1, priority: 1 },
      ],
    },
  ],
};

test('parts without a size share what the others leave', () => {
  expect(
    drawn(8, 3, {
      down: [{ across: [{ name: 'a' }, { name: 'b', size: 2 }, { name: 'c' }] }, { name: 'd', size: 1 }],
    }),
  ).toEqual(['aaabbccc', 'aaabbccc', 'dddddddd']);
});

test('as the area shrinks, the gaps go, the part that grows gives way, and then the lesser parts go', () => {
  const heights = [10, 9, 7, 5, 3];
  const pictures = heights.map((height) => drawn(5, height, GAME));
  const sideBySide = Array.from({ length: 10 }, (_, y) =>
    pictures
      .map((rows) => rows[y] ?? '')
      .join(' ')
      .trim(),
  );
  // prettier-ignore
  expect(sideBySide).toEqual([
    'BBsss BBsss BBsss BBsss BBsss',
    'BBsss BBsss BBsss BBsss BBsss',
    'BB... BBlll BBlll BBlll BB...',
    'BBlll BBlll BBlll BBlll',
    'BBlll BBlll BBlll BBlll',
    'BBlll BBlll BBccc',
    'BBlll BBlll BBccc',
    'BB... BBccc',
    'BBccc BBccc',
    'BBccc',
  ]);
});
