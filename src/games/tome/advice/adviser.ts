import type { Hero } from '../../../base/hero.ts';
import { Notes } from '../../../base/notes.ts';
import { needed } from '../../../base/refusal.ts';
import { seededDice } from '../../../chance/index.ts';
import type { Wounds } from '../../../engine/actor.ts';
import type { Adviser, Help, Local } from '../../../engine/adviser.ts';
import type { Protection } from '../../../engine/game.ts';
import { FULL_SETTING } from '../../../engine/setup/lineup.ts';
import { div } from '../arithmetic.ts';
import { type Fight, type HeroCreature, type Monster, nameOf } from '../fight/creatures.ts';
import { heroMaker } from '../fight/new-hero.ts';
import { lacking } from '../fight/protections.ts';
import { regrowthOf, TURNS_TO_REGROW } from '../fight/upkeep.ts';
import { groupSizesOf, isBornHostile, noteDungeon, racesMet } from '../locals.ts';
import { TOME_PROPERTIES } from '../properties.ts';
import { rollHitPoints } from '../races.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { ACTION_ENERGY } from '../speed.ts';
import { movesOf, plainPlansOf, temptationsIn } from './moves.ts';

const WORTH_HAVING = TOME_PROPERTIES.filter((name) =>
  /^(?!time|black)\w+ (?:resistance|opposition)$|^(?:free action|hold life|reflection|see invisible)$/.test(
    name,
  ),
);
const MORE_SPEED = 10;

const ROCK = '#'.repeat(33);
/** With rock on both sides, for those that pass through it. */
const CORRIDOR = [ROCK, ROCK, ROCK, `#....@${'.'.repeat(26)}#`, ROCK, ROCK, ROCK];

function helpsFor(made: HeroCreature, hero: Hero, protections: readonly Protection[]): Help[] {
  const { currentHp: _hp, energy: _mana, ...rested } = hero;
  const isSpent = made.hp < made.maxHp || made.mana < made.maxMana;
  const speed = (typeof hero.speed === 'number' ? hero.speed : 0) + MORE_SPEED;
  const more = lacking(made, hero, WORTH_HAVING).filter(
    ({ name }) => !protections.some((one) => one.name === name),
  );
  const found = [...protections, ...more, { name: `${MORE_SPEED} more speed`, hero: { ...hero, speed } }];
  return [
    ...(isSpent
      ? [{ name: 'resting first', kind: 'habit', hero: { ...rested, maxMana: made.maxMana } } as const]
      : []),
    { name: 'fighting in a corridor', kind: 'habit', hero, room: CORRIDOR },
    ...found.map((protection): Help => ({ ...protection, kind: 'property' })),
  ];
}

function localsOf(rules: TomeRuleset, hero: Hero, notes: Notes): Local[] {
  const depth = needed(hero.depth, 'hero.depth');
  noteDungeon(notes, depth);
  const names = new Set<string>();
  return racesMet(rules, depth).map(({ race, share }) => {
    const name = names.has(nameOf(race)) ? `${nameOf(race)} (${race.index})` : nameOf(race);
    names.add(name);
    return {
      name,
      monster: { index: race.index, company: true },
      difficulty: race.level,
      share,
      hostile: Number(isBornHostile(race)),
      groupSizes: groupSizesOf(race, depth),
    };
  });
}

const MOST_DRAWS = 30;

/** Hit points that let it live through the blows that were seen to land, or failing that the nearest to it. */
function redrawHealth(fight: Fight, monster: Monster, wounds: Wounds, isTold: boolean): void {
  let best: Pick<Monster, 'hp' | 'maxHp'> | undefined;
  for (let draws = 0; draws < MOST_DRAWS && !(best && best.hp >= 0); draws++) {
    const maxHp = isTold ? monster.maxHp : rollHitPoints(fight.dice, monster.race);
    const lost = wounds(monster, fight.dice).reduce((before, { turn, damage }, at, blows) => {
      const mendings = div((blows[at + 1] ?? fight).turn, TURNS_TO_REGROW) - div(turn - 1, TURNS_TO_REGROW);
      return Math.max(0, before + damage - mendings * regrowthOf({ race: monster.race, maxHp }));
    }, 0);
    if (!best || maxHp - lost > best.hp) best = { hp: maxHp - lost, maxHp };
  }
  Object.assign(monster, best, { hp: Math.max(0, best?.hp ?? 0) });
}

/** What a player of ToME would think of trying. */
export function adviserFor(rules: TomeRuleset): Adviser<HeroCreature, Monster> {
  const made = (hero: Hero): HeroCreature => heroMaker(rules, hero, new Notes(), FULL_SETTING)(seededDice(0));
  return {
    lastingHarm: [
      'statDrained',
      'experienceDrained',
      'blackBreath',
      'robbed',
      'gearDestroyed',
      'symbioteLost',
    ],
    isCrowded: true,
    plainPlans: (hero) => plainPlansOf(rules, made(hero)),
    plainPlansIn: ({ hero }) => plainPlansOf(rules, hero),
    notePlainPlay(notes) {
      notes.assume('the hero never flees, and uses no potion, scroll or device');
      notes.assume(
        'bleeding or poison that would kill after the fight counts as a death, unless the hero has a cure',
      );
    },
    helps: (hero, protections) => helpsFor(made(hero), hero, protections),
    locals: (hero, notes) => localsOf(rules, hero, notes),
    moves: (fight: Fight) => movesOf(rules, fight),
    temptations: (fight: Fight) => temptationsIn(rules, fight),
    unitOf: (_, { type }) =>
      type === 'cast' ? 'cast' : type === 'quaff' || type === 'read' ? 'item' : undefined,
    redrawUnknowns(fight: Fight, wounds, told) {
      for (const monster of fight.monsters()) {
        redrawHealth(fight, monster, wounds, told.has(monster.id));
        if (fight.setting.speed) monster.movement = fight.dice.below(ACTION_ENERGY);
      }
    },
  };
}
