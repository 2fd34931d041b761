import { testCases } from '../support/cases.ts';

testCases('tome-strike');
