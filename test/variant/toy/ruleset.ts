import { nethack36 } from '../../../src/games/nethack/index.ts';

/** NetHack 3.6, but every 25 units of worn weight, of any material, add a point of failure. */
export const toy1 = {
  ...nethack36,
  id: 'toy-1',
  game: 'toy',
  variantOf: 'nethack',
  failPercent(caster, spell, terms) {
    const weight = caster.gear.worn.reduce((sum, { armor }) => sum + armor.weight, 0);
    return Math.min(100, nethack36.failPercent(caster, spell, terms) + Math.trunc(weight / 25));
  },
};
