import type { Dice } from '../../../../chance/index.ts';
import {
  afterHalfPhysical,
  afterHalfSpell,
  baseDamage,
  half,
  loseStrength,
  resists,
  rollCount,
  targetSees,
} from '../../effects/harm.ts';
import { type Caster, statOf, suffers, type Target } from '../../effects/target.ts';
import { isWizardOfYendor } from '../../species.ts';
import type { Effect, Useless } from './casting.ts';

/** Base damage, which magic resistance halves. */
const resistibleDamage =
  (spell: string): Effect =>
  (dice, caster, target, attack) => {
    const damage = baseDamage(dice, caster, target, attack);
    const resisted = target.has('magic resistance');
    if (resisted) target.showDefence?.('magic resistance');
    target.hurt(resisted ? half(damage) : damage, spell);
  };

function movesFreely(caster: Caster, target: Target, spell: string): boolean {
  return resists(caster, target, 'magic resistance', spell) || resists(caster, target, 'free action', spell);
}

/** The turns of paralysis that a spell of this strength brings. */
export function paralyze(caster: Caster, target: Target, strength: number): number {
  const turns = movesFreely(caster, target, 'paralyze') ? 1 : afterHalfSpell(target, strength);
  target.afflict('paralyzed', turns, 'longer');
  return turns;
}

export function touchOfDeathWorks(dice: Dice, caster: Caster, target: Target): boolean {
  const spell = 'touch of death';
  if (resists(caster, target, 'lifeless form', spell) || resists(caster, target, 'magic resistance', spell)) {
    return false;
  }
  const works = dice.chance(caster.level - 13, caster.level) && !suffers(target, 'hallucinating');
  if (!works) caster.report?.('resisted', spell);
  return works;
}

export function strengthDrained(dice: Dice, caster: Caster, target: Target): number {
  if (resists(caster, target, 'magic resistance', 'drain strength')) return 0;
  return dice.between(1, afterHalfSpell(target, Math.max(1, caster.level - 6)));
}

export const lightningBolt =
  (flashes: boolean): Effect =>
  (dice, caster, target) => {
    if (resists(caster, target, 'reflection', 'lightning bolt')) return;
    const strength = dice.roll(8, 6);
    const resisted = resists(caster, target, 'shock resistance', 'lightning bolt');
    target.harmGear?.('lightning', strength);
    if (flashes && targetSees(target)) target.afflict('blinded', rollCount(dice, target, 1, 100), 'replace');
    if (!resisted) target.hurt(afterHalfSpell(target, strength), 'lightning bolt');
  };

/** mcastu.c, cast_wizard_spell and cast_cleric_spell, as in 3.4. Later versions and dNetHack replace some. */
export const EFFECTS: Readonly<Record<string, Effect>> = {
  'psi bolt': resistibleDamage('psi bolt'),
  'open wounds': resistibleDamage('open wounds'),
  'cure self': (dice, caster) => caster.heal(dice.roll(3, 6)),
  'haste self': (_dice, caster) => caster.become('fast'),
  disappear: (_dice, caster) => caster.become('invisible'),
  stun(dice, caster, target) {
    if (movesFreely(caster, target, 'stun')) return target.afflict('stunned', 1, 'replace');
    const turns = target.uncounted ? 1 : dice.roll(statOf(target, 'dex') < 12 ? 6 : 4, 4);
    target.afflict('stunned', afterHalfSpell(target, turns), 'add');
  },
  confusion(_dice, caster, target) {
    if (resists(caster, target, 'magic resistance', 'confusion')) return;
    target.afflict('confused', afterHalfSpell(target, caster.level), 'add');
  },
  paralyze: (_dice, caster, target) => void paralyze(caster, target, 4 + caster.level),
  blindness: (_dice, _caster, target) => target.afflict('blinded', afterHalfSpell(target, 200), 'replace'),
  'drain strength': (dice, caster, target) => loseStrength(target, strengthDrained(dice, caster, target)),
  'touch of death'(dice, caster, target) {
    if (touchOfDeathWorks(dice, caster, target)) target.hurt(Infinity, 'touch of death');
  },
  'destroy armor'(_dice, caster, target) {
    if (!resists(caster, target, 'magic resistance', 'destroy armor')) target.harmGear?.('destroy armor', 0);
  },
  'curse items': (_dice, _caster, target) => target.harmGear?.('curse items', 0),
  'aggravate monsters': (_dice, caster, target) => target.upheave?.({ kind: 'aggravate' }, caster),
  'clone wizard': (_dice, caster, target) => target.summon?.('clone', 1, caster),
  'summon monsters'(dice, caster, target) {
    const most = Math.max(1, Math.floor(statOf(target, 'level') / 3));
    target.summon?.('nasties', rollCount(dice, target, 1, most), caster);
  },
  'summon insects'(dice, caster, target) {
    target.summon?.('insects', 1 + Math.max(3, rollCount(dice, target, 1, caster.level >> 1)), caster);
  },
  'lightning bolt': lightningBolt(false),
  'fire pillar'(dice, caster, target) {
    const strength = dice.roll(8, 6);
    const resisted = resists(caster, target, 'fire resistance', 'fire pillar');
    target.rid?.('sliming');
    target.harmGear?.('fire pillar', strength);
    if (!resisted) target.hurt(afterHalfSpell(target, strength), 'fire pillar');
  },
  geyser: (dice, _caster, target) => void target.hurt(afterHalfPhysical(target, dice.roll(8, 6)), 'geyser'),
};

/** mcastu.c, spell_would_be_useless: the tests that every version and dNetHack share. */
export const USELESS: Readonly<Record<string, Useless>> = {
  'cure self': (_dice, caster) => !caster.is('hurt'),
  'haste self': (_dice, caster) => caster.is('fast'),
  disappear: (_dice, caster, target) =>
    caster.is('invisible') ||
    caster.is('mummy wrapped') ||
    (caster.is('peaceful') && !target.has('see invisible')),
  'clone wizard': (_dice, caster) => !isWizardOfYendor(caster.species) || caster.is('cloned'),
  blindness: (_dice, _caster, target) => suffers(target, 'blinded'),
};
