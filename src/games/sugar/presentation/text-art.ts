import type { TitleCard } from '../../../core/display/picture';
import type { Mood } from '../rules/types';

const lines = (art: TemplateStringsArray) => art.raw[0]!.split('\n').slice(1, -1);

const TITLE = lines`
 ___  _   _   ___    _    ___
/ __|| | | | / __|  /_\  | _ \
\__ \| |_| || (_ | / _ \ |   /
|___/ \___/  \___|/_/ \_\|_|_\
`;

const PALM = lines`
 __ _ __
/_.\|/._\
  //|\\
    |
    |
    |
    |
`;

const BOUGH = lines`
,@@&@@&@@,@&@@,
=============\@@
              |
              |
              |
              |
              |
`;

const HANGING = [
  lines`
 \\   //
 (=====)
  (-.-) z
`,
  lines`
 \\   //
 (=====)
  (^.^)
`,
];

const WALKING = [
  lines`
  _n_
  (o)
  /|\-O
  / \
`,
  lines`
  _n_
  (o)
  /|\-O
   |\
`,
];

const FERNS = ',vV,. \\|/ .,w, ';

/** The explorer walks in under the trees while Sugar dozes and wakes on his bough. */
export function titleCard(frame: number, width: number): TitleCard {
  const boughAt = width - BOUGH[1]!.length;
  const stride = frame % Math.max(1, boughAt + 6);
  const isNear = stride > boughAt - 8;
  return {
    title: ['S E A R C H I N G   F O R', ...TITLE],
    stage: [
      { art: PALM, x: 0, y: 0, tone: 'good' },
      ...(boughAt > 30 ? [{ art: PALM, x: Math.floor(boughAt / 2), y: 0, tone: 'good' as const }] : []),
      { art: BOUGH, x: boughAt, y: 0, tone: 'good' },
      { art: HANGING[isNear ? 1 : 0]!, x: boughAt + 2, y: 2, tone: 'special' },
      { art: [FERNS.repeat(Math.ceil(width / FERNS.length)).slice(0, width)], x: 0, y: 7, tone: 'good' },
      { art: WALKING[frame % 2]!, x: Math.min(stride, boughAt - 5), y: 3, tone: 'accent' },
    ],
  };
}

export const EXPLORER = lines`
    _===_
   ( o o )
    \ - /
  o--|=|--o
     |_|
    _/ \_
`;

/** His eyes show sleep, his mouth hunger and his arms play, so the drawing tells what the caption does. */
export function slothIn(moods: readonly Mood[]): string[] {
  const eyes = moods.includes('sleepy') ? '(-) (-)' : '(o) (o)';
  const mouth = moods.includes('hungry') ? 'O' : 'u';
  const [left, right] = moods.includes('playful') ? ['w\\', '/w'] : ['  ', '  '];
  return [
    `    .-----.  ${moods.includes('sleepy') ? 'zZ' : ''}`,
    `   /${eyes}\\`,
    `${left} \\   ${mouth}   / ${right}`,
    `  \\/'-----'\\/`,
    `   (       )`,
    `    ww---ww`,
  ];
}
