import type { Attack, Fight, Monster } from '../../../hack/index.ts';
import {
  afflict,
  canSee,
  guarded,
  infect,
  isBlind,
  kindOf,
  lessened,
  retaliate as retaliateAsInNetHack,
} from '../../../hack/index.ts';
import { spinWeb } from '../traps.ts';
import { hurt, poison, reduced } from './damage.ts';

// What a monster does to the hero who attacks it. Follows xpassivehity in xhity.c.

/** `attack` has its dice for the monster's level. */
type Passive = (fight: Fight, monster: Monster, attack: Attack) => void;

const rolled = ({ dice }: Fight, attack: Attack): number => dice.roll(attack.dice, attack.sides);
const asInNetHack: Passive = (fight, monster, attack) => retaliateAsInNetHack(fight, monster, attack, true);

/** Two times in three, from one that lives. */
const lively =
  (passive: Passive): Passive =>
  (fight, monster, attack) => {
    if (!monster.gone && !monster.cancelled && fight.dice.chance(2, 3)) passive(fight, monster, attack);
  };

/** QUIRK: it is the monster's half physical damage that counts, not the hero's. */
const spikes: Passive = (fight, monster, attack) =>
  hurt({ fight, monster }, lessened(monster, 'half physical damage', reduced(fight, rolled(fight, attack))));

/** A nymph bursts as she dies, and two times in three when she is badly hurt. */
function bursts(fight: Fight, nymph: Monster): boolean {
  if (nymph.cancelled || !(nymph.gone || (nymph.hp < nymph.maxHp >> 1 && fight.dice.chance(2, 3))))
    return false;
  if (!nymph.gone) fight.kill(nymph, 'its own burst', fight.hero);
  return true;
}

const freeze: Passive = (fight, monster, attack) => {
  const { hero } = fight;
  const byGaze = monster.species.symbol === 'e';
  if (byGaze && (isBlind(monster) || !canSee(hero, monster) || guarded(fight, hero, 'reflection', 'gaze')))
    return;
  if (!guarded(fight, hero, 'free action', 'paralysis'))
    afflict(fight, hero, 'paralyzed', rolled(fight, attack));
};

const disease: Passive = (fight, monster) => {
  if (kindOf(monster.species) === 'swamp nymph') {
    if (bursts(fight, monster)) infect(fight);
  } else if (!monster.cancelled && (monster.cooldown > 0 || fight.dice.chance(1, 3))) {
    monster.cooldown ||= 1;
    infect(fight);
  }
};

const NOTHING: Passive = () => undefined;

const AFTER_A_HIT: Readonly<Record<string, Passive>> = {
  ...Object.fromEntries(
    ['acid', 'fire', 'cold', 'shock', 'stun', 'stoning', 'corrode', 'disenchant'].map((name) => [
      name,
      asInNetHack,
    ]),
  ),
  rust: (fight, monster, attack) =>
    (kindOf(monster.species) !== 'naiad' || bursts(fight, monster)) && asInNetHack(fight, monster, attack),
  'elemental acid'(fight, monster, attack) {
    if (fight.dice.chance(1, 2))
      hurt({ fight, monster }, rolled(fight, attack) >> Number(fight.hero.properties.has('acid resistance')));
  },
  barbs: spikes,
  physical: lively(spikes),
  paralyze: lively(freeze),
  disease,
  web: (fight) => spinWeb(fight),
  // QUIRK: the game has no case for these.
  ...Object.fromEntries(
    ['elemental fire', 'elemental cold', 'elemental shock', 'elemental poison', 'slime'].map((name) => [
      name,
      NOTHING,
    ]),
  ),
};

const EVEN_AFTER_A_MISS: Readonly<Record<string, Passive>> = {
  'magic missile': asInNetHack,
  shadow(fight, monster, attack) {
    hurt({ fight, monster }, rolled(fight, attack));
    if (!fight.hero.gone && fight.dice.chance(1, 8)) poison(fight, 'str');
  },
};

export const playsPassive = (effect: string): boolean =>
  Object.hasOwn(AFTER_A_HIT, effect) || Object.hasOwn(EVEN_AFTER_A_MISS, effect);

/** Every passive attack has its turn, not only the first. */
export function retaliate(fight: Fight, monster: Monster, hit: boolean): void {
  for (const attack of monster.species.attacks) {
    if (attack.type !== 'passive' || !playsPassive(attack.effect) || fight.hero.gone) continue;
    const passive = EVEN_AFTER_A_MISS[attack.effect] ?? (hit ? AFTER_A_HIT[attack.effect] : undefined);
    passive?.(fight, monster, { ...attack, dice: attack.dice || Math.trunc(monster.level / 3) + 1 });
  }
}
