import { testCases } from '../support/cases.ts';

testCases('tome-fight', { every: 2, timeout: 900_000 });
