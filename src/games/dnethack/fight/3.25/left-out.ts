import { withThe } from '../../../../engine/actor.ts';
import type { Setting } from '../../../../engine/arena.ts';
import type { Attack, Omission, Species } from '../../../hack/index.ts';
import { attackLeftOut, hasTrait, isElement, kindOf, speciesLeftOut } from '../../../hack/index.ts';
import type { DNetHackAttack } from '../../tables.ts';
import { unplayed } from '../left-out.ts';
import { MEMORY, SPORE_BLAST } from './attacks.ts';
import { BORROWED, playsBlow } from './blows.ts';
import { GREATER_CURSERS, ON_DEATH } from './deaths.ts';
import { playsGaze } from './gazes.ts';
import { limbOf } from './limbs.ts';
import { playsPassive } from './passives.ts';
import { ARROWS, playsBreath, SPLASHED } from './ranged.ts';
import { HOOLOOVOO } from './spawning.ts';

type Test = (effect: string, species: Species) => boolean;

const among =
  (...effects: readonly string[]): Test =>
  (effect) =>
    effects.includes(effect) || isElement(effect);

/** For each type of attack that is no blow, the effects that are played. */
const PLAYED: ReadonlyMap<string, Test> = new Map(
  Object.entries({
    cast: () => true,
    gaze: playsGaze,
    'passive gaze': playsGaze,
    breath: playsBreath,
    splash: (effect) => effect === SPLASHED,
    shoot: (effect) => ARROWS.has(effect),
    spit: (effect) => ['acid', 'blind', 'poison strength'].includes(effect),
    tinker: (_effect, species) => kindOf(species) === HOOLOOVOO,
    engulf: among('physical', 'digest', 'acid', 'disease', 'blind', 'drain energy', MEMORY),
    explode: among('blind', 'hallucinate', SPORE_BLAST),
    'explode on death': among('physical', 'acid', 'elemental fire', 'elemental cold'),
    passive: (effect, species) =>
      playsPassive(effect) || (ON_DEATH.includes(effect) && !GREATER_CURSERS.includes(kindOf(species))),
  } satisfies Record<string, Test>),
);

export function isPlayed(species: Species, attack: Attack): boolean {
  return limbOf(attack)
    ? playsBlow(attack.effect)
    : (PLAYED.get(attack.type)?.(attack.effect, species) ?? false);
}

function omissionOf(species: Species, attack: DNetHackAttack, setting: Setting): Omission | undefined {
  const its = `${withThe(species.name)}'s`;
  const { type, effect, minInsight } = attack;
  if (minInsight && type !== 'cast')
    return { text: `${its} ${type}, which needs a hero with ${minInsight} insight` };
  if (!isPlayed(species, attack)) return unplayed(species, attack);
  if (effect === MEMORY || effect === 'drain intelligence')
    return { text: `the spells and maps that ${its} ${type} makes the hero forget` };
  return limbOf(attack) && BORROWED.has(effect)
    ? attackLeftOut(species, { ...attack, type: 'touch' }, setting)
    : undefined;
}

type Row = readonly [applies: boolean, what: string, deadly?: string];

/** What is written for a kind of monster, outside its attacks. */
function habitsOf(species: Species): Row[] {
  const is = (trait: string): boolean => hasTrait(species, trait);
  return [
    [is('blastsMinds') && !kindOf(species).endsWith('mind flayer'), 'mind blast', 'mind blasts'],
    [species.symbol === 'K' || kindOf(species) === 'Angel', 'calls for help', 'calls for help'],
    [kindOf(species).endsWith('Eladrin'), 'other form', 'changes of form'],
    [is('insubstantial'), 'immunity to most weapons', 'its immunity'],
    [is('displaced'), 'displacement', 'its displacement'],
    [is('commands'), 'orders, which make its troops hit harder'],
    [is('maddens'), 'toll on sanity: the hero stays sane'],
  ];
}

export function leftOut(species: Species, setting: Setting, hasGear?: boolean): Omission[] {
  const { attacks, name } = species;
  const habits = habitsOf(species).flatMap(([applies, what, deadly]) =>
    applies ? [{ text: `${withThe(name)}'s ${what}`, ...(deadly && { deadly }) }] : [],
  );
  // The family's notes on gear and drowning turn on these two.
  const telling = attacks.filter(({ type, effect }) => type === 'weapon' || effect === 'wrap');
  const plain = telling.map((one) =>
    one.effect === 'wrap' ? { ...one, type: 'touch' } : { ...one, effect: 'physical' },
  );
  return [
    ...attacks.flatMap((attack) => omissionOf(species, attack, setting) ?? []),
    ...habits,
    ...speciesLeftOut({ ...species, attacks: plain }, setting, hasGear),
  ];
}
