import { testCases } from '../support/cases.ts';

testCases('nethack-kit');
