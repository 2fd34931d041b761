import { testCases } from '../support/cases.ts';

testCases('nethack-pick');
testCases('nethack-threat');
testCases('dnethack-pick');
testCases('dnethack-threat');
testCases('dnethack-325-pick', { every: 4 });
testCases('dnethack-325-threat', { every: 12 });
