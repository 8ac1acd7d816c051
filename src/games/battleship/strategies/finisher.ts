import { contactsOf, isUnfinished } from '../belief/contacts';
import type { Answers, Contact } from '../belief/contacts';
import { covers } from '../rules/fleet';
import type { BattleshipOptions } from '../rules/types';
import { closeIn } from './targeting';

/** Plays on once every ship has been hit. Such positions seldom recur, so nothing here is remembered. */
export class Finisher {
  private targets: Contact[] = [];
  private seen = 0;

  constructor(
    private readonly options: BattleshipOptions,
    private readonly view: Answers,
  ) {}

  nextProbe(): number {
    const { options, view } = this;
    // The last target cannot affect any other, which spares working them all out again.
    if (this.targets.length === 1) this.narrow(this.targets[0]!);
    else this.targets = contactsOf(options, view).filter((contact) => isUnfinished(options, view, contact));
    this.seen = view.probes.length;
    return closeIn(options, view, this.targets);
  }

  private narrow(target: Contact): void {
    const { probes, marks } = this.view;
    for (let turn = this.seen; turn < probes.length && target.placements.length > 1; turn++) {
      const cell = probes[turn]!;
      const isHit = marks[cell] === target.ship + 1;
      target.placements = target.placements.filter((next) => covers(next, target.length, cell) === isHit);
    }
  }
}
