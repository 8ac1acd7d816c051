import type { State } from '../../../core/game/rules';
import type { GuessEvent, Sugar, SugarBoard, SugarEvent, SugarView } from './types';

export function startState(board: SugarBoard, cells: number): State<Sugar> {
  const { camp, sugar, predators, poachers } = board;
  const searched = new Uint8Array(cells);
  searched[camp] = 1;
  return {
    secret: {
      sugar,
      walls: new Set(board.walls),
      pits: new Set(board.pits),
      leftOn: new Map(),
      path: [{ cell: sugar, how: 'hid' }],
    },
    view: {
      moves: 0,
      outcome: null,
      turns: 0,
      camp,
      player: camp,
      predators,
      poachers,
      searched,
      walls: new Set(),
      pits: new Set(),
      warmth: null,
      lastDirection: null,
      carrying: false,
      battle: null,
      glimpse: null,
      everFound: false,
      cheated: false,
      hints: 0,
      rounds: 0,
      points: 0,
      history: [],
    },
  };
}

function applyGuess({ secret, view }: State<Sugar>, event: GuessEvent): void {
  view.moves++;
  view.turns++;
  view.glimpse = null;
  if (event.type === 'wall') view.walls.add(event.cell);
  if (event.type !== 'step') return;
  view.lastDirection = event.direction;
  view.player = event.to;
  view.searched[event.to] = 1;
  if (view.carrying) {
    secret.sugar = event.to;
    secret.path.push({ cell: event.to, how: 'carried' });
  }
}

/** What an event changes in the view, apart from the guess itself and the collections. */
function changesOf(view: SugarView, event: SugarEvent): Partial<SugarView> | undefined {
  switch (event.type) {
    case 'pit':
      return { player: view.camp };
    case 'predators':
      return { predators: event.cells };
    case 'poachers':
      return { poachers: event.cells };
    case 'stopped':
      return { moves: view.moves + event.guesses };
    case 'found':
      return { everFound: true, points: event.points, warmth: null };
    case 'carry':
      return { carrying: true, battle: null };
    case 'escape':
      return { carrying: false, battle: null, warmth: null };
    case 'warmth':
      return { warmth: event.warmth };
    case 'tell':
      return { battle: event.battle };
    case 'round':
      return { rounds: view.rounds + 1 };
    case 'hint':
      return { hints: view.hints + 1, points: event.points };
    case 'cheat':
      return { glimpse: event.cell, cheated: true };
    case 'end':
      return { outcome: event.outcome, points: event.outcome.points, battle: null };
    default:
      return undefined;
  }
}

export function applyEvent(state: State<Sugar>, event: SugarEvent): void {
  const { secret, view } = state;
  if ('secret' in event) {
    if (event.type === 'hide') secret.leftOn.clear();
    else secret.leftOn.set(secret.sugar, view.turns);
    secret.sugar = event.to;
    secret.path.push({ cell: event.to, how: event.type === 'hide' ? 'hid' : 'walked' });
    return;
  }
  if (event.type === 'step' || event.type === 'wall' || event.type === 'wait') applyGuess(state, event);
  if (event.type === 'pit') {
    view.pits.add(event.cell);
    view.searched.fill(0)[view.camp] = 1;
  }
  Object.assign(view, changesOf(view, event));
  if (event.type !== 'predators' && event.type !== 'poachers') view.history.push(event);
}
