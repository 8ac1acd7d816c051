import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { GameRow } from '../../arena/benchmark/tournament';
import { aboutFile, withFile } from '../../core/host/storage';
import { csvLines } from '../../plain/reports/csv';
import { explainFault } from '../../stats/faults';
import { BYTE_ORDER_MARK } from '../output';

const HEADINGS = 'game,name,won,moves,cost,fault';

function cellsOf({ gameNumber, name, won, moves, cost, fault }: GameRow) {
  return [
    gameNumber,
    name,
    won,
    moves,
    cost,
    fault && (fault.kind === 'retired' ? 'not played' : explainFault(fault)),
  ];
}

/** The CSV file of `--per-game`, written as the games are counted. */
export class PerGameFile {
  private readonly descriptor: number;
  private hasFailed = false;

  /** Throws a DataError if it cannot be written, so that no run is spent on a mistyped path. */
  constructor(
    private readonly path: string,
    names: readonly string[],
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.descriptor = withFile(path, () => openSync(path, 'w'));
    // Excel needs the mark to read accents. Scripts trip over it, so it is left out where it can be.
    this.write(`${/[^ -~]/.test(names.join()) ? BYTE_ORDER_MARK : ''}${HEADINGS}\n`);
  }

  add(rows: readonly GameRow[]): void {
    if (rows.length > 0) this.write(`${csvLines(rows.map(cellsOf)).join('\n')}\n`);
  }

  close(): void {
    closeSync(this.descriptor);
  }

  private write(text: string): void {
    try {
      if (!this.hasFailed) writeFileSync(this.descriptor, text);
    } catch (error) {
      this.hasFailed = true;
      this.onFailure(aboutFile(this.path, error));
    }
  }
}
