export { type HeroCast, heroCastOf, type Strike, type Victim } from './cast.ts';
export { STRIKES } from './strikes.ts';
