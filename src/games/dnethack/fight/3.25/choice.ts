import { isBeside } from '../../../../engine/geometry.ts';
import type { Fight, Monster } from '../../../hack/index.ts';
import { hasPower, wornOn } from '../../../hack/index.ts';
import type { Fighter } from '../../bestiary.ts';
import type { DNetHackAttack } from '../../tables.ts';
import { limbOf } from './limbs.ts';

// Which of its attacks a monster makes in one action. Follows getattk in xhity.c.

type Filter = (attack: DNetHackAttack) => boolean;

const isSpell: Filter = ({ type }) => type === 'cast';
const isNoSpell: Filter = (attack) => !isSpell(attack);
const isReady = ({ cancelled, cooldown }: Monster): boolean => !cancelled && cooldown === 0;
const either = (casts: boolean): Filter => (casts ? isSpell : isNoSpell);

/** The species that choose between their spells and their blows. */
const CHOOSERS: Readonly<Record<string, (fight: Fight, monster: Monster) => Filter>> = {
  'Lich, the Fiend of Earth': ({ dice }) => either(dice.chance(3, 4)),
  'Kary, the Fiend of Fire': ({ dice }) => either(dice.chance(37, 100)),
  'Kraken, the Fiend of Water': ({ dice }) => either(dice.chance(52, 100)),
  'Tiamat, the Fiend of Wind': ({ dice }) => either(dice.chance(1, 4)),
  Chaos: ({ dice }) => either(dice.chance(2, 3)),
  'doom knight': ({ dice }, monster) => either(isReady(monster) && dice.chance(1, 4)),
  'Gae Eladrin': ({ dice }, monster) => either(isReady(monster) && dice.chance(1, 3)),
  'Caillea Eladrin': (_fight, monster) => either(isReady(monster)),
  silverknight({ hero, dice }, monster) {
    const [isNear, isHurt] = [isBeside(monster, hero), monster.hp < monster.maxHp >> 1];
    if (isReady(monster) && (!isNear || isHurt || hero.hp < hero.maxHp >> 1)) return isSpell;
    const only = dice.chance(1, 10) ? 'vomit' : isNear && isHurt ? 'touch' : 'weapon';
    return ({ type }) => type === only;
  },
};

const hasBothHandsFull = ({ gear }: Monster): boolean =>
  wornOn(gear, 'shield') !== undefined || hasPower(gear.wielded, 'two-handed');

/** The hero has no insight. A cancelled monster's spirit blades are plain claws. */
export function attacksMade(fight: Fight, monster: Monster): DNetHackAttack[] {
  const { name, attacks }: Fighter = monster.species;
  const isChosen = Object.hasOwn(CHOOSERS, name) ? CHOOSERS[name]?.(fight, monster) : undefined;
  const made = attacks.filter(
    (attack) =>
      (attack.minLevel ?? 0) <= monster.level &&
      !attack.minInsight &&
      !(limbOf(attack)?.isOffHand && hasBothHandsFull(monster)) &&
      (isChosen?.(attack) ?? true),
  );
  return monster.cancelled ? made.map((attack) => (limbOf(attack)?.phases ? CLAW : attack)) : made;
}

const CLAW: DNetHackAttack = { type: 'claw', effect: 'physical', dice: 1, sides: 6 };
