import { testCases } from '../support/cases.ts';

testCases('nethack-pick');
testCases('nethack-threat');
testCases('dnethack-pick');
// The cases of dnethack-threat are in engine-agrees.test.ts, which needs their answers too.
