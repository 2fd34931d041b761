import { testCases } from '../support/cases.ts';

// Each case samples thousands of fights, so most are left to cases.slow.test.ts.
testCases('nethack-fight', { every: 83 });
testCases('nethack-armed', { every: 26 });
testCases('nethack-natural', { every: 38 });
testCases('nethack-tactics', { every: 41 });
