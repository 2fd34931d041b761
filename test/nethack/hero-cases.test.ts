import { testCases } from '../support/cases.ts';

testCases('nethack-cast');
testCases('nethack-read');
testCases('nethack-energy');
