import { listed } from '../base/text.ts';
import type { BlowLabel, RaceLabel } from '../questions/tome/inputs.ts';
import type { PowerFigures } from '../questions/tome/powers.ts';
import type { Measure } from '../questions/tome/rank.ts';
import type { EffectFigures } from '../questions/tome/round.ts';
import { rounded, signed, span } from './figures.ts';

export const MEASURE_WORDS: Readonly<Record<Measure, string>> = {
  damage: 'the damage of their blows',
  power: 'the damage of their best power',
  hp: 'hit points',
  ac: 'armour class',
  speed: 'speed',
};

const OTHER_POWERS = new Map([
  ['aggravate monster', 'wakes and hastens monsters'],
  ['multiply', 'makes a friendly copy of your body'],
  ['teleport to', 'takes you to a chosen square'],
  ['teleport level', 'takes you off the level'],
  ['create traps', 'sets traps around you'],
]);

/** "Death mold (level 47)". */
export function raceWords({ name, level }: Pick<RaceLabel, 'name' | 'level'>): string {
  return `${name.trim()} (level ${level})`;
}

/** "bite: poison 2d4". */
export function blowWords({ method, effect, dice }: BlowLabel): string {
  const parts = [effect === 'none' ? '' : effect, dice === '0d0' ? '' : dice].filter(Boolean);
  return parts.length === 0 ? method : `${method}: ${parts.join(' ')}`;
}

/** "4 to 38 turns", or nothing for a side effect that has no size. */
export function sizeWords({ size }: EffectFigures): string {
  if (!size) return '';
  return `${span(size.min, size.max)} ${size.max === 1 ? size.unit.replace(/s$/, '') : size.unit}`;
}

/** What a player can do about a side effect. */
export function defenceWords({ preventedBy, reducedBy }: EffectFigures): string {
  const parts = [
    preventedBy.length > 0 ? `stopped by ${listed(preventedBy, 'or')}` : '',
    reducedBy.length > 0 ? `lessened by ${listed(reducedBy)}` : '',
  ].filter(Boolean);
  return parts.join('; ') || 'nothing stops it';
}

/** What a power does, in a few words. */
export function powerWords(name: string, power: PowerFigures): string {
  switch (power.shape) {
    case 'summon':
      return `summons up to ${power.count}`;
    case 'haste':
      return `${signed(power.speedBonus)} speed, ${span(power.minTurns, power.maxTurns)} turns`;
    case 'heal':
      return `heals ${span(power.minHealed, power.maxHealed)}`;
    case 'teleport':
      return `up to ${power.range} squares`;
    case 'other':
      return OTHER_POWERS.get(name) ?? '';
    case 'burst':
      return `darkens, radius ${power.radius}`;
    default: {
      const amount = `${power.minDamage === power.maxDamage ? '' : '~'}${rounded(power.meanDamage)}`;
      const what = power.harmful ? `${amount} ${power.element}` : `${power.element}, strength ${amount}`;
      return `${what}, ${power.radius > 0 ? `radius ${power.radius}` : power.shape}`;
    }
  }
}
