import { testCases } from '../support/cases.ts';

testCases('fiqhack-armed', { every: 6 });
testCases('fiqhack-dev-threat', { every: 16 });
