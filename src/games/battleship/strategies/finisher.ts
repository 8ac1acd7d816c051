import type { Answers } from '../belief/belief';
import { answerContact, contactsOf, isUnfinished, type Contact } from '../belief/contacts';
import type { BattleshipOptions } from '../rules/types';
import { closeIn } from './targeting';

/** Plays on once every ship has been hit. Two games seldom end alike, so nothing here is cached. */
export class Finisher {
  private targets: Contact[] = [];
  private seen = 0;

  constructor(
    private readonly options: BattleshipOptions,
    private readonly view: Answers,
  ) {}

  nextProbe(): number {
    const { options, view } = this;
    // With one target left there is no other to narrow it, so it is enough to apply the new answers.
    if (this.targets.length === 1) {
      while (this.seen < view.probes.length) answerContact(this.targets[0]!, view, view.probes[this.seen++]!);
    } else {
      this.targets = contactsOf(options, view).filter((contact) => isUnfinished(options, view, contact));
      this.seen = view.probes.length;
    }
    return closeIn(options, view, this.targets);
  }
}
