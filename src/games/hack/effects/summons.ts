import type { Side } from '../../../engine/actor.ts';
import type { Point } from '../../../engine/geometry.ts';
import { type Fight, hasFlag, type Monster } from '../creature.ts';
import { noteNewcomer } from '../fight/left-out.ts';
import type { FamilyRules } from '../fight/rules.ts';
import { shapeAtBirth } from '../forms/shapeshifters.ts';
import { levelMade } from '../levels.ts';
import type { Species } from '../species.ts';
import { isBornInvisible, randomSpecies } from '../species.ts';

const TRIES_IN_A_GROUP = 20;
const UNALIGNED = -128;

/** Brings a monster, at the level that it would be made with here. `choose` is called only if one can come. */
export function summonSpecies(
  fight: Fight,
  near: Point,
  choose: () => Species,
  side: Side = 'hostile',
): Monster | undefined {
  return fight.summon(near, () => {
    const species = choose();
    const monster = fight.rules.makeMonster(
      fight,
      species,
      levelMade(species, fight.hero.depth, fight.hero.level),
    );
    monster.side = side;
    monster.invisible = isBornInvisible(species);
    noteNewcomer(fight, species);
    shapeAtBirth(fight, monster);
    return monster;
  });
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
      nasty.cooldown = fight.dice.roll(1, 4);
      limit = fight.rules.nastyLimitAfter(nasty.species, limit);
      // A vampire arrives in the shape of an animal or a cloud, and those are neutral.
      const alignment = nasty.species.symbol === 'V' ? 0 : nasty.species.alignment;
      if (alignment === 0 || Math.sign(alignment) === Math.sign(caster.alignment)) break;
    }
  }
}

/** For each set of rules, the species that a summoner may bring, by its symbol and its limit. */
const fitNasties = new WeakMap<FamilyRules, Map<string, Species[]>>();

function pickNasty({ dice, rules }: Fight, caster: Species, limit: number): Species {
  const known = fitNasties.get(rules) ?? new Map<string, Species[]>();
  const key = caster.symbol + limit;
  const fit = known.get(key) ?? nastiesFor(rules, caster.symbol, limit);
  fitNasties.set(rules, known.set(key, fit));
  return fit.length > 0 ? dice.pick(fit) : caster;
}

function nastiesFor({ tables, nastyFor }: FamilyRules, symbol: string, limit: number): Species[] {
  const tooStrong = ({ difficulty = 0 }: Species): boolean => difficulty >= limit;
  const isFit = (species: Species): boolean =>
    !(tooStrong(species) && species.attacks.some(({ type }) => type === 'cast')) &&
    !['&A', 'A&'].includes(symbol + species.symbol);
  return tables.monsters
    .filter((species) => hasFlag(species, 'summonedAsNasty'))
    .map((drawn) => nastyFor(drawn, limit, tables.monsters))
    .filter(isFit);
}

/** A random species of one symbol, with the harder ones less likely in a shallow place. Follows mkclass in makemon.c. */
export function speciesOfClass(
  { dice, hero, rules: { tables } }: Fight,
  symbol: string,
  accept: (species: Species) => boolean = () => true,
): Species | undefined {
  const candidates: Species[] = [];
  for (const species of tables.monsters) {
    if (species.symbol !== symbol || !species.frequency || !accept(species)) continue;
    if (hasFlag(species, 'unique') || hasFlag(species, 'notRandom')) continue;
    const { difficulty = 0 } = species;
    const harder = difficulty > (candidates.at(-1)?.difficulty ?? Infinity);
    if (harder && difficulty > hero.depth >> 1 && dice.chance(1, 2)) break;
    candidates.push(species);
  }
  const weightOf = (species: Species): number =>
    (species.frequency ?? 0) + (levelMade(species, hero.depth, hero.level) > 2 * hero.level ? 0 : 1);
  return candidates.length > 0 ? dice.weighted(candidates, weightOf) : undefined;
}

export function summonInsects(fight: Fight, count: number): void {
  const [anyInsect] = fight.rules.tables.monsters;
  const choose = (): Species => speciesOfClass(fight, 'a') ?? (anyInsect as Species);
  for (let made = 0; made < count; made++) if (!summonSpecies(fight, fight.hero, choose)) return;
}

export function cloneWizard(fight: Fight, wizard: Monster): void {
  if (summonSpecies(fight, fight.hero, () => wizard.species))
    fight.notModelled("the disguise of the Wizard's clone");
}

/** A demon in melee may call another. Follows mattacku in mhitu.c, and msummon in minion.c. */
export function gate(fight: Fight, { species, cancelled }: Monster): void {
  const { dice } = fight;
  const never =
    cancelled || species.name === 'balrog' || species.attacks.some(({ effect }) => effect === 'seduce');
  if (never || !dice.chance(1, fight.rules.combat.gateOneIn)) return;
  fight.countAffliction('gated');
  const first = summonSpecies(fight, fight.hero, () => pickDemon(fight, species));
  if (first && rankOf(species) && !rankOf(first.species) && dice.chance(1, 4)) {
    summonSpecies(fight, fight.hero, () => first.species);
  }
}

function rankOf(species: Species): 'prince' | 'lord' | undefined {
  return hasFlag(species, 'prince') ? 'prince' : hasFlag(species, 'lord') ? 'lord' : undefined;
}

function pickDemon(fight: Fight, caller: Species): Species {
  const { dice } = fight;
  const isAlly = (species: Species): boolean =>
    hasFlag(species, 'demon') &&
    (caller.alignment === UNALIGNED || Math.sign(species.alignment) === Math.sign(caller.alignment));
  const noble = (rank: 'prince' | 'lord'): Species | undefined => {
    const absent = (species: Species): boolean => !fight.anyMonster((monster) => monster.species === species);
    const nobles = fight.rules.tables.monsters.filter(
      (species) => isAlly(species) && rankOf(species) === rank && absent(species),
    );
    return nobles.length > 0 ? dice.pick(nobles) : undefined;
  };
  const commoner = (): Species => speciesOfClass(fight, '&', isAlly) ?? caller;
  const rank = rankOf(caller);
  const prince =
    rank && dice.chance(1, rank === 'prince' ? 20 : 50) ? (noble('prince') ?? noble('lord')) : undefined;
  const lord = !prince && dice.chance(1, rank === 'prince' ? 4 : 20) ? noble('lord') : undefined;
  return prince ?? lord ?? (rank || dice.chance(1, 6) ? commoner() : caller);
}

/** A monster of this species, or else a random one that suits the place. */
export function createMonster(fight: Fight, near: Point, given?: Species): void {
  fight.notModelled('created monsters that come peaceful, or in a group');
  const species = given ?? randomSpecies(fight.dice, fight.rules.tables.monsters, fight.hero);
  if (species) summonSpecies(fight, near, () => species);
}
