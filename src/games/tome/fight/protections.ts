import type { Hero } from '../../../base/hero.ts';
import type { Protection } from '../../../engine/game.ts';
import { spellsOf } from '../monster-magic/choice.ts';
import { TOME_PROPERTIES } from '../properties.ts';
import type { TomeRuleset } from '../ruleset.ts';
import type { HeroCreature, Monster } from './creatures.ts';

// biome-ignore format: a list of words
const USUAL = [
  'free action', 'fear resistance', 'confusion resistance', 'blindness resistance', 'poison resistance',
  'acid resistance', 'shock resistance', 'fire resistance', 'cold resistance',
];

/** What guards against an element, where that goes by another name. */
const GUARDS: Readonly<Record<string, readonly string[]>> = {
  lightning: ['shock'],
  nuke: ['poison'],
  ice: ['cold', 'sound'],
  rocket: ['shards', 'sound'],
  ...Object.fromEntries(['plasma', 'force', 'water', 'gravity'].map((element) => [element, ['sound']])),
};

const BETTER_AC = 20;

/** The hero with each of these that is lacking. An opposition is tried only on top of its resistance. */
export function lacking({ properties }: HeroCreature, hero: Hero, names: readonly string[]): Protection[] {
  const isDue = (name: string): boolean =>
    !name.endsWith('opposition') || properties.has(name.replace('opposition', 'resistance'));
  return [...new Set(names)]
    .filter((name) => !properties.has(name) && isDue(name))
    .map((name) => ({ name, hero: { ...hero, properties: [...(hero.properties ?? []), name] } }));
}

function guardsAgainst(rules: TomeRuleset, { race }: Monster): string[] {
  const againstSpells = spellsOf(rules, race).flatMap(({ element = '', effect }) => [
    ...(GUARDS[element] ?? [element]).flatMap((kind) => [`${kind} resistance`, `${kind} opposition`]),
    ...(effect === 'bolt' ? ['reflection'] : []),
  ]);
  const drains = race.blows.some(({ effect }) => effect.startsWith('drain exp'));
  return [
    ...againstSpells.filter((name) => TOME_PROPERTIES.includes(name)),
    ...(drains ? ['hold life'] : []),
  ];
}

/** The usual ones, and those that bear on what these monsters cast. */
export function protectionsFor(
  rules: TomeRuleset,
  made: HeroCreature,
  hero: Hero,
  monsters: readonly Monster[],
): Protection[] {
  const { ac, body } = made;
  const armoured = ac - (body?.ac ?? 0) + BETTER_AC;
  return [
    ...(armoured <= 1_000
      ? [{ name: `armour class ${ac + BETTER_AC}`, hero: { ...hero, ac: armoured } }]
      : []),
    ...lacking(made, hero, [...USUAL, ...monsters.flatMap((monster) => guardsAgainst(rules, monster))]),
  ];
}
