import type { Caveat, Effect, Target } from '../../../hack/index.ts';
import {
  afterHalfPhysical,
  baseDamage,
  EFFECTS,
  half,
  resists,
  rollCount,
  statOf,
  suffers,
  targetSees,
} from '../../../hack/index.ts';
import type { DNetHackTables } from '../../tables.ts';
import { AFFLICTIONS } from './afflictions.ts';
import { DRAINS, drainLife } from './drains.ts';
import { arrowRain, dropBoulder, earthquake } from './falling.ts';
import { RAY_SPELLS } from './rays.ts';

const psiBolt =
  (cause: string): Effect =>
  (dice, caster, target, attack) => {
    const damage = baseDamage(dice, caster, target, attack);
    target.hurt(target.has('magic resistance') ? Math.min(25, half(damage)) : Math.min(50, damage), cause);
  };

export const acidRain =
  (lessen: (target: Target, damage: number) => number): Effect =>
  (dice, caster, target) => {
    const resisted = resists(caster, target, 'acid resistance', 'acid rain');
    for (const harm of ['corrode', 'burn potions', 'soak'] as const) target.harmGear?.(harm, 0);
    if (targetSees(target) && dice.chance(1, 2)) {
      target.afflict('blinded', rollCount(dice, target, 1, resisted ? 10 : 50), 'replace');
    }
    if (!resisted) target.hurt(lessen(target, dice.roll(8, 6)), 'acid rain');
  };

const DAMAGE: Readonly<Record<string, Effect>> = {
  'psi bolt': psiBolt('psi bolt'),
  'open wounds'(dice, caster, target, attack) {
    const rolled = baseDamage(dice, caster, target, attack);
    const damage = target.has('magic resistance') ? half(rolled) : rolled;
    if (target.wound) target.wound(damage, 5, 'open wounds');
    else target.hurt(damage, 'open wounds');
  },
  // QUIRK: the gaze that should take Luck needs a cooldown of 0, which casting has just raised,
  // and the base damage is never cleared.
  'evil eye': (dice, caster, target, attack) =>
    void target.hurt(baseDamage(dice, caster, target, attack), 'evil eye'),
  'touch of death'(dice, caster, target, attack) {
    const spell = 'touch of death';
    if (resists(caster, target, 'lifeless form', spell)) return;
    const works = !target.has('magic resistance') && dice.chance(caster.level - 13, caster.level);
    if (!works) target.hurt(dice.between(1, caster.level), spell);
    // QUIRK: hallucination wards off death, but leaves the base damage.
    else
      target.hurt(
        suffers(target, 'hallucinating') ? baseDamage(dice, caster, target, attack) : Infinity,
        spell,
      );
  },
  geyser(dice, _caster, target) {
    target.harmGear?.('soak', 0);
    target.hurt(afterHalfPhysical(target, dice.roll(8, 6)), 'geyser');
  },
  'acid rain': acidRain((_target, damage) => damage),
};

const SUMMONS: Readonly<Record<string, Effect>> = {
  'summon monsters'(dice, caster, target, attack) {
    if (caster.is('after a summons')) return psiBolt('summon monsters')(dice, caster, target, attack);
    caster.become('after a summons');
    EFFECTS['summon monsters']?.(dice, caster, target, attack);
  },
  'summon sphere': (_dice, caster, target) => target.summon?.('sphere', 1, caster),
  'summon angel': (_dice, caster, target) => target.summon?.('angel', 1, caster),
  // QUIRK: the search for a demon always fails, so only a neutral caster brings anything.
  'summon devil'(_dice, caster, target) {
    if (caster.species.alignment === 0) target.summon?.('elemental', 1, caster);
  },
  'raise dead': (dice, caster, target) => target.summon?.('undead', rollCount(dice, target, 1, 5), caster),
};

const destroyWeapon: Effect = (dice, caster, target) => {
  if (target.has('breakable weapon') && !target.has('magic resistance')) {
    return target.harmGear?.(dice.chance(2, 3) ? 'shatter weapon' : 'transform weapon', 0);
  }
  if (resists(caster, target, 'welded item', 'destroy weapon')) return;
  const strength = statOf(target, 'str');
  const dropped = dice.chance(half(caster.level), strength) || dice.chance(dice.between(1, 15), strength);
  if (dropped) target.harmGear?.('drop weapon', 0);
  else caster.report?.('resisted', 'destroy weapon');
};

/** mcastu.c, cast_spell. What is not listed here is as in NetHack 3.4. */
export const CLASSIC_EFFECTS: Readonly<Record<string, Effect>> = {
  ...EFFECTS,
  ...DAMAGE,
  ...RAY_SPELLS,
  ...DRAINS,
  ...AFFLICTIONS,
  ...SUMMONS,
  'drop boulder': dropBoulder,
  earthquake,
  'destroy weapon': destroyWeapon,
  'cure self': (dice, caster) => caster.heal(Math.min(10, dice.roll(Math.floor(caster.level / 3) + 1, 8))),
  'make visible': (_dice, _caster, target) => target.rid?.('intrinsic invisibility'),
  darkness: (_dice, caster, target) => target.upheave?.({ kind: 'darkness' }, caster),
};

const WHOLE_NIGHTMARE: Caveat = {
  note: 'nightmare has its whole strength; against this hero the game divides by zero',
  unless: ['magic resistance', 'half spell damage'],
};

export const CLASSIC_CAVEATS: ReadonlyMap<string, readonly Caveat[]> = new Map([
  ['nightmare', [WHOLE_NIGHTMARE]],
]);

/** The effects that read a ruleset's tables. */
export function tabledEffects({ roles, rainWeapons }: DNetHackTables): Record<string, Effect> {
  return { 'drain life': drainLife(roles), 'arrow rain': arrowRain(rainWeapons) };
}

/** The two spells that the spoiler describes as they were meant to work. */
export const INTENDED_EFFECTS: Readonly<Record<string, Effect>> = {
  'evil eye': (_dice, _caster, target) => target.drain?.('luck', 1),
  'summon devil': (_dice, caster, target) => target.summon?.('devil', 1, caster),
};
