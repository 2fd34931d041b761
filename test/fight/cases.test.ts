import { testCases } from '../support/cases.ts';

// Each case samples thousands of fights, so most are left to the slow tests.
testCases('nethack-fight', { every: 83 });
testCases('nethack-armed', { every: 78 });
testCases('nethack-natural', { every: 114 });
testCases('nethack-tactics', { every: 123 });
