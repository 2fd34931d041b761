import { testCases } from '../support/cases.ts';

testCases('nethack-pick');
testCases('nethack-threat');
testCases('dnethack-pick');
testCases('dnethack-threat');
