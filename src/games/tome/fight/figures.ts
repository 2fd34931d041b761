import { turnsLeft } from '../../../engine/actor.ts';
import type { FightRules } from '../../../engine/game.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { spellsFor } from '../schools/effects.ts';
import { type HeroCreature, hasFlag, type Monster } from './creatures.ts';
import './events.ts';
import { isUnhinged } from './hero-harm.ts';
import { suppliesOf } from './pack.ts';
import { protectionsFor } from './protections.ts';
import { isHelpless } from './status.ts';
import { SUPPLIES } from './supplies.ts';
import { tollOfWounds } from './upkeep.ts';

const WALL = '#'.repeat(19);
const FLOOR = `#${'.'.repeat(17)}#`;
const NATURAL_ROOM = [WALL, FLOOR, FLOOR, FLOOR, `#...@${'.'.repeat(13)}#`, FLOOR, FLOOR, FLOOR, WALL];

const timed = (condition: string) => (hero: HeroCreature) => turnsLeft(hero, condition) > 0;

const TROUBLES = {
  ...Object.fromEntries(
    ['blinded', 'confused', 'afraid', 'hallucinating', 'slowed'].map((name) => [name, timed(name)]),
  ),
  cut: (hero: HeroCreature) => hero.cut > 0,
  stunned: (hero: HeroCreature) => hero.stunned > 0,
  poisoned: (hero: HeroCreature) => hero.poisoned > 0,
  unhinged: isUnhinged,
};

/** Bleeding or poison that will kill a hero who has nothing to stop it with. */
function doomOf(rules: TomeRuleset, hero: HeroCreature): string | undefined {
  if (hero.cut === 0 && hero.poisoned === 0) return undefined;
  const hasCure = (condition: string): boolean =>
    suppliesOf(hero).some((name) => SUPPLIES.get(name)?.cures?.includes(condition)) ||
    spellsFor(hero).includes('recovery');
  const { bleeding, poison } = tollOfWounds(rules, hero);
  const [bled, poisoned] = [hasCure('cut') ? 0 : bleeding, hasCure('poisoned') ? 0 : poison];
  if (bled + poisoned <= hero.hp) return undefined;
  return bled > poisoned ? 'bleeding' : 'poison';
}

export function fightRules(rules: TomeRuleset): FightRules<HeroCreature, Monster> {
  return {
    naturalRoom: NATURAL_ROOM,
    companyOf: (monster) =>
      hasFlag(monster, 'groups') || hasFlag(monster, 'escort') ? { company: monster.leads } : undefined,
    // biome-ignore format: a list of words
    afflictions: [
      'paralyzed', 'afraid', 'confused', 'blinded', 'hallucinating', 'poisoned', 'cut', 'stunned',
      'slowed', 'teleported', 'summoned', 'statDrained', 'experienceDrained', 'rebellion', 'symbioteLost',
    ],
    casts: ({ race }) => race.spells.filter((spell) => spell !== 'multiply'),
    atEnd: {
      stunned: TROUBLES.stunned,
      confused: timed('confused'),
      blinded: timed('blinded'),
      helpless: isHelpless,
    },
    troubles: TROUBLES,
    means: {
      meanSanityLoss: ({ hero }) => hero.maxSanity - hero.sanity,
      meanManaLeft: ({ hero }) => hero.mana,
    },
    doom: ({ hero }) => doomOf(rules, hero),
    protections: (hero, fields, _, monsters = []) => protectionsFor(rules, hero, fields, monsters),
  };
}
