import { layOut } from '../../../src/tui/terminal/layout';

/** Each box filled with its name. Where stacked boxes share a border, the lower one has it. */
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

test('as the area shrinks, the part that grows gives way, then the lesser parts go, and the last one fills the gap', () => {
  const heights = [9, 8, 7, 5, 4];
  const pictures = heights.map((height) => drawn(5, height, GAME));
  const sideBySide = Array.from({ length: 9 }, (_, y) =>
    pictures
      .map((rows) => rows[y] ?? '')
      .join(' ')
      .trim(),
  );
  // prettier-ignore
  expect(sideBySide).toEqual([
    'BBsss BBsss BBsss BBsss BBsss',
    'BBsss BBsss BBsss BBsss BBsss',
    'BBlll BBlll BBlll BBlll BBsss',
    'BBlll BBlll BBlll BBlll BBsss',
    'BBlll BBlll BBlll BBlll',
    'BBlll BBccc BBlll',
    'BBccc BBccc BBlll',
    'BBccc BBccc',
    'BBccc',
  ]);
});

test('only a box beneath another in a stack is joined to it', () => {
  const boxes = layOut({ x: 0, y: 0, width: 5, height: 9 }, GAME);
  expect(Object.keys(boxes).filter((name) => boxes[name].isJoined)).toEqual(['l', 'c']);
});
