import { rowAndColumn } from '../../games/battleship/rules/names';
import type { BattleshipOptions } from '../../games/battleship/rules/types';
import type { SearchResult } from '../../games/battleship/search';

export interface NamedResult extends SearchResult {
  strategy: string;
  title: string;
  /** Why a bot or a strategy module did not finish. */
  fault?: string;
}

/** A format that can be written a game at a time. */
export interface SearchFormat {
  game(gameNumber: number, results: NamedResult[]): string;
  end(): string;
}

/** The assignment's output, word for word. */
export const textFormat: SearchFormat = {
  game(gameNumber, results) {
    const lines = results.flatMap(({ title, cellsSearched, ships, fault }) => [
      `Strategy: ${title}`,
      `Number of cells searched: ${cellsSearched}`,
      ...ships.map(({ name, from, to }) => `${name} found: (${from.join(',')}) to (${to.join(',')})`),
      ...(fault === undefined ? [] : [`Fault: ${fault}`]),
    ]);
    return `Game ${gameNumber}:\n${lines.join('\n')}\n`;
  },
  end: () => '',
};

export function jsonFormat({ size, until }: BattleshipOptions, seed: string): SearchFormat {
  const opening = `{"seed":${JSON.stringify(seed)},"until":"${until}","games":[`;
  let isOpen = false;
  return {
    game(game, named) {
      const results = named.map(({ strategy, cellsSearched, probes, ships, fault }) => {
        return {
          strategy,
          cellsSearched,
          probes: probes.map((cell) => rowAndColumn(cell, size)),
          ships,
          fault,
        };
      });
      const lead = isOpen ? ',' : opening;
      isOpen = true;
      return `${lead}\n${JSON.stringify({ game, results })}`;
    },
    end: () => `${isOpen ? '' : opening}\n]}\n`,
  };
}
