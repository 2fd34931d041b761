import { turnsLeft } from '../../../../engine/actor.ts';
import { distance, isBeside, type Point, squaredDistance } from '../../../../engine/geometry.ts';
import type { Item } from '../../../hack/index.ts';
import { afflict, altered, helplessFor, isMonster, swapItem, wornOn } from '../../../hack/index.ts';
import { type Creature, type Fight, has, isConfused, type Monster } from '../creatures.ts';
import { findOut } from '../items/knowledge.ts';
import { THROW_RANGE } from '../spells/cast.ts';
import { knownTo } from '../spells/known.ts';
import { isDouble } from '../spells/maintaining.ts';
import { anySpecies, CLONING, SUMMONED, summonFor } from '../spells/summons.ts';
import { areFoes, senses } from '../thinking/senses.ts';
import { polymorph } from '../thinking/worths.ts';
import { takeOffence } from '../turn/grudges.ts';
import { WAND_LEVEL } from '../wand-rays.ts';
import { wandSkill } from '../wands.ts';
import { MAGIC_4_3_0 } from './4.3.0.ts';
import type { Magic, Summons } from './steps.ts';

const SQUARES_OF_A_BURST = 9;

function nearestFoe(fight: Fight, monster: Monster): Creature | undefined {
  const away = (other: Creature): number => squaredDistance(monster, other);
  const foes = [...fight.monsters().reverse(), fight.hero].filter(
    (other) => areFoes(monster, other) && away(other) < THROW_RANGE ** 2 && senses(fight, monster, other),
  );
  return foes.sort((a, b) => away(a) - away(b))[0];
}

/**
 * The square beside its foe that borders the most of that foe's ways out, or its own if it is hurt. Follows
 * mon_choose_summon and hostility_score in muse.c.
 */
function summoningSquare(fight: Fight, monster: Monster): Point {
  const foe = Math.trunc((100 * monster.hp) / monster.maxHp) > 33 ? nearestFoe(fight, monster) : undefined;
  if (!foe || !fight.setting.summons) return monster;
  const ways = fight.board
    .around(foe, 1)
    .filter(
      (at) => distance(at, foe) === 1 && !fight.board.isWall(at) && fight.actorAt(at)?.side !== 'hostile',
    );
  const free = ways.filter((at) => fight.isFree(at) && squaredDistance(at, monster) <= THROW_RANGE ** 2);
  const bordered = (at: Point): number => ways.filter((way) => isBeside(way, at)).length;
  const most = Math.max(...free.map(bordered));
  return free.length > 0 ? fight.dice.pick(free.filter((at) => bordered(at) === most)) : foe;
}

/** One follower, which does not outlast a summoner that was itself summoned. Follows create_critters in makemon.c. */
function summonFollower(fight: Fight, user: Creature, turns: number, near?: Point): void {
  const at = near ?? (isMonster(user) ? summoningSquare(fight, user) : user);
  const side = isMonster(user) && user.side === 'hero' ? 'peaceful' : user.side;
  const stay = Math.min(turns, turnsLeft(user, SUMMONED) || turns);
  const follower = summonFor(fight, user, at, () => anySpecies(fight) ?? user.species, side, stay);
  if (follower && isMonster(user)) follower.master = user.id;
}

/** A cursed item brings a very fast foe of its user. */
function summonRebel(fight: Fight, user: Creature, turns: number): void {
  const side = isMonster(user) ? 'peaceful' : 'hostile';
  const rebel = summonFor(fight, user, user, () => anySpecies(fight) ?? user.species, side, turns);
  if (!rebel) return;
  fight.setTimer(rebel, 'very fast', turns);
  takeOffence(fight, user, rebel);
}

/** Follows seffects in read.c, zapnodir and break_wand in zap.c, and bagotricks in makemon.c. */
const summons: Summons = {
  isWanted: ({ close }, isKnownCursed) => close && !isKnownCursed,
  bySpell: ({ fight, caster, rank }) => summonFollower(fight, caster, 5 * (rank + 1)),
  byScroll(fight, reader, { blessing }) {
    if (isConfused(reader)) fight.notModelled('the item that a misread scroll of summoning makes');
    else if (blessing === 'cursed') summonRebel(fight, reader, 100);
    else summonFollower(fight, reader, blessing === 'blessed' ? 20 : 10);
  },
  byWand: (fight, user, level) => summonFollower(fight, user, 5 * level + 1),
  byBag(fight, monster, bag) {
    if (bag.blessing !== 'cursed')
      return summonFollower(fight, monster, bag.blessing === 'blessed' ? 100 : 50, monster);
    findOut(monster, [bag], { appraised: true });
    summonRebel(fight, monster, 500);
  },
  byBurst(fight, monster) {
    for (let left = SQUARES_OF_A_BURST; left > 0; left--) summonRebel(fight, monster, 50);
  },
  nastyTurns: 20,
  playersOneIn: 8,
  double: (fight, wizard) => fight.setTimer(wizard, CLONING, fight.dice.roll(2, 6)),
};

const AILMENTS = ['sick', 'blinded', 'hallucinating', 'confused', 'stunned'] as const;

/** It tries for one ailment of five, or if blessed for all. Follows use_unicorn_horn in apply.c. */
function useHorn(fight: Fight, monster: Monster, horn: Item | undefined): void {
  const { dice } = fight;
  const ailments = !horn || horn.blessing === 'blessed' ? AILMENTS : [dice.pick(AILMENTS)];
  for (const ailment of ailments) {
    if (horn?.blessing !== 'cursed') {
      fight.setTimer(monster, ailment, 0);
      if (ailment === 'sick') fight.setTimer(monster, 'zombifying', 0);
      if (ailment === 'confused') monster.confused = false;
    } else if (ailment !== 'sick') afflict(fight, monster, ailment, dice.roll(1, 100));
    else if (!has(monster, 'sickness resistance'))
      afflict(fight, monster, ailment, dice.between(20, 31), 'hasten');
  }
  if (horn?.blessing === 'cursed') findOut(monster, [horn], { appraised: true });
  if (horn?.blessing === 'blessed' && dice.chance(1, 10))
    swapItem(monster, horn, altered(horn, { blessing: 'uncursed' }));
}

/** Follows spelleffects, run_maintained_spells, maintenance_pw_drain and cast_protection in dev's spell.c. */
export const MAGIC_DEV: Magic = {
  ...MAGIC_4_3_0,
  amuletDrain: () => 0,
  pay(_fight, caster, { cost }) {
    if (isConfused(caster) || cost > caster.energy) return 'balked';
    caster.energy -= cost;
    return 'cast';
  },
  upkeepRate({ rules }, caster) {
    let rate = 0;
    for (const spell of caster.maintained) {
      const { cost, kind } = knownTo(rules, caster, spell);
      rate += cost * (isDouble(kind.name) ? 10 : 5);
    }
    return rate;
  },
  holdsSpell: (_fight, { cancelled, maxEnergy }, { cost }) => !cancelled && maxEnergy >= cost,
  canWard: ({ gear }) => !wornOn(gear, 'suit'),
  curesCancellation: true,
  hasQuarrels: true,
  sleepWorth: (dice, caster, target) =>
    helplessFor(target) > 0 ? 0 : MAGIC_4_3_0.sleepWorth(dice, caster, target),
  polymorphWorth: polymorph(10),
  stopsMissiles: true,
  deathBlast: (dice, hp, level) => (level === WAND_LEVEL.master ? Infinity : (hp >> 1) + dice.roll(6, 6)),
  sparesZapper: (user) => wandSkill(user) >= WAND_LEVEL.skilled,
  chargesAtBurst: (charges) => (charges > 0 ? charges - 1 : undefined),
  useHorn,
  summons,
};
