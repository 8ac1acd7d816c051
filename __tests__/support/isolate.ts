import fc from 'fast-check';
import { resetWorld } from './fixed-world';

fc.configureGlobal({ seed: 20261225 });
// By name, so that a test meets the same seeds alone as in the whole suite.
beforeEach(() => resetWorld(expect.getState().currentTestName));
