import { turnsLeft } from '../../../engine/actor.ts';
import { type Fight, lessened, type Monster } from '../creature.ts';
import { drainLevel, guarded, lowerAttribute } from '../effects/afflictions.ts';
import { teleportAtRandom } from '../effects/teleports.ts';
import { wornOn } from '../items/gear.ts';
import type { Slot } from '../items/records.ts';
import { takeOff } from '../items/refit.ts';

// Follows doseduce in mhitu.c, for a hero of the other sex who refuses whenever there is a choice.

const UNDRESSING: readonly Slot[] = ['cloak', 'suit', 'boots', 'gloves', 'shield', 'helmet', 'shirt'];

const ILL_EFFECTS: readonly ((fight: Fight) => void)[] = [
  ({ hero, dice }) => {
    hero.energy = 0;
    const loss = dice.roll(1, hero.properties.has('half physical damage') ? 5 : 10);
    hero.maxEnergy = Math.max(0, hero.maxEnergy - loss);
  },
  (fight) => lowerAttribute(fight, 'con', 1),
  (fight) => lowerAttribute(fight, 'wis', 1),
  (fight) => guarded(fight, fight.hero, 'drain resistance', 'life drain') || drainLevel(fight),
  (fight) =>
    fight.hurt(
      fight.hero,
      lessened(fight.hero, 'half physical damage', fight.dice.between(6, 15)),
      'exhaustion',
    ),
];

/** True if the demon had its way, or gave up, and has teleported. */
export function seduce(fight: Fight, demon: Monster): boolean {
  const { hero, dice } = fight;
  if (demon.cancelled || demon.cooldown > 0 || turnsLeft(hero, 'asleep') > 0) return false;
  const isCovered = (): boolean => Boolean(wornOn(hero.gear, 'cloak') ?? wornOn(hero.gear, 'suit'));
  for (const slot of UNDRESSING) {
    const piece = wornOn(hero.gear, slot);
    const isUnder = slot === 'suit' ? wornOn(hero.gear, 'cloak') : slot === 'shirt' && isCovered();
    if (piece && !isUnder && !dice.chance(hero.cha, 20)) takeOff(fight, hero, piece);
  }
  if (!isCovered()) {
    if (dice.chance(34 - Math.min(hero.cha + hero.int, 32), 35)) dice.pick(ILL_EFFECTS)(fight);
    else demon.cooldown = dice.roll(1, 100);
    if (dice.chance(1, 25)) demon.cancelled = true;
  }
  teleportAtRandom(fight, demon);
  return true;
}
