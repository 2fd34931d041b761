import { lookUp } from '../../../../base/names.ts';
import type { Side } from '../../../../engine/actor.ts';
import type { Point } from '../../../../engine/geometry.ts';
import {
  companionsFor,
  companyDice,
  hasFlag,
  isMonster,
  kindOf,
  type Species,
  speciesSuiting,
  summonSpecies,
  usualPet,
} from '../../../hack/index.ts';
import { isDedicated } from '../../magic/caster.ts';
import type { FiqhackSpecies } from '../../tables.ts';
import type { Creature, Fight, Monster, Rules } from '../creatures.ts';
import { drawLevel, isAdventurer, season } from '../players.ts';
import { takeOffence } from '../turn/grudges.ts';
import { shapeAtBirth } from '../turn/shapeshifting.ts';
import { always, type Cast, type SpellRule } from './cast.ts';

const NASTY_DRAWS = 20;

/** The timers after which a summoned monster is no more, and the Wizard's double comes. */
export const SUMMONED = 'summoned';
export const CLONING = 'cloning';

/** One that comes for so many `turns` has no kit. */
export function summonFor(
  fight: Fight,
  summoner: Creature,
  near: Point,
  choose: () => FiqhackSpecies,
  side: Side | 'asBorn' = 'hostile',
  turns?: number,
): Monster | undefined {
  if (isMonster(summoner)) fight.countAffliction('summoned');
  const monster = summonSpecies(fight, near, choose, side, turns === undefined) as Monster | undefined;
  if (!monster) return undefined;
  if (turns !== undefined) monster.timers.push({ name: SUMMONED, turns });
  if (isAdventurer(fight, monster)) {
    drawLevel(fight, monster);
    season(fight, monster);
  }
  // A mimic lies in wait, and is as good as asleep.
  monster.dozing ||= fight.setting.natural === true && monster.species.symbol === 'm';
  shapeAtBirth(fight, monster);
  return monster;
}

/** Here the player monsters come at random too, though rarely (makemon.c, rndmonst). */
export function weightOf({ magic }: Rules, { frequency = 0, flags }: Species): number {
  return flags.includes('playerMonster') ? frequency / magic.summons.playersOneIn : frequency;
}

interface Candidate {
  readonly name: string;
  readonly species: FiqhackSpecies;
  readonly weight: number;
}

/** For each set of rules, the species that suit each depth and level of the hero's. */
const pools = new WeakMap<Rules, Map<number, readonly Candidate[]>>();

export function anySpecies({ dice, rules, hero }: Fight): FiqhackSpecies | undefined {
  const known = pools.get(rules) ?? new Map<number, readonly Candidate[]>();
  const place = 1_000 * hero.depth + hero.level;
  const pool =
    known.get(place) ??
    speciesSuiting(rules.ruleset.tables.monsters, hero).map((species) => ({
      name: species.name,
      species,
      weight: weightOf(rules, species),
    }));
  pools.set(rules, known.set(place, pool));
  return pool.length > 0 ? dice.weighted(pool, ({ weight }) => weight).species : undefined;
}

/** The size of a group goes by the depth. Follows m_initgrp in makemon.c. */
function bringCompany(fight: Fight, summoner: Creature, first: Monster): void {
  const { dice, hero } = fight;
  const sides = dice.pick(companyDice(first.species));
  let last: Monster | undefined = first;
  for (let left = sides && companionsFor(dice.roll(1, sides), hero.depth); last && left > 0; left--)
    last = summonFor(fight, summoner, last, () => first.species, 'asBorn');
}

/** Random monsters, in the natural setting with their groups, or else of a `given` species. Follows create_critters. */
export function createMonsters(
  fight: Fight,
  summoner: Creature,
  count: number,
  given?: FiqhackSpecies,
): void {
  const choose = (): FiqhackSpecies => given ?? anySpecies(fight) ?? summoner.species;
  for (let left = count; left > 0; left--) {
    const first = summonFor(fight, summoner, summoner, choose, 'asBorn');
    if (!first) return;
    if (!fight.setting.natural) fight.notModelled('created monsters that come in groups, or peaceful');
    else if (!given) bringCompany(fight, summoner, first);
  }
}

export const createMonster: SpellRule = always('self', (cast) =>
  cast.fight.rules.magic.summons.bySpell(cast),
);

/** The last draw stands, fit or not. Follows nasty in wizard.c. */
function pickNasty({ fight, caster: { species: own } }: Cast): FiqhackSpecies {
  const nasties = fight.rules.ruleset.tables.monsters.filter((species) =>
    hasFlag(species, 'summonedAsNasty'),
  );
  if (nasties.length === 0) return own;
  const isFit = (species: FiqhackSpecies): boolean =>
    species.alignment * own.alignment >= 0 &&
    !(isDedicated(species) && (species.difficulty ?? 0) >= (own.difficulty ?? 0));
  return fight.dice.retry(NASTY_DRAWS - 1, (dice) => dice.pick(nasties), isFit) ?? fight.dice.pick(nasties);
}

/**
 * They are the foes of whoever they surround, so one who aims at a hostile monster gains pets, or in dev
 * followers. Each after the first comes beside the one before.
 */
export const summonNasty: SpellRule = always('summons', (cast) => {
  const { fight, caster, at } = cast;
  const target = fight.actorAt(at);
  const isFeud = fight.rules.magic.hasQuarrels && caster.side === 'hostile' && target?.side === 'hostile';
  const areTame = target && target.side !== 'peaceful' ? target.side === 'hostile' : caster.side === 'hero';
  if (!isMonster(caster)) fight.notModelled("the hero's alignment, and want of skill, in summoning nasties");
  let near: Point | undefined = at;
  for (let left = fight.dice.roll(1, Math.max(1, Math.trunc(caster.level / 5))); near && left > 0; left--) {
    const turns = fight.rules.magic.summons.nastyTurns;
    const nasty = summonFor(fight, caster, near, () => pickNasty(cast), 'hostile', turns);
    if (nasty && isFeud) {
      nasty.master = caster.id;
      takeOffence(fight, target, nasty);
    } else if (nasty && areTame) fight.setSide(nasty, 'hero');
    near = nasty;
  }
  if (target && isMonster(target) && target.side === 'peaceful') fight.setSide(target, 'hostile');
});

/** QUIRK: a monster's familiar is put on its own square, which is taken, so none ever comes. */
export const createFamiliar: SpellRule = always('self', ({ fight, caster }) => {
  if (isMonster(caster)) return;
  const species = lookUp(fight.rules.ruleset.tables.monsters, usualPet(fight.dice, kindOf(caster.role)));
  const pet = species && summonFor(fight, caster, caster, () => species);
  if (pet) fight.setSide(pet, 'hero');
});

/** Follows clonewiz in wizard.c. */
export function cloneWizard(fight: Fight, wizard: Monster): void {
  const clone = summonFor(fight, wizard, fight.hero, () => wizard.species);
  if (!clone) return;
  clone.doubled = true;
  fight.notModelled("the disguise of the Wizard's clone");
}

export const doubleTrouble: SpellRule = always('self', ({ fight, caster }) => {
  if (!isMonster(caster)) return;
  caster.doubled = true;
  fight.countAffliction('summoned');
  fight.rules.magic.summons.double(fight, caster);
});

/** True if the timer that has run out was a summons's. */
export function summonsExpired(fight: Fight, creature: Creature, timer: string): boolean {
  if (timer === SUMMONED) fight.kill(creature, 'the end of its summons');
  else if (timer === CLONING && isMonster(creature)) cloneWizard(fight, creature);
  else return false;
  return true;
}
