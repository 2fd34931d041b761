import { upTo } from '../arithmetic.ts';
import { blowsMade, touches } from '../blows.ts';
import { type Attacker, type Defender, type LandedBlow, monsterBlow } from '../melee.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { isRepelled, retort } from '../schools/shields.ts';
import { type Affliction, sideEffects } from '../side-effects.ts';
import { leavesMark } from '../symbiote.ts';
import type { Blow } from '../tables.ts';
import { type Fight, hasFlag, type Monster, nameOf, SYMBIOTE, type Symbiote } from './creatures.ts';
import { earthquake } from './earthquake.ts';
import { armourTakesAcid, disenchant } from './gear.ts';
import {
  afflict,
  cutByAQuarter,
  drainStat,
  hurtHero,
  loseExperience,
  loseSanity,
  wound,
} from './hero-harm.ts';
import { hurtMonster } from './monster-harm.ts';
import { spoilPack, stealsItem } from './pack.ts';
import { breatheBlack, infest } from './plagues.ts';
import { GETAWAY, teleport } from './teleports.ts';

const TIMED = new Set(['blinded', 'confused', 'hallucinating', 'afraid', 'paralyzed']);

export const PACK =
  'what is stolen, eaten, drained or destroyed in the pack, but for potions and scrolls lost to thieves, fire, cold and acid';

/** Each aura, as the hero's `property` and as a monster's `flag`. */
export const AURAS = [
  {
    element: 'fire',
    resistedAs: 'fire',
    property: 'fire aura',
    flag: 'fire aura',
    immunity: 'immune to fire',
  },
  {
    element: 'lightning',
    resistedAs: 'shock',
    property: 'shock aura',
    flag: 'lightning aura',
    immunity: 'immune to lightning',
  },
] as const;

/** Armour class that one blow takes away is not missed until the next round. */
const defencesOf = ({ ac, luck, properties }: Defender): Defender => ({ ac, luck, properties });

/** A monster's round of blows (`make_attack_normal` in melee1.c). */
export function attackHero(rules: TomeRuleset, fight: Fight, monster: Monster): void {
  const { hero, dice } = fight;
  const defences = defencesOf(hero);
  let getsAway = false;
  for (const blow of blowsMade(monster.race)) {
    if (hero.gone || monster.gone) return;
    const struck = monsterBlow(dice, rules, blow, monster, defences);
    const landed = struck && !isRepelled(fight, monster) ? struck : undefined;
    fight.emit?.({
      type: 'attacked',
      actor: monster,
      target: hero,
      attack: blow.method,
      hit: landed !== undefined,
    });
    if (!landed) continue;
    const afflictions = suffer(rules, fight, blow, landed, monster, monster.name, monster);
    breatheBlack(fight, monster);
    for (const { effect, size } of afflictions) {
      if (effect.name === 'earthquake') earthquake(rules, fight, monster);
      if (effect.name === 'infested') infest(fight, monster.race, size);
    }
    if (blow.effect === 'steal item') getsAway ||= afflictions.length === 0 || stealsItem(fight);
    if (blow.effect === 'steal gold') getsAway ||= afflictions.length > 0 || dice.chance(2, 3);
    if (landed.explodes) hurtMonster(fight, monster, monster.hp + 1, 'its own blast');
    else if (touches(blow)) burn(fight, monster);
  }
  if (getsAway) teleport(fight, monster, GETAWAY);
}

/** A symbiote's round at its wearer, which goes by its race's level (`carried_make_attack_normal` in melee1.c). */
export function rebel(rules: TomeRuleset, fight: Fight, symbiote: Symbiote): void {
  const { hero, dice } = fight;
  const { race } = symbiote;
  const attacker = { level: race.level, rebelling: true };
  const defences = defencesOf(hero);
  fight.emit?.({ type: 'rebelled', race: nameOf(race) });
  fight.countAffliction('rebellion');
  for (const blow of blowsMade(race)) {
    if (hero.gone) return;
    const landed = monsterBlow(dice, rules, blow, attacker, defences);
    fight.emit?.({
      type: 'attacked',
      actor: SYMBIOTE,
      target: hero,
      attack: blow.method,
      hit: landed !== undefined,
    });
    if (!landed) continue;
    symbiote.marked ||= leavesMark(blow);
    suffer(rules, fight, blow, landed, attacker, 'a rebelling symbiote');
  }
}

function suffer(
  rules: TomeRuleset,
  fight: Fight,
  blow: Blow,
  landed: LandedBlow,
  attacker: Attacker,
  cause: string,
  by?: Monster,
): Affliction[] {
  const { hero } = fight;
  takeElement(fight, blow.effect, landed.hpLost, cause, by);
  loseSanity(fight, landed.sanityLost, by);
  const afflictions = sufferEffects(rules, fight, blow, attacker, landed.damage);
  if (landed.wound && !hero.gone)
    wound(rules, fight, landed.wound.kind === 'cut' ? 'cut' : 'stunned', landed.wound.points);
  return afflictions;
}

/** A loss that resistances have already cut. Armour may yet halve acid (`acid_dam` in spells1.c). */
export function takeElement(fight: Fight, element: string, loss: number, cause: string, by?: Monster): void {
  if (loss <= 0) return;
  hurtHero(fight, element === 'acid' && armourTakesAcid(fight) ? (loss + 1) >> 1 : loss, cause, by);
  if (!fight.setting.gear || !/^(?:acid|lightning|fire|cold)$/.test(element)) return;
  spoilPack(fight, element, loss);
  fight.notModelled(PACK);
}

/** Rolls what a landed blow does besides its damage, and does it. */
export function sufferEffects(
  rules: TomeRuleset,
  fight: Fight,
  blow: Blow,
  attacker: Attacker,
  damage: number,
): Affliction[] {
  const { hero, dice } = fight;
  if (hero.gone) return [];
  const afflictions = sideEffects(dice, rules, { blow, attacker, hero, damage: () => damage });
  for (const { effect, size } of afflictions) {
    const { name, stat } = effect;
    if (stat) drainStat(rules, fight, stat, blow.effect === 'disease' ? upTo(dice, 10) : undefined);
    else if (TIMED.has(name)) afflict(fight, name, size);
    else if (name === 'poisoned') wound(rules, fight, name, size);
    else if (name === 'experience drained') loseExperience(rules, fight, size);
    else if (name === 'gear disenchanted') disenchant(fight);
    else if (name.endsWith('by a quarter')) cutByAQuarter(rules, fight, name.startsWith('every'));
    else if (name === 'made an abomination') fight.notModelled(`being ${name}`, { deadly: `being ${name}` });
    else if (name !== 'earthquake' && name !== 'infested') fight.notModelled(PACK);
  }
  return afflictions;
}

function burn(fight: Fight, monster: Monster): void {
  for (const { property, immunity } of AURAS) {
    if (fight.hero.properties.has(property) && !hasFlag(monster, immunity))
      hurtMonster(fight, monster, fight.dice.roll(2, 6), property);
  }
  retort(fight, monster);
}
