import { testCases } from '../support/cases.ts';

for (const name of ['fiqhack-cast', 'fiqhack-energy', 'fiqhack-roster', 'fiqhack-read']) testCases(name);
