import { testCases } from '../support/cases.ts';

testCases('nethack-fight', { every: 11, timeout: 900_000 });
testCases('nethack-natural', { timeout: 900_000 });
