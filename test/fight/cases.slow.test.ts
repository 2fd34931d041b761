import { testCases } from '../support/cases.ts';

testCases('nethack-fight', { every: 11 });
