import type { Attribute } from '../../../../base/hero.ts';
import type { Dice } from '../../../../chance/index.ts';
import type { Attack, Caster, Effect, Target } from '../../../hack/index.ts';
import {
  half,
  LOWEST_ATTRIBUTE,
  reduceHp,
  resists,
  statOf,
  suffers,
  targetSees,
} from '../../../hack/index.ts';
import { lower } from '../effects/drains.ts';
import {
  afterBothHalvings,
  afterMagicResistance,
  afterMentalDefences,
  isVampire,
  spellPower,
} from './power.ts';

// The spells that strike at mind or body directly. Follows cast_spell in mcastu.c.

const MOST_OF_A_BOLT = 75;
/** A hero with so many hit points outlives a touch of death. */
const STURDY = 100;

const boltPower = (dice: Dice, caster: Caster, attack: Attack): number =>
  dice.outcome((each) => Math.min(MOST_OF_A_BOLT, half(spellPower(each, caster, attack))));

/** The family of weaker bolts, each with something besides. */
const bolt =
  (name: string, besides?: (target: Target, damage: number) => void): Effect =>
  (dice, caster, target, attack) => {
    const damage = afterMentalDefences(target, boltPower(dice, caster, attack));
    besides?.(target, damage);
    target.hurt(damage, name);
  };

function babble(target: Target): void {
  if (!target.has('sustain ability')) lower(target, 'int', 1);
}

/** Takes a point of the best of three attributes. On a tie, Wisdom goes first and Intelligence last. */
function crush(target: Target, damage: number): void {
  const better = (a: Attribute, b: Attribute): Attribute => (statOf(target, a) <= statOf(target, b) ? b : a);
  const best = better(better('int', 'cha'), 'wis');
  if (best === 'wis') target.drain?.('energy', damage);
  if (target.has('sustain ability')) return;
  lower(target, best, 1);
  if (statOf(target, 'int') <= LOWEST_ATTRIBUTE) target.hurt(Infinity, 'crush bolt');
}

const holyBolt: Effect = (dice, caster, target, attack) => {
  const { race = 'human' } = target;
  const isHated = isVampire(target) || ['orc', 'drow', 'myrkalfr'].includes(race);
  const full = afterMentalDefences(target, (isHated ? 2 : 1) * boltPower(dice, caster, attack));
  const damage = race === 'elf' ? half(full) : full;
  if (damage > MOST_OF_A_BOLT && targetSees(target))
    target.afflict('blinded', damage - MOST_OF_A_BOLT, 'replace');
  target.hurt(damage, 'holy bolt');
};

const unlessFrail = (hp: number): number => (hp < STURDY ? 0 : hp);

const touchOfDeath: Effect = (dice, caster, target, attack) => {
  const spell = 'touch of death';
  if (isVampire(target) || resists(caster, target, 'lifeless form', spell)) return;
  if (resists(caster, target, 'death resistance', spell)) return;
  if (target.has('magic resistance') || !dice.chance(caster.level - 13, caster.level))
    return void target.hurt(8, spell);
  // QUIRK: whoever it does not kill also takes the spell's own dice, which were never cleared.
  if (suffers(target, 'hallucinating')) return void target.hurt(spellPower(dice, caster, attack), spell);
  reduceHp(target, unlessFrail, spell);
  target.hurt(
    dice.outcome((each) => spellPower(each, caster, attack) + each.roll(8, 8)),
    spell,
  );
};

export const psiBolt: Effect = (dice, caster, target, attack) =>
  void target.hurt(afterMentalDefences(target, Math.min(50, spellPower(dice, caster, attack))), 'psi bolt');

export const BOLTS: Readonly<Record<string, Effect>> = {
  'psi bolt': psiBolt,
  'pain bolt': bolt('pain bolt', (target, damage) =>
    target.afflict('screaming', Math.ceil(damage / 10), 'add'),
  ),
  'sanity bolt': bolt('sanity bolt'),
  'doubt bolt': bolt('doubt bolt', (target, damage) => target.afflict('doubting', damage, 'add')),
  'barf bolt': bolt('barf bolt'),
  'panic bolt': bolt('panic bolt'),
  'babble bolt': bolt('babble bolt', babble),
  'crush bolt': bolt('crush bolt', crush),
  'holy bolt': holyBolt,
  'open wounds'(dice, caster, target, attack) {
    const power = Math.min(60, spellPower(dice, caster, attack));
    const damage = afterBothHalvings(target, afterMagicResistance(target, power));
    if (target.wound) target.wound(damage, 5, 'open wounds');
    else target.hurt(damage, 'open wounds');
  },
  warp: (dice, caster, target, attack) =>
    void target.hurt(Math.min(100, afterBothHalvings(target, spellPower(dice, caster, attack))), 'warp'),
  'touch of death': touchOfDeath,
};
