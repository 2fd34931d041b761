import type { Side } from '../../../engine/actor.ts';
import { type Point, stepFrom } from '../../../engine/geometry.ts';
import { AROUND } from '../geometry.ts';
import { plainRace } from '../races.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { drawRace, isCommon, poolOf } from '../summoning.ts';
import type { Race } from '../tables.ts';
import type { Fight, Monster } from './creatures.ts';
import { placeOne, scatter } from './summons.ts';

const MOST_BREEDERS = 100;
/** With so many monsters on its square and the eight around, it does not breed. */
const CROWD = 4;
const TRIES = 18;
const MUTATION_PERCENT = 3;

const isBreeder = ({ race }: Monster): boolean => race.spells.includes('multiply');

/** Whether it spends its action on breeding (`ai_multiply` in monster3.c). */
export function breeds(rules: TomeRuleset, fight: Fight, monster: Monster): boolean {
  if (!isBreeder(monster)) return false;
  if (!fight.setting.summons || !fight.setting.monsterSpells) {
    fight.notModelled('what a breeder breeds', { deadly: 'breeding' });
    return false;
  }
  let near = 1;
  for (const heading of AROUND) if (fight.monsterAt(stepFrom(monster, heading))) near++;
  if (near >= CROWD || !fight.dice.chance(1, 10 * near)) return false;
  if (fight.monsters().filter(isBreeder).length >= MOST_BREEDERS) return false;
  const plain = plainRace(rules, monster.race);
  return multiply(rules, fight, monster, plain, monster.side === 'hero' ? 'hero' : 'hostile');
}

/** One more beside the parent, which is now and then of a deeper race of its symbol (`multiply_monster` in monster2.c). */
export function multiply(rules: TomeRuleset, fight: Fight, parent: Point, race: Race, side: Side): boolean {
  for (let tries = 0; tries < TRIES; tries++) {
    const at = scatter(fight, parent, 1);
    if (!fight.isFree(at)) continue;
    const child = fight.dice.chance(MUTATION_PERCENT, 100) ? mutantOf(rules, fight, race) : race;
    return child !== undefined && placeOne(rules, fight, at, child, side);
  }
  return false;
}

function mutantOf(rules: TomeRuleset, { dice, hero: { depth } }: Fight, { symbol }: Race): Race | undefined {
  const isKin = (race: Race): boolean => race.symbol === symbol && isCommon(race) && race.level >= depth;
  return drawRace(dice, poolOf(rules, depth, `mutant ${symbol}`, isKin), depth + 5);
}
