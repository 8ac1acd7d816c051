import type { Layout } from '../../../games/battleship/rules/types';
import { opponentOf } from '../../../play/duel/opponent';
import { placersOf, startDuel, type DuelRequest } from '../../../play/duel/start';
import type { GameScreens } from '../game';
import { duelForm } from './form';
import { DuelModel } from './model';
import { PlacingScreen } from './placing';
import { duelCard } from './result-card';

export const duelScreens: GameScreens = {
  form: duelForm,
  begin(shell, { request: game, laid = [], draft }) {
    const [request, fleets] = [game as DuelRequest, laid as Layout[]];
    if (fleets.length < placersOf(request).length)
      shell.push(new PlacingScreen(shell, request, fleets, draft as Layout | undefined));
    else shell.go({ screen: 'play', live: startDuel(shell.folder, shell.clock, request, fleets) });
  },
  model: (shell, live) =>
    new DuelModel(shell, live, opponentOf(live, shell.bots, shell.host.programs), shell.isAnimated),
  card: duelCard,
};
