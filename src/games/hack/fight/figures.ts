import type { Hero } from '../../../base/hero.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import type { FightRules, Protection } from '../../../engine/game.ts';
import { type HeroCreature, helplessFor, type Monster } from '../creature.ts';
import type { Property } from '../property.ts';
import { doomOf, isDying } from './countdowns.ts';
import { noteBeside } from './left-out.ts';
import type { FamilyRules } from './rules.ts';
import { livesInWater, POOL } from './water.ts';

const AFFLICTIONS = [
  ...[
    'stunned',
    'confused',
    'blinded',
    'sick',
    'stoning',
    'sliming',
    'paralyzed',
    'asleep',
    'slowed',
    'held',
  ],
  ...['poisoned', 'weakened', 'levelDrained', 'maxHpLost', 'summoned', 'gated', 'hasted', 'invisible'],
  ...['robbed', 'gearDestroyed', 'gearCursed', 'gearDamaged', 'lifeSaved', 'lycanthropy', 'polymorphed'],
  'disarmed',
];

const PROTECTIONS: readonly Property[] = [
  'magic resistance',
  'reflection',
  'free action',
  'half spell damage',
  'half physical damage',
  'fire resistance',
  'cold resistance',
  'shock resistance',
  'sleep resistance',
  'poison resistance',
  'drain resistance',
  'stoning resistance',
  'sickness resistance',
  'regeneration',
];
const BETTER_AC = 10;

function protections({ properties, magicCancellation, ac }: HeroCreature, hero: Hero): Protection[] {
  const lacking = PROTECTIONS.filter((property) => !properties.has(property));
  return [
    ...(magicCancellation < 3
      ? [{ name: 'magic cancellation 3', hero: { ...hero, magicCancellation: 3 } }]
      : []),
    ...(ac > -100 ? [{ name: `armour class ${ac - BETTER_AC}`, hero: { ...hero, ac: ac - BETTER_AC } }] : []),
    ...lacking.map((name) => ({ name, hero: { ...hero, properties: [...(hero.properties ?? []), name] } })),
  ];
}

const TIMED_TROUBLES = ['stoning', 'sliming', 'sick', 'blinded', 'confused', 'stunned'];

const TROUBLES: Record<string, (hero: HeroCreature) => boolean> = {
  ...Object.fromEntries(
    TIMED_TROUBLES.map((name) => [name, (hero: HeroCreature) => turnsLeft(hero, name) > 0]),
  ),
  held: ({ heldBy, gulpsLeft }) => heldBy !== 0 && gulpsLeft === undefined,
  engulfed: ({ gulpsLeft }) => gulpsLeft !== undefined,
};

export function fightRules(rules: FamilyRules): FightRules<HeroCreature, Monster> {
  return {
    afflictions: AFFLICTIONS,
    casts: ({ species }) => rules.spellsOf(species),
    atEnd: {
      stunned: (hero) => turnsLeft(hero, 'stunned') > 0,
      confused: (hero) => turnsLeft(hero, 'confused') > 0,
      blinded: (hero) => turnsLeft(hero, 'blinded') > 0,
      helpless: (hero) => helplessFor(hero) > 0,
      dying: isDying,
    },
    troubles: TROUBLES,
    protections,
    noteBeside,
    habitatOf: ({ species }) => (livesInWater(species) ? POOL : undefined),
    ownHp: ({ form, hp, gone }) => (form && !gone ? form.ownHp : hp),
    doom: doomOf,
  };
}
