import type { BadHabit } from '../../core/game/coach';
import { jungle, sea, space } from './positions';
import type { Lesson, PlayRound, PointRound, Position, RaceRound, Round } from './types';

const play = (
  rule: PlayRound['rule'],
  task: string,
  position: Position,
  more: Partial<PlayRound> = {},
): Round => ({ kind: 'play', rule, task, position, ...more });
const point = (question: PointRound['question'], task: string, position: Position): Round => ({
  kind: 'point',
  question,
  task,
  position,
});
const race = (games: number, seed: string, contenders: RaceRound['contenders'], task: string): Round => ({
  kind: 'race',
  games,
  seed,
  contenders,
  task,
});

const FLY_OR_RETURN = 'Fly to the ship if you can. If you cannot, press g to return.';
const WHERE_IS_SUGAR = 'Point at a cell where Sugar can be now.';
const BEST_CELL = 'Probe the cell that it could lie across in the most ways.';

export const LESSONS: readonly Lesson[] = [
  {
    id: 'par',
    title: 'Distance and par',
    idea: 'The range is the cells across plus the cells up or down. A move flies 2 cells straight or 1 diagonally, so at best it cuts the range by 2. The fewest moves possible, called par, is half the range.',
    rounds: [
      play(
        'coach',
        'Reach the ship in par: 4 moves. The letters on the grid are your keys.',
        space('1,2', '6,5'),
      ),
      play('coach', 'Again, in 4 moves.', space('8,7', '1,6')),
    ],
  },
  {
    id: 'parity',
    title: 'Boards that cannot be won',
    idea: 'Every move keeps you on the same colour of the chequerboard. So a ship at an odd range, on the other colour, can never be reached. Half of all random boards are like that: count before you fly.',
    rounds: [
      play('coach', FLY_OR_RETURN, space('2,2', '5,4')),
      play('coach', FLY_OR_RETURN, space('7,2', '4,3')),
      play('coach', FLY_OR_RETURN, space('4,7', '4,4')),
    ],
  },
  {
    id: 'ranges',
    title: 'A position from ranges',
    idea: 'One range puts the ship on a diamond-shaped ring around you, marked ?. The range from an earlier stop, written on your trail, is a second ring. The ship is where the rings cross.',
    rounds: [
      point(
        { about: 'range' },
        'Point at the ? that is also at range 6 from where you were.',
        space('2,1', '3,6', 'starboard'),
      ),
      point(
        { about: 'range' },
        'Point at a ? that is also at range 4 from where you were.',
        space('4,4', '1,5', 'starboard'),
      ),
      point(
        { about: 'range' },
        'Point at the one cell that fits all three ranges.',
        space('3,3', '8,4', 'starboard', 'full up'),
      ),
    ],
  },
  {
    id: 'closing-in',
    title: 'Closing in on a hit',
    idea: 'A hit means that the ship lies through that cell. Probe next to it, on the side with the most open water. Once two hits line up, stay on that line.',
    rounds: [
      play('likeliest', 'Sink the ship. It is 4 long.', sea(7, 'B3-E3', 'A3 B1 B5 F6 D5 B3')),
      play('likeliest', 'Sink this one too. It is also 4 long.', sea(7, 'D3-D6', 'F4 D2 B6 G7 D4')),
    ],
  },
  {
    id: 'lattices',
    title: 'Lattices',
    idea: 'You need not probe every cell to hit a ship. If you probe every third diagonal, a ship 3 long has nowhere to fit between them. Such a pattern is called a lattice: pick one, and keep to it.',
    rounds: [
      play(
        'lattice',
        'Finish the lattice. This ship is 3 long, and in this lesson it slips into any gap that you leave.',
        sea(6, 'D6-F6', 'A1 B2 C3 D4 D1 A4'),
      ),
      play(
        'lattice',
        'This one is 4 long. Finish its lattice.',
        sea(8, 'E7-H7', 'D1 C2 B3 A4 H1 G2 F3 E4 D5 C6 B7'),
      ),
    ],
  },
  {
    id: 'placements',
    title: 'Counting placements',
    idea: 'Count the ways that a ship could lie across a cell, along its row and along its column. Misses and edges cut that count down, sometimes to nothing. The cell with the highest count is the likeliest hit.',
    rounds: [
      play('likeliest', `The ship is 3 long. ${BEST_CELL}`, sea(5, 'E3-E5', 'C3 B2 A4 D1'), { turns: 1 }),
      play('likeliest', `This one is 4 long. ${BEST_CELL}`, sea(6, 'A1-A4', 'C3 D4 E2 C5 F5'), { turns: 1 }),
      play('likeliest', `This one is 5 long. ${BEST_CELL}`, sea(7, 'A7-E7', 'D4 E3 C5 F5 E6 D1'), {
        turns: 1,
      }),
    ],
  },
  {
    id: 'telling-probe',
    title: 'The probe that tells most',
    idea: 'To locate a ship you need not sink it, and a likely hit tells you little. Count the positions that the ship could be in, and choose a cell that about half of them cover. Hit or miss, half are then ruled out.',
    rounds: [
      play(
        'even split',
        'The ship is 5 long, so it has 5 positions along row 5. Locate it.',
        sea(9, 'D5-H5', 'E4 E6 E5', 'located'),
      ),
      play(
        'even split',
        'This one is 6 long, and lies along column F.',
        sea(11, 'F2-F7', 'E6 G6 F6', 'located'),
      ),
    ],
  },
  {
    id: 'hiding',
    title: 'Hiding a fleet',
    idea: 'A seeker that counts placements looks in the middle first, and at the corners last. But one that learns will notice where your other ships were. Hide where this seeker expects you least.',
    rounds: [
      point(
        { about: 'hiding', from: 'density' },
        'Your opponent, density, only counts placements. Point at a good cell to hide on.',
        sea(10, 'A1-E1 A3-D3 A5-C5 A7-C7 A9-B9'),
      ),
      point(
        { about: 'hiding', from: 'admiral' },
        'This opponent, admiral, learns. It has sunk these four. Where would your last ship be safest?',
        sea(10, 'B1-F1 J3-J6 D10-F10 A5-A7 E5-F5', 'B1-F1 J3-J6 D10-F10 A5-A7'),
      ),
      point(
        { about: 'hiding', from: 'admiral' },
        'And after these four?',
        sea(10, 'A1-E1 B3-B6 D3-F3 D5-D7 I9-J9', 'A1-E1 B3-B6 D3-F3 D5-D7'),
      ),
    ],
  },
  {
    id: 'warmth',
    title: 'What warmth rules out',
    idea: 'Very hot means that Sugar the sloth is 1 or 2 straight steps away, warm 3 or 4, and cold 5 or more. He moves only one step a turn, so the last warmth still rules cells out. If it got warmer he is not behind you, and if it got cooler you have passed him.',
    rounds: [
      point(
        { about: 'warmth' },
        `You walked right, and it turned warm. ${WHERE_IS_SUGAR}`,
        jungle('warm31', 0, 'rrr'),
      ),
      point(
        { about: 'warmth' },
        `You walked up, and it turned very hot. ${WHERE_IS_SUGAR}`,
        jungle('hot7', 0, 'uuu'),
      ),
      point(
        { about: 'warmth' },
        `You walked left, and it cooled to warm. ${WHERE_IS_SUGAR}`,
        jungle('cool47', 0, 'llll'),
      ),
    ],
  },
  {
    id: 'tracking',
    title: 'Tracking something that moves',
    idea: 'Each cold step clears the ground around you, but Sugar wanders, so cleared ground slowly fills again. The brighter the purple, the likelier he is there now. Walk toward it, even over ground that you have searched.',
    rounds: [
      play(
        'toward him',
        'It has been cold all the way down. Take two steps toward him.',
        jungle('wide1', 0, 'dddddd'),
        { turns: 2, showsHeat: true },
      ),
      play(
        'toward him',
        'You left camp long ago. Take two steps.',
        jungle('back1002', 0, 'dddddddrrruuuurrdddllllllluu'),
        { turns: 2, showsHeat: true },
      ),
      play(
        'toward him',
        'Now without the purple. It was warm, and one step down made it cold. Take one step.',
        jungle('lost7', 0, 'llllldd'),
        { turns: 1 },
      ),
    ],
  },
  {
    id: 'safe-way',
    title: 'The safe way home',
    idea: 'A predator moves one step, so the cells beside it, marked !, are within its reach. One risk can lose the whole game, while a detour costs only a step or two. Take a safe step toward camp if there is one, and otherwise any safe step.',
    rounds: [
      play('safe step', 'Carry Sugar to the tent.', jungle('home40', 3, 'rrrrruuuudrlll')),
      play('safe step', 'This time a predator is in the way.', jungle('block41', 3, 'ruurrld')),
    ],
  },
  {
    id: 'luck',
    title: 'Luck against skill',
    idea: 'In one game, a weak search often beats a strong one by luck. Over many games the luck evens out, and the gap that is left is skill. Trust a gap only when it is larger than luck could give.',
    rounds: [
      race(
        1,
        'race15',
        ['parity', 'density'],
        'A and B searched the same board. Which is the better strategy?',
      ),
      race(8, 'race15', ['parity', 'density'], 'Now they have raced on 8 boards.'),
      race(100, 'race15', ['parity', 'density'], 'And now on 100.'),
    ],
    outlook:
      'Now write a strategy of your own, and race it: "gridseek bot init python battleship" gives you one that works, in a terminal.',
  },
];

export const numberOf = (lesson: Lesson): number => LESSONS.indexOf(lesson) + 1;

export function lessonFor(habit: BadHabit | undefined): Lesson | undefined {
  return LESSONS.find(({ id }) => id === habit?.lesson);
}
