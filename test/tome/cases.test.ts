import { testCases } from '../support/cases.ts';

for (const question of ['enchant', 'melee', 'speed', 'powers', 'body', 'pick']) testCases(`tome-${question}`);
testCases('tome-threat', { every: 3 });
