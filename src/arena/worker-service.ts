import { coachService } from '../play/coach/service';
import { contestService } from './benchmark/service';

/** Everything that a worker can be asked, on any host. */
export function workerService(): object {
  return { ...contestService(), ...coachService() };
}
