import { testCases } from '../support/cases.ts';

testCases('nethack-armed', { timeout: 900_000 });
testCases('nethack-tactics', { timeout: 900_000 });
