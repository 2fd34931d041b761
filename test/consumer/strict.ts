import { type Answer, ask, type Hero } from 'spellwright';
import { type Dice, solve } from 'spellwright/chance';

export * as dnethack from 'spellwright/dnethack';
export * as encounter from 'spellwright/encounter';
export * as fiqhack from 'spellwright/fiqhack';
export * as nethack from 'spellwright/nethack';
export * as tome from 'spellwright/tome';

const hero: Hero = { role: 'wizard', level: 7, int: 16 };
const cast: Answer<'cast', 'nethack'> = await ask({
  ask: 'cast',
  rules: 'nethack-3.6',
  hero,
  spell: 'light',
});

export const hunger: number = cast.hunger;
export const mean: number = solve((dice: Dice) => dice.roll(2, 6)).mean();

// @ts-expect-error: only the answer to `read` has this
export const turns = cast.turns;
// @ts-expect-error: a misspelt key
await ask({ ask: 'cast', hero, spel: 'light' });
