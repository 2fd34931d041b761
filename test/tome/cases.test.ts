import { testCases } from '../support/cases.ts';

for (const question of ['enchant', 'melee', 'speed', 'powers', 'body']) testCases(`tome-${question}`);
