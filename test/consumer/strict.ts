import { type Answer, ask, type Hero, loadRuleset } from 'spellwright';
import { type Dice, solve } from 'spellwright/chance';
import * as dnh from 'spellwright/dnethack';
import type * as fiq from 'spellwright/fiqhack';
import { makeCaster } from 'spellwright/nethack';
import { raceNamed } from 'spellwright/tome';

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

const pack = { name: 'mine' };
export const lich = makeCaster(await loadRuleset('nethack', pack), 'lich');
export const oldLich = dnh.makeCaster(await loadRuleset('dnethack-3.23', pack), 'lich');
export const orc = raceNamed(await loadRuleset('tome', pack), 'cave orc');
export const fiqhackRules: typeof fiq.fiqhack430 = await loadRuleset('fiqhack', pack);
export const anyRules: { readonly id: string } = await loadRuleset(String(hero.role));
// @ts-expect-error: ToME has no casters of NetHack's kind
makeCaster(await loadRuleset('tome'), 'lich');
