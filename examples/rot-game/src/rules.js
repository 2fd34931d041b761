import * as ROT from 'rot-js';
import { diceFrom } from 'spellwright/chance';
import { nethack50, withSpell } from 'spellwright/nethack';

/** Every rule rolls on the game's own generator, so one seed decides the map and the magic. */
export const dice = diceFrom(() => ROT.RNG.getUniform());

/** NetHack 5.0, and a spell of our own for its mages. */
export const rules = withSpell(nethack50, {
  name: 'leech',
  list: 'mage',
  oneIn: 4,
  fromLevel: 3,
  useless: (_dice, caster) => !caster.is('hurt'),
  effect(dice, caster, target) {
    const amount = dice.roll(2, 4);
    target.hurt(amount, 'leech');
    caster.heal(amount);
  },
});
