import { testCases } from '../support/cases.ts';

testCases('fiqhack-kit', { every: 4 });
testCases('fiqhack-natural', { every: 9, timeout: 900_000 });
