import { ATTRIBUTES, type Attribute } from '../../base/hero.ts';
import type { Dice } from '../../chance/index.ts';
import { div, upTo } from './arithmetic.ts';
import type { Attacker, Defender } from './melee.ts';
import type { TomeRuleset } from './ruleset.ts';
import { statRow } from './stats.ts';
import type { Blow } from './tables.ts';

export interface Victim extends Defender {
  readonly level: number;
  readonly dex: number;
  readonly experience: number;
  /** In percent. */
  readonly savingThrow: number;
}

/** A blow that has landed. */
export interface Contact {
  readonly blow: Blow;
  readonly attacker: Attacker;
  readonly hero: Victim;
  /** Called only by the effects that go by it, so the solver need not try every roll. */
  damage(): number;
}

/** Something that a blow may do besides taking hit points or sanity. */
export interface SideEffect {
  readonly name: string;
  /** What its size counts; null where it just happens. */
  readonly unit: 'turns' | 'points' | null;
  /** Any one of these properties stops it. */
  readonly preventedBy: readonly string[];
  /** What makes it less likely. */
  readonly reducedBy?: string;
  /** The stat that it lowers. */
  readonly stat?: Attribute;
  /** A rebelling symbiote leaves the hero's pack alone. */
  readonly takesFromPack?: boolean;
  /** Where a blow has only one of its side effects, how likely this one is. */
  readonly weight?: number;
  /** 0 if nothing happens. */
  size(dice: Dice, contact: Contact, rules: TomeRuleset): number;
}

export interface Affliction {
  readonly effect: SideEffect;
  readonly size: number;
}

const always = (): number => 1;

function timed(name: string, protection: string, least: number, levelsPerSide = 1): SideEffect {
  return {
    name,
    unit: 'turns',
    preventedBy: [protection],
    size: (dice, { attacker }) => least + upTo(dice, div(attacker.level, levelsPerSide)),
  };
}

function savedAgainst(effect: SideEffect): SideEffect {
  return {
    ...effect,
    reducedBy: 'saving throw',
    size: (dice, contact, rules) =>
      dice.chance(contact.hero.savingThrow, 100) ? 0 : effect.size(dice, contact, rules),
  };
}

function statDrain(stat: Attribute): SideEffect {
  return { name: `${stat} drained`, unit: 'points', preventedBy: [`sustain ${stat}`], stat, size: always };
}

/** `acid_dam` and its siblings in spells1.c. */
function elementalDrain(element: string, stat: Attribute): SideEffect {
  return {
    ...statDrain(stat),
    preventedBy: [`${element} resistance`, `${element} opposition`, `${element} immunity`, `sustain ${stat}`],
    size: (dice, contact) => Number(dice.chance(1, 32) && contact.damage() > 0),
  };
}

const shareOf = (experience: number): number => 2 * div(experience, 100);

function experienceDrain(count: number, heldPercent: number): SideEffect {
  return {
    name: 'experience drained',
    unit: 'points',
    preventedBy: [],
    reducedBy: 'hold life',
    size(dice, { hero }) {
      const holds = hero.properties.has('hold life');
      if (holds && dice.chance(heldPercent, 100)) return 0;
      const drained = dice.roll(count, 6) + shareOf(hero.experience);
      return holds ? div(drained, 10) : drained;
    },
  };
}

function fromPack(name: string): SideEffect {
  return { name, unit: null, preventedBy: [], takesFromPack: true, size: always };
}

function theft(name: string): SideEffect {
  return {
    ...fromPack(name),
    reducedBy: 'dexterity and level',
    size(dice, { hero }, rules) {
      const guard = hero.properties.has('paralyzed') ? 0 : statRow(rules, hero.dex).dexGuard + hero.level;
      return Number(!dice.chance(guard, 100));
    },
  };
}

const POISONED = {
  ...timed('poisoned', 'poison resistance', 5),
  preventedBy: ['poison resistance', 'poison opposition'],
};

const BY_EFFECT = new Map<string, readonly SideEffect[]>(
  Object.entries<readonly SideEffect[]>({
    poison: [POISONED],
    disease: [
      POISONED,
      { ...statDrain('con'), preventedBy: [], size: (dice) => Number(dice.chance(10, 100)) },
    ],
    blind: [timed('blinded', 'blindness resistance', 10)],
    confuse: [timed('confused', 'confusion resistance', 3)],
    hallucinate: [timed('hallucinating', 'chaos resistance', 3, 2)],
    terrify: [savedAgainst(timed('afraid', 'fear resistance', 3))],
    paralyze: [savedAgainst(timed('paralyzed', 'free action', 3))],
    acid: [elementalDrain('acid', 'cha')],
    lightning: [elementalDrain('shock', 'dex')],
    fire: [elementalDrain('fire', 'str')],
    cold: [elementalDrain('cold', 'str')],
    'drain str': [statDrain('str')],
    'drain int': [statDrain('int')],
    'drain wis': [statDrain('wis')],
    'drain dex': [statDrain('dex')],
    'drain con': [statDrain('con')],
    'drain chr': [statDrain('cha')],
    'drain all stats': ATTRIBUTES.map(statDrain),
    'drain exp 10': [experienceDrain(10, 95)],
    'drain exp 20': [experienceDrain(20, 90)],
    'drain exp 40': [experienceDrain(40, 75)],
    'drain exp 80': [experienceDrain(80, 50)],
    time: [
      {
        name: 'experience drained',
        unit: 'points',
        preventedBy: [],
        weight: 5,
        size: (_, { hero }) => 100 + shareOf(hero.experience),
      },
      { name: 'one stat cut by a quarter', unit: null, preventedBy: [], weight: 4, size: always },
      { name: 'every stat cut by a quarter', unit: null, preventedBy: [], weight: 1, size: always },
    ],
    disenchant: [
      { name: 'gear disenchanted', unit: null, preventedBy: ['disenchantment resistance'], size: always },
    ],
    'drain charges': [fromPack('charges drained')],
    'steal gold': [theft('gold stolen')],
    'steal item': [theft('item stolen')],
    'eat food': [fromPack('food eaten')],
    'eat light': [{ ...fromPack('light drained'), unit: 'turns', size: (dice) => 250 + upTo(dice, 250) }],
    shatter: [
      {
        name: 'earthquake',
        unit: null,
        preventedBy: [],
        reducedBy: 'armour class',
        size: (_, contact) => Number(contact.damage() > 23),
      },
    ],
    parasite: [{ name: 'infested', unit: 'turns', preventedBy: [], size: (_, contact) => contact.damage() }],
    abomination: [
      {
        name: 'made an abomination',
        unit: 'turns',
        preventedBy: [],
        size: (dice, contact) => (dice.chance(60, 100) ? contact.damage() : 0),
      },
    ],
  }),
);

/** The blow whose side effects an element shares. */
export function touchOf(effect: string): Blow {
  return { method: 'touch', effect, dice: { count: 0, sides: 0 } };
}

/** Every side effect that a blow can have on a hero with no protection. */
export function possibleSideEffects(blow: Blow, { rebelling }: Attacker): readonly SideEffect[] {
  const effects = BY_EFFECT.get(blow.effect) ?? [];
  return rebelling ? effects.filter((effect) => !effect.takesFromPack) : effects;
}

/** What a landed blow does besides its damage (`make_attack_normal` in melee1.c). */
export function sideEffects(dice: Dice, rules: TomeRuleset, contact: Contact): Affliction[] {
  const possible = possibleSideEffects(contact.blow, contact.attacker);
  const tried = possible[0]?.weight ? [dice.weighted(possible, (effect) => effect.weight ?? 0)] : possible;
  return tried
    .filter((effect) => !effect.preventedBy.some((property) => contact.hero.properties.has(property)))
    .map((effect) => ({ effect, size: effect.size(dice, contact, rules) }))
    .filter(({ size }) => size > 0);
}
