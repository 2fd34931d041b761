import { turnsLeft } from '../../../core/actor.ts';
import type { EncounterGame, FightRules, Protection } from '../../../core/game.ts';
import { headingTo } from '../../../core/geometry.ts';
import type { Hero } from '../../../core/hero.ts';
import { energyClock } from '../speed.ts';
import type { TomeRuleset } from '../types.ts';
import { burstOnDeath } from './blasts.ts';
import { isMonster, type Monster, type Player } from './creatures.ts';
import './events.ts';
import { monsterAction } from './monster-action.ts';
import { HERO_KEYS, heroMaker } from './new-hero.ts';
import { FOE_KEYS, monsterMaker } from './new-monster.ts';
import { TRAP } from './power-effects.ts';
import { powerCommands } from './power-menu.ts';
import { readCommand } from './scrolls.ts';
import { isHelpless, perceives, statusOf } from './status.ts';
import { goToward } from './strikes.ts';
import { heroUpkeep, monsterUpkeep, timerExpired } from './upkeep.ts';

// biome-ignore format: a list of words
const PROTECTIONS = [
  'free action', 'fear resistance', 'confusion resistance', 'blindness resistance', 'poison resistance',
  'acid resistance', 'shock resistance', 'fire resistance', 'cold resistance',
];
const BETTER_AC = 20;

function protections({ properties, ac, body }: Player, hero: Hero): Protection[] {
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

const FIGHT: FightRules<Player, Monster> = {
  // biome-ignore format: a list of words
  afflictions: [
    'paralyzed', 'afraid', 'confused', 'blinded', 'hallucinating', 'poisoned', 'cut', 'stunned',
    'statDrained', 'experienceDrained', 'rebellion', 'symbioteLost',
  ],
  casts: () => [],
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

/** ToME for the encounter engine. */
export function tomeGame(rules: TomeRuleset): EncounterGame<Player, Monster> {
  return {
    clock: energyClock(rules),
    aliveAtZero: true,
    tables: { monsters: rules.tables.monsters },
    keys: { hero: HERO_KEYS, monster: FOE_KEYS },
    commands: { ...powerCommands(rules), read: readCommand(rules) },
    fight: FIGHT,
    hero: (fields, notes, setting) => heroMaker(rules, fields, notes, setting),
    monster: (fields, notes, path) => monsterMaker(rules, fields, notes, path),
    upkeep: (arena, actor) => (isMonster(actor) ? monsterUpkeep(arena, actor) : heroUpkeep(rules, arena)),
    act: (arena, monster) => monsterAction(rules, arena, monster),
    occupied: (_, hero) => isHelpless(hero),
    attack: (arena, target) => goToward(rules, arena, headingTo(arena.hero, target)),
    step: (arena, heading) => goToward(rules, arena, heading),
    entered(arena, actor) {
      if (!isMonster(actor) && arena.board.featureAt(actor)?.name === TRAP.name)
        arena.notModelled('what a trap does');
    },
    expired: (arena, _, condition) => timerExpired(arena, condition),
    died(arena, actor) {
      if (isMonster(actor)) burstOnDeath(rules, arena, actor);
    },
    status: (_, actor) => statusOf(actor),
    perceives,
  };
}
