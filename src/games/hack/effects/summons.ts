import { LIMITS } from '../../../base/limits.ts';
import { lookUp } from '../../../base/names.ts';
import type { Side } from '../../../engine/actor.ts';
import type { Point } from '../../../engine/geometry.ts';
import { type AnyCreature, type Fight, hasFlag, isMonster, type Monster } from '../creature.ts';
import { noteNewcomer } from '../fight/left-out.ts';
import { isGenocided } from '../fight/level.ts';
import type { FamilyRules } from '../fight/rules.ts';
import { shapeAtBirth } from '../forms/shapeshifters.ts';
import { bringUp, isBornDozing } from '../kits/birth.ts';
import { rollCompanions } from '../random-monsters.ts';
import type { Species } from '../species.ts';
import { isBornInvisible, kindOf, randomSpecies } from '../species.ts';
import { speciesOfClass } from './class-draws.ts';

const TRIES_IN_A_GROUP = 20;
const UNALIGNED = -128;

/** One that suits the place, of those that are left. */
function livingSpecies(fight: Fight): Species | undefined {
  const weightOf = (species: Species): number => (isGenocided(fight, species) ? 0 : (species.frequency ?? 0));
  return randomSpecies(fight.dice, fight.rules.tables.monsters, fight.hero, { weightOf });
}

/**
 * Brings a monster, at the level that it would be made with here. `choose` is called only if one can come. With
 * `asBorn` it may be peaceful or asleep, in the natural setting. Any other takes the place of a genocided species, as
 * in nasty in wizard.c.
 */
export function summonSpecies(
  fight: Fight,
  near: Point,
  choose: () => Species,
  side: Side | 'asBorn' = 'hostile',
  hasKit = true,
): Monster | undefined {
  return fight.summon(near, () => {
    const chosen = choose();
    const species = isGenocided(fight, chosen) ? (livingSpecies(fight) ?? chosen) : chosen;
    const monster = fight.rules.makeMonster(
      fight,
      species,
      fight.rules.levelMade(species, fight.hero.depth, fight.hero.level),
    );
    const { natural = false } = fight.setting;
    monster.invisible = isBornInvisible(species);
    noteNewcomer(fight, species);
    const peaceful = natural && bringUp(fight, monster, hasKit);
    monster.side = side !== 'asBorn' ? side : peaceful ? 'peaceful' : 'hostile';
    monster.dozing = natural && side === 'asBorn' && isBornDozing(fight.dice, species);
    shapeAtBirth(fight, monster);
    return monster;
  });
}

/** One that suits the place, and in the natural setting its group; or one of a given species alone. Gives the first. */
export function createMonster(fight: Fight, near: Point, given?: Species): Monster | undefined {
  const { dice, hero, setting } = fight;
  const species = given ?? livingSpecies(fight);
  if (!species || isGenocided(fight, species)) return undefined;
  const first = summonSpecies(fight, near, () => species, 'asBorn');
  if (!setting.natural) fight.notModelled('created monsters that come peaceful, or in a group');
  if (!first || given || !setting.natural) return first;
  let last: Monster | undefined = first;
  for (let left = rollCompanions(dice, species, hero.level, hero.race?.name); last && left > 0; left--)
    last = summonSpecies(fight, last, () => species);
  return first;
}

/** Follows nasty in wizard.c. A group goes on until it brings one that is neutral or of the caster's persuasion. */
export function summonNasties(fight: Fight, { species: caster }: Monster, groups: number): void {
  let limit = caster.difficulty ?? Infinity;
  let summoned = 0;
  for (let group = 0; group < groups; group++) {
    for (let tries = 0; tries < TRIES_IN_A_GROUP && summoned < fight.rules.combat.mostNasties; tries++) {
      const nasty = summonSpecies(fight, fight.hero, () => pickNasty(fight, caster, limit));
      if (!nasty) return;
      summoned++;
      nasty.cooldown = fight.dice.roll(1, fight.rules.combat.nastyRest);
      limit = fight.rules.nastyLimitAfter(nasty.species, limit);
      // A vampire arrives in the shape of an animal or a cloud, and those are neutral.
      const alignment = nasty.species.symbol === 'V' ? 0 : nasty.species.alignment;
      if (alignment === 0 || Math.sign(alignment) === Math.sign(caster.alignment)) break;
    }
  }
}

/** For each set of rules, the species that a summoner may bring, by its symbol and its limit. */
const fitNasties = new WeakMap<FamilyRules, Map<string, Species[]>>();

function pickNasty(fight: Fight, caster: Species, limit: number): Species {
  const { dice, rules } = fight;
  const known = fitNasties.get(rules) ?? new Map<string, Species[]>();
  const key = caster.symbol + limit;
  const fit = known.get(key) ?? nastiesFor(rules, caster.symbol, limit);
  fitNasties.set(rules, known.set(key, fit));
  const drawn = fit.length > 0 ? dice.pick(fit) : caster;
  // A version that has lesser kinds for those that are too strong has them for the genocided too.
  return isGenocided(fight, drawn) ? rules.nastyFor(drawn, 0, rules.tables.monsters) : drawn;
}

function nastiesFor({ tables, nastyFor, combat }: FamilyRules, symbol: string, limit: number): Species[] {
  const tooStrong = ({ difficulty = 0 }: Species): boolean => difficulty >= limit;
  const isFit = (species: Species): boolean =>
    !(tooStrong(species) && species.attacks.some(({ type }) => type === 'cast')) &&
    !combat.barredNasties.includes(symbol + species.symbol);
  return tables.monsters
    .filter((species) => hasFlag(species, 'summonedAsNasty'))
    .map((drawn) => nastyFor(drawn, limit, tables.monsters))
    .filter(isFit);
}

export function summonInsects(fight: Fight, count: number): void {
  const [anyInsect] = fight.rules.tables.monsters;
  const choose = (): Species =>
    speciesOfClass(fight, 'a') ?? speciesOfClass(fight, 'S') ?? (anyInsect as Species);
  for (let made = 0; made < count; made++) if (!summonSpecies(fight, fight.hero, choose)) return;
}

/** A pack's own summons, on the side of whoever calls. Those who come may summon in turn, so their number has a limit. */
export function summonNamed(fight: Fight, by: AnyCreature, near: Point, name: string, count: number): void {
  const species = lookUp(fight.rules.tables.monsters, name);
  if (!species) return;
  if (isMonster(by)) fight.countAffliction('summoned');
  for (let made = 0; made < count && !isGenocided(fight, species); made++) {
    if (fight.monsters().length >= LIMITS.summonedInAll) {
      const text = `what a pack's summons brings past the limit of ${LIMITS.summonedInAll} monsters`;
      fight.notModelled(text, by.side === 'hostile' ? { deadly: 'more summoned monsters' } : {});
      return;
    }
    if (!summonSpecies(fight, near, () => species, by.side)) return;
  }
}

export function cloneWizard(fight: Fight, wizard: Monster): void {
  if (summonSpecies(fight, fight.hero, () => wizard.species))
    fight.notModelled("the disguise of the Wizard's clone");
}

/** A demon in melee may call another. Follows mattacku in mhitu.c, and msummon in minion.c. */
export function gate(fight: Fight, { species, cancelled }: Monster): void {
  const { dice } = fight;
  const never =
    cancelled || kindOf(species) === 'balrog' || species.attacks.some(({ effect }) => effect === 'seduce');
  if (never || !dice.chance(1, fight.rules.combat.gateOneIn)) return;
  // The figure counts the call, whether or not anyone answers it.
  fight.countAffliction('gated');
  if (fight.hero.gear.wielded?.artifact?.name === 'demonbane') return;
  const called = pickDemon(fight, species);
  if (!called) return;
  const count = rankOf(species) && !rankOf(called) && dice.chance(1, 4) ? 2 : 1;
  for (let made = 0; made < count; made++) summonSpecies(fight, fight.hero, () => called, 'asBorn');
}

export function rankOf(species: Species): 'prince' | 'lord' | undefined {
  return hasFlag(species, 'prince') ? 'prince' : hasFlag(species, 'lord') ? 'lord' : undefined;
}

/** There are only three erinyes, and one of each unique demon. */
function isUsedUp(fight: Fight, species: Species): boolean {
  const most = hasFlag(species, 'unique') ? 1 : kindOf(species) === 'erinys' ? 3 : undefined;
  return most !== undefined && fight.monsters().filter((one) => one.species === species).length >= most;
}

/** None, where the draw by class brings one that is no true demon. */
export function pickDemon(fight: Fight, caller: Species, draw = speciesOfClass): Species | undefined {
  const { dice, rules } = fight;
  const servant = rules.servantOf(caller);
  if (servant) return lookUp(rules.tables.monsters, servant);
  const isAlly = (species: Species): boolean =>
    (caller.alignment === UNALIGNED || Math.sign(species.alignment) === Math.sign(caller.alignment)) &&
    !isUsedUp(fight, species);
  const noble = (rank: 'prince' | 'lord'): Species | undefined => {
    const nobles = rules.tables.monsters.filter(
      (species) => hasFlag(species, 'demon') && rankOf(species) === rank && isAlly(species),
    );
    return nobles.length > 0 ? dice.pick(nobles) : undefined;
  };
  const commoner = (): Species | undefined => {
    const drawn = draw(fight, '&', isAlly);
    return drawn && hasFlag(drawn, 'demon') ? drawn : undefined;
  };
  const rank = rankOf(caller);
  if (rank && dice.chance(1, rank === 'prince' ? 20 : 50))
    return noble('prince') ?? noble('lord') ?? commoner();
  if (dice.chance(1, rank === 'prince' ? 4 : 20)) return noble('lord') ?? commoner();
  return rank || dice.chance(1, 6) || isUsedUp(fight, caller) ? commoner() : caller;
}
