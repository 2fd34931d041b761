import type { Dice } from '../../../chance/index.ts';
import type { CasterFacts, MonsterSpell } from '../../hack/index.ts';
import {
  bearableLoss,
  EFFECTS,
  lightningBolt,
  paralyze,
  statOf,
  strengthDrained,
  suffers,
  type Target,
  touchOfDeathWorks,
  USELESS,
} from '../../hack/index.ts';
import { joinLists, type MonsterMagic, type SpellList } from './lists.ts';

export type { MonsterMagic, MonsterMagicTables } from './lists.ts';

const facts: CasterFacts = {
  afflictions: ['maxHpLost', 'hasted', 'invisible'],
  shortened: ['stunned', 'paralyzed'],
  topLevel: 50,
};

const spellAt = (list: SpellList, slot: number): MonsterSpell => list.slots[slot] as MonsterSpell;

const shrugsOffDeath = (target: Target): boolean =>
  target.has('magic resistance') || suffers(target, 'hallucinating');

/** mcastu.c, choose_magic_spell and choose_clerical_spell: a draw above the list gives its lowest spell. */
export const monsterMagic34: MonsterMagic = {
  join: joinLists,
  facts,
  effects: EFFECTS,
  useless: USELESS,
  learns: false,
  draw(dice, level, list) {
    const slot = dice.below(level);
    return spellAt(list, slot > list.top ? 0 : slot);
  },
};

export const monsterMagic36: MonsterMagic = {
  join: joinLists,
  facts,
  effects: { ...EFFECTS, 'lightning bolt': lightningBolt(true) },
  useless: {
    ...USELESS,
    'aggravate monsters': (dice, caster) => !caster.is('near sleepers') && dice.chance(99, 100),
  },
  learns: false,
  draw(dice, level, list, target, kind) {
    const slot = shrinkingDraw(dice, level, list.top);
    const spell = spellAt(list, slot);
    const replaced =
      kind === 'mage'
        ? slot >= 23 && spell.name === 'touch of death' && shrugsOffDeath(target)
        : slot >= 14 && spell.name === 'geyser' && dice.chance(2, 3);
    return replaced ? spellAt(list, 0) : spell;
  },
};

/**
 * While the draw is above the top slot, 3.6 draws again below it, but gives up for slot 0 one time
 * in top + 1. That descent stops at each higher value v one time in v + 1, whatever came before, and
 * lands evenly. Taken value by value, it has a few dozen ways to go instead of millions.
 */
function shrinkingDraw(dice: Dice, level: number, top: number): number {
  for (let value = level - 1; value > top; value--) {
    if (dice.chance(1, (value + 1) * (top + 1))) return 0;
  }
  return dice.below(Math.min(level, top + 1));
}

/** mcastu.c, choose_monster_spell: a useless spell hands its chance to the next one down. */
export const monsterMagic50: MonsterMagic = {
  join: joinLists,
  facts,
  effects: {
    ...monsterMagic36.effects,
    // QUIRK: the turns of paralysis are also dealt as damage.
    paralyze: (_dice, caster, target) =>
      void target.hurt(paralyze(caster, target, 4 + caster.level), 'paralyze'),
    'drain strength': (dice, caster, target) =>
      loseStrength(dice, target, strengthDrained(dice, caster, target)),
    'touch of death'(dice, caster, target) {
      if (touchOfDeathWorks(dice, caster, target)) touchOfDeath(dice, target, 'touch of death');
    },
  },
  useless: {
    ...monsterMagic36.useless,
    'touch of death': (dice, _caster, target) => shrugsOffDeath(target) && dice.chance(1, 2),
    geyser: (dice) => dice.chance(1, 5),
  },
  learns: true,
  draw(dice, level, list) {
    const { top } = list;
    if (!dice.chance(level - top - 1, level)) return spellAt(list, dice.below(Math.min(level, top + 1)));
    return spellAt(list, dice.chance(1, top) ? top : dice.below(top));
  },
  settle(dice, caster, target, list, drawn) {
    for (let slot = list.slots.indexOf(drawn); slot > 0; slot--) {
      const spell = spellAt(list, slot);
      if (spell !== list.slots[slot - 1] && !spell.useless(dice, caster, target)) return spell;
    }
    return spellAt(list, 0);
  },
};

/** 5.0's attrib.c, losestr: the damage comes first, so a hero whom it kills loses nothing else. */
export function loseStrength(dice: Dice, target: Target, loss: number, cause = 'drain strength'): void {
  const borne = bearableLoss(target, loss);
  if (borne < loss) {
    const damage = 2 * (loss - borne) + dice.roll(loss - borne, 4);
    if (!target.hurt(damage, cause)) return;
    lowerMaxHp(target, damage, statOf(target, 'level'));
  }
  if (borne > 0) target.drain?.('str', borne);
}

/** 5.0's mcastu.c, touch_of_death: heavy damage, half of it for good. */
export function touchOfDeath(dice: Dice, target: Target, cause: string): void {
  const damage = 50 + dice.roll(8, 6);
  const fatal = damage >> 1 >= statOf(target, 'maxHp');
  if (!fatal) lowerMaxHp(target, damage >> 1, Math.max(3, statOf(target, 'level')));
  target.hurt(fatal ? Infinity : damage, cause);
}

function lowerMaxHp(target: Target, amount: number, least: number): void {
  const loss = Math.min(amount, statOf(target, 'maxHp') - least);
  if (loss > 0) target.drain?.('maxHp', loss);
}
