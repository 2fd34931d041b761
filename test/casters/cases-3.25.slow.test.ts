import { testCases } from '../support/cases.ts';

testCases('dnethack-325-pick');
testCases('dnethack-325-threat');
