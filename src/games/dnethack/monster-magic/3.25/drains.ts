import { ATTRIBUTES, type Attribute } from '../../../../base/hero.ts';
import type { Dice } from '../../../../chance/index.ts';
import type { Caster, Effect, Growth, Target, Wear } from '../../../hack/index.ts';
import {
  afterHalfSpell,
  castingAttacks,
  LOWEST_ATTRIBUTE,
  listKindOf,
  loseLife,
  loseStrength,
  resists,
  rollCount,
  statOf,
} from '../../../hack/index.ts';
import { DEFAULT_ROLE, lower, MOST_LIFE_DRAINED, type RoleGrowth } from '../effects/drains.ts';
import { isPrince } from '../useless.ts';
import { spellPower } from './power.ts';

// The spells that take levels, attributes and energy. Follows cast_spell in mcastu.c.

/** What a race adds to the hit points of each level. */
export interface RaceGrowth {
  readonly name: string;
  readonly hp: RoleGrowth['hp'];
}

/** attrib.c, conplus: the hit points that Constitution adds for each level. */
export function constitutionShare(con: number): number {
  if (con <= 4) return con === 4 ? -1.5 : -2;
  if (con <= 6) return -1;
  return con <= 12 ? 0 : (con - 11) / 4;
}

/** attrib.c, calc_total_maxhp: the part of the maximum that comes from Constitution. */
const constitutionHp = (con: number, level: number): number => Math.floor(level * constitutionShare(con));

/** attrib.c, newhp. A die of one side gives 0 or 1. */
const grown = (dice: Dice, { fixed, random }: Growth): number =>
  fixed + (random === 1 ? dice.below(2) : dice.roll(1, random));

function lowerMaximum(target: Target, loss: number): void {
  target.drain?.('maxHp', Math.max(0, Math.min(loss, statOf(target, 'maxHp') - 1)));
}

/** exper.c, losexp: the hit points lost are drawn afresh. */
export const drainLife =
  (roles: readonly RoleGrowth[], races: readonly RaceGrowth[]): Effect =>
  (dice, caster, target) => {
    if (caster.is('apart') || resists(caster, target, 'drain resistance', 'drain life')) return;
    const level = statOf(target, 'level') - 1;
    if (level < 1) return void target.hurt(Infinity, 'drain life');
    const named = <T extends { name: string }>(
      all: readonly T[],
      name: string | undefined,
      usual: string,
    ): T => (all.find((one) => one.name === name) ?? all.find((one) => one.name === usual)) as T;
    const [role, race] = [named(roles, target.role, DEFAULT_ROLE), named(races, target.race, 'human')];
    const stage = level < role.cutoffLevel ? 'low' : 'high';
    const con = statOf(target, 'con');
    const rolled = dice.outcome((each) =>
      Math.max(1, grown(each, role.hp[stage]) + grown(each, race.hp[stage])),
    );
    target.drain?.('level', 1);
    target.wound?.(Math.max(0, rolled + Math.ceil(constitutionShare(con))), 1, 'drain life');
    lowerMaximum(target, rolled + constitutionHp(con, level + 1) - constitutionHp(con, level));
  };

/** Tells whether the attribute fell. Constitution takes its share of the maximum hit points with it. */
function weaken(target: Target, attribute: Attribute, loss: number): boolean {
  if (attribute !== 'con') return lower(target, attribute, loss);
  const before = statOf(target, 'con');
  if (!lower(target, 'con', loss)) return false;
  const after = statOf(target, 'con');
  if (constitutionShare(after) === constitutionShare(before)) return true;
  const level = statOf(target, 'level');
  lowerMaximum(target, constitutionHp(before, level) - constitutionHp(after, level));
  target.capHp?.('weaken stats');
  return true;
}

const weakenStats: Effect = (dice, caster, target, attack) => {
  if (resists(caster, target, 'sustain ability', 'weaken stats')) return;
  const cost = (life: number): void =>
    loseLife(target, Math.min(MOST_LIFE_DRAINED, afterHalfSpell(target, life)), 'weaken stats');
  if (isPrince(caster)) {
    const fell = ATTRIBUTES.map((each) => weaken(target, each, dice.between(1, 2)));
    if (!fell.includes(true)) cost(spellPower(dice, caster, attack));
    return;
  }
  const [attribute, loss] = [dice.pick(ATTRIBUTES), afterHalfSpell(target, dice.between(1, 4))];
  if (!weaken(target, attribute, loss)) cost(loss);
};

export const DRAINS: Readonly<Record<string, Effect>> = {
  'weaken stats': weakenStats,
  'drain strength'(dice, caster, target) {
    if (resists(caster, target, 'sustain ability', 'drain strength')) return;
    if (!target.has('magic resistance')) loseStrength(target, afterHalfSpell(target, dice.between(1, 2)));
    else if (dice.chance(1, 2)) loseStrength(target, 1);
    else caster.report?.('resisted', 'drain strength');
  },
  'drain energy'(dice, caster, target, attack) {
    if (resists(caster, target, 'magic resistance', 'drain energy')) return;
    if (target.uncounted) return target.drain?.('energy', 1);
    target.drain?.('energy', spellPower(dice, caster, attack) + dice.below(statOf(target, 'level')));
  },
  cancellation(dice, caster, target) {
    if (resists(caster, target, 'magic resistance', 'cancellation')) return;
    target.drain?.('energy', Math.min(statOf(target, 'energy'), rollCount(dice, target, 10, 10)));
  },
};

/** Only a mage's or a cleric's spell starts a cooldown, which is 2 at the least. */
function mostCasts({ species }: Caster, spells: ReadonlySet<string>, rounds: number): number {
  const kinds = castingAttacks(species).flatMap((attack) => listKindOf(attack) ?? []);
  const isTireless =
    species.flags.includes('noCooldown') || kinds.includes('psionic') || spells.has('time stop');
  return isTireless ? kinds.length * rounds : Math.ceil(rounds / 2);
}

export function wearOf(caster: Caster, target: Target, spells: ReadonlySet<string>, rounds: number): Wear {
  const casts = mostCasts(caster, spells, rounds);
  const weakens = spells.has('weaken stats');
  const readsDex = ['silver rays', 'pest threads', ...(target.has('water walking') ? ['geyser'] : [])];
  // These go by an attribute's very value, and not only by whether it is at its lowest.
  const isWatched = spells.has('crush bolt') || (weakens && readsDex.some((spell) => spells.has(spell)));
  const each = weakens ? (isPrince(caster) ? 2 : 4) : Number(spells.has('babble bolt'));
  const con = weakens ? statOf(target, 'con') : 0;
  const lost = each * (casts - 1);
  // A prince's spell asks only whether all six are at their lowest, which one high attribute rules out.
  const isMoot =
    weakens && isPrince(caster) && ATTRIBUTES.some((one) => statOf(target, one) - lost > LOWEST_ATTRIBUTE);
  return {
    mostLost: isWatched ? Infinity : isMoot ? 0 : lost,
    alike: !isWatched && !isPrince(caster) && !spells.has('babble bolt') && weakens,
    capsHp: weakens && constitutionShare(con) !== constitutionShare(con - each * casts),
  };
}
