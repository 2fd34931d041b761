import { listed } from '../base/text.ts';
import type { Answer } from '../index.ts';
import type { BlowLabel, RaceLabel } from '../questions/tome/inputs.ts';
import type { PowerFigures } from '../questions/tome/powers.ts';
import type { Measure, RankedRace } from '../questions/tome/rank.ts';
import type { EffectFigures } from '../questions/tome/round.ts';
import { percent, rounded, signed, span } from './figures.ts';

const MEASURE_WORDS: Readonly<Record<Measure, string>> = {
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

/** What a round of blows costs. Those that do no damage can still be deadly, so it must not sound safe. */
export function roundInWords({
  monster,
  level,
  blows,
  meanDamage,
  maxDamage,
  effects,
}: Answer<'melee'>): string {
  const who = raceWords({ name: monster?.name ?? 'It', level });
  if (blows.every(({ hit }) => hit === 0)) return `${who} makes no blows.`;
  if (maxDamage > 0)
    return `${who} costs you ${rounded(meanDamage)} hit points a round, and at most ${maxDamage}.`;
  const names = Object.keys(effects).filter((name) => effects[name]);
  return `${who} costs you no hit points${names.length === 0 ? '' : `, but has other effects: ${listed(names)}`}.`;
}

/** What a speed is worth, and then what a point more would be. */
export function speedInWords(answer: Answer<'speed'>): [lead: string, more: string] {
  const { speed, energy, ratio, against } = answer;
  const gain = `gain ${energy} energy a game turn`;
  const pace = `act ${rounded(ratio, 2)} times as often as at ${signed(against)}`;
  return [
    `At speed ${signed(speed)} you ${speed === against ? gain : pace}.`,
    `${speed === against ? '' : `You ${gain}. `}${nextPointWords(answer)}`,
  ];
}

function nextPointWords({ nextPointGain, nextStep }: Answer<'speed'>): string {
  if (!nextStep) return 'More speed adds nothing.';
  if (nextPointGain > 0) return `One more point gives ${percent(nextPointGain)} more actions.`;
  return `One more point adds nothing; ${signed(nextStep.speed)} gives ${percent(nextStep.gain)} more actions.`;
}

/** `noun` is "symbiotes" or "bodies". */
export function rankingInWords({ by, eligible, ranked: [best] }: Answer<'rank'>, noun: string): string {
  if (!best) return `There are no ${noun} to rank.`;
  if (eligible === 1) return `${best.name} is the only one.`;
  return `${best.name} is the best of ${eligible} ${noun}, by ${MEASURE_WORDS[by]}.`;
}

/** The mean damage of a race's own round; or `weapon`, `none`, or `effects` for blows that take no hit points. */
export function ownDamageWords({ attack, damage, blows }: RankedRace): string {
  if (attack !== 'blows') return attack;
  return damage === 0 && blows.some(({ harmful, element }) => element && !harmful)
    ? 'effects'
    : damage.toFixed(1);
}

/** "gaze: terrify; claw: hurt 2d4 ×2". */
export function attacksInWords({ attack, blows }: RankedRace): string {
  if (attack !== 'blows') return attack === 'weapon' ? 'your weapon' : 'none';
  const all = blows.map(blowWords);
  const times = (words: string): number => all.filter((one) => one === words).length;
  return [...new Set(all)]
    .map((words) => (times(words) > 1 ? `${words} ×${times(words)}` : words))
    .join('; ');
}

/** What one of a symbiote's or a body's blows does to a monster, which need not be what it does to the hero. */
export function outgoingWords({ element, harmful, meanDamage, hit }: RankedRace['blows'][number]): string {
  if (element === null || hit === 0) return 'does nothing to a monster';
  if (!harmful) return `${element}, strength ${rounded(meanDamage / hit)}`;
  return `${rounded(meanDamage)} ${element} damage a round`;
}
