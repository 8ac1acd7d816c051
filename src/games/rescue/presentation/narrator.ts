import type { ManualSection, Narrator } from '../../../core/display/narrator';
import type { State } from '../../../core/game/rules';
import { count } from '../../../core/text';
import { spareFuel } from '../rules/options';
import { MOVES, parOf } from '../rules/space';
import type { Point, Reading, Rescue, RescueOptions } from '../rules/types';

const coordinates = ({ x, y }: Point) => `x = ${x} and y = ${y}`;

/** The assignment's two lines, word for word. */
function positions({ at, range, disabled }: Reading, lead: 'Initial position' | 'Position'): string[] {
  const own = `${lead} of the rescue Space ship is ${coordinates(at)}`;
  if (disabled) return [`${lead} of the disabled Space ship is ${coordinates(disabled)}`, own];
  if (range !== null) return [`Range to the disabled Space ship is ${range}`, own];
  return ['Warning: the disabled Space ship is out of detector range', own];
}

function ending({ secret, view }: State<Rescue>, name: string): string[] {
  const par = parOf(secret);
  const route =
    par === undefined
      ? 'No route existed: the ships were an odd distance apart, and every move keeps x + y even or odd.'
      : `The par was ${count(par, 'move')}.`;
  switch (view.outcome?.ending) {
    case 'rescued':
      return [`${name} rescued the disabled ship in ${count(view.moves, 'move')}. ${route}`];
    case 'destroyed':
      return ['The two ships started on the same spot, and both are destroyed.'];
    case 'abandoned':
      return [`${name} abandoned the mission. ${route}`];
    default:
      return [`The rescue ship is out of fuel. ${route}`];
  }
}

function manual({ detector, size }: RescueOptions): ManualSection[] {
  return [
    {
      heading: 'Rules',
      paragraphs: [
        'Fly to the disabled ship before the fuel runs out. Each move burns one unit. You win by ending a move on the ship: passing over it is not enough.',
        'Port, starboard, full up and full down fly two cells. Port up, port down, starboard up and starboard down fly one cell diagonally. Return gives up the mission. x grows to the right and y upward, and you may leave the grid.',
        `The detector keeps contact within ${size} cells along each axis. ` +
          (detector === 'range'
            ? 'It reports only the range, |dx| + |dy|: work out the position from how that changes.'
            : 'In contact, it shows where the ship is.'),
        'Every move keeps x + y even or odd, so a ship an odd distance away cannot be reached. Any other takes half its distance in moves: the par.',
      ],
    },
    { heading: 'Points', paragraphs: ['A win scores 1000 x par / moves. A loss scores nothing.'] },
  ];
}

export function rescueNarrator(options: RescueOptions): Narrator<Rescue> {
  return {
    opening(view) {
      const isFuelNews = options.attempts === null && spareFuel(options) !== undefined && !view.outcome;
      return [
        ...positions(view.now, 'Initial position'),
        ...(isFuelNews ? [`The rescue Space ship has fuel for ${count(view.fuel, 'attempt')}`] : []),
      ];
    },

    prompt: () => ['Space ship menu', ...MOVES, 'Enter ship choice'],

    tell: (events) =>
      events.flatMap((event) => (event.type === 'fly' ? positions(event.reading, 'Position') : [])),

    // Never the disabled ship's position, which must be shown nowhere once contact is lost.
    log(move, [event]) {
      if (event?.type !== 'fly') return [{ text: move, tone: 'bad' }];
      const { at, range } = event.reading;
      const flight = `${move} to ${at.x},${at.y}`;
      if (range === null) return [{ text: `${flight}: out of detector range`, tone: 'bad' }];
      if (range === 0) return [{ text: `${flight}: rescued`, tone: 'good' }];
      return [{ text: options.detector === 'range' ? `${flight}: range ${range}` : flight }];
    },

    ending,

    manual: () => manual(options),
  };
}
