import type { Hero } from '../../../base/hero.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import type { FightRules, Protection } from '../../../engine/game.ts';
import type { HeroCreature, Monster } from './creatures.ts';
import './events.ts';
import { isHelpless } from './status.ts';

// biome-ignore format: a list of words
const PROTECTIONS = [
  'free action', 'fear resistance', 'confusion resistance', 'blindness resistance', 'poison resistance',
  'acid resistance', 'shock resistance', 'fire resistance', 'cold resistance',
];

const BETTER_AC = 20;

function protections({ properties, ac, body }: HeroCreature, hero: Hero): Protection[] {
  const armoured = ac - (body?.ac ?? 0) + BETTER_AC;
  return [
    ...(armoured <= 1_000
      ? [{ name: `armour class ${ac + BETTER_AC}`, hero: { ...hero, ac: armoured } }]
      : []),
    ...PROTECTIONS.filter((name) => !properties.has(name)).map((name) => ({
      name,
      hero: { ...hero, properties: [...(hero.properties ?? []), name] },
    })),
  ];
}

const WALL = '#'.repeat(19);
const FLOOR = `#${'.'.repeat(17)}#`;
const NATURAL_ROOM = [WALL, FLOOR, FLOOR, FLOOR, `#...@${'.'.repeat(13)}#`, FLOOR, FLOOR, FLOOR, WALL];

export const FIGHT_RULES: FightRules<HeroCreature, Monster> = {
  naturalRoom: NATURAL_ROOM,
  // biome-ignore format: a list of words
  afflictions: [
    'paralyzed', 'afraid', 'confused', 'blinded', 'hallucinating', 'poisoned', 'cut', 'stunned',
    'slowed', 'teleported', 'summoned', 'statDrained', 'experienceDrained', 'rebellion', 'symbioteLost',
  ],
  casts: ({ race }) => race.spells.filter((spell) => spell !== 'multiply'),
  atEnd: {
    stunned: (hero) => hero.stunned > 0,
    confused: (hero) => turnsLeft(hero, 'confused') > 0,
    blinded: (hero) => turnsLeft(hero, 'blinded') > 0,
    helpless: isHelpless,
  },
  means: {
    meanSanityLoss: ({ hero }) => hero.maxSanity - hero.sanity,
    meanManaLeft: ({ hero }) => hero.mana,
  },
  protections,
};
