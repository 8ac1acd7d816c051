import { Alarm } from '../../../core/host/clock';
import { today } from '../../../play/progress/daily';

/** A timer set for midnight would be late after the machine has slept, so the date is looked at this often. */
const CHECK_MS = 20_000;

/** Calls `onNewDay` whenever the local date changes, until the alarm is cleared. */
export function watchDate(alarm: Alarm, onNewDay: () => void, date = today()): void {
  alarm.set(CHECK_MS, () => {
    if (today() !== date) onNewDay();
    watchDate(alarm, onNewDay);
  });
}
