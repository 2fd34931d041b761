export { clockOf, type Paced } from './clock.ts';
