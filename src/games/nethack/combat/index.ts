export { ACTION_COST, heroMovement, monsterMovement } from './clock.ts';
