import type { Point } from '../../../core/geometry.ts';
import type { Species } from '../../../core/species.ts';
import { levelAt } from '../monster-level.ts';
import { isBornInvisible } from '../species.ts';
import { type Battle, hasFlag, type Monster } from './creatures.ts';
import { speciesLeftOut } from './left-out.ts';
import type { CombatRules } from './rules.ts';

const TRIES_IN_A_GROUP = 20;
const UNALIGNED = -128;

/** Brings a hostile monster, at the level that it would be made with here. `choose` is called only if one can come. */
export function summonSpecies(
  rules: CombatRules,
  arena: Battle,
  near: Point,
  choose: () => Species,
): Monster | undefined {
  return arena.summon(near, () => {
    const species = choose();
    const monster = rules.makeMonster(arena, species, levelAt(species, arena.hero.depth, arena.hero.level));
    monster.invisible = isBornInvisible(species);
    for (const note of speciesLeftOut(species, arena.setting)) arena.notModelled(note);
    return monster;
  });
}

/** Follows nasty in wizard.c. A group goes on until it brings one that is neutral or of the caster's persuasion. */
export function summonNasties(
  rules: CombatRules,
  arena: Battle,
  { species: caster }: Monster,
  groups: number,
): void {
  let limit = caster.difficulty ?? Infinity;
  let summoned = 0;
  for (let group = 0; group < groups; group++) {
    for (let tries = 0; tries < TRIES_IN_A_GROUP && summoned < rules.combat.mostNasties; tries++) {
      const nasty = summonSpecies(rules, arena, arena.hero, () => pickNasty(rules, arena, caster, limit));
      if (!nasty) return;
      summoned++;
      nasty.cooldown = arena.dice.roll(1, 4);
      if (rules.combat.substitutesNasties && nasty.name === 'arch-lich') limit = Math.min(limit, 26);
      // A vampire arrives in the shape of an animal or a cloud, and those are neutral.
      const alignment = nasty.species.symbol === 'V' ? 0 : nasty.species.alignment;
      if (alignment === 0 || Math.sign(alignment) === Math.sign(caster.alignment)) break;
    }
  }
}

/** For each set of rules, the species that a summoner may bring, by its symbol and its limit. */
const fitNasties = new WeakMap<CombatRules, Map<string, Species[]>>();

function pickNasty(rules: CombatRules, { dice }: Battle, caster: Species, limit: number): Species {
  const known = fitNasties.get(rules) ?? new Map<string, Species[]>();
  const key = caster.symbol + limit;
  const fit = known.get(key) ?? nastiesFor(rules, caster.symbol, limit);
  fitNasties.set(rules, known.set(key, fit));
  return fit.length > 0 ? dice.pick(fit) : caster;
}

function nastiesFor({ tables, combat }: CombatRules, symbol: string, limit: number): Species[] {
  const tooStrong = ({ difficulty = 0 }: Species): boolean => difficulty >= limit;
  const standIn = (species: Species): Species => {
    const barred = combat.substitutesNasties && (tooStrong(species) || hasFlag(species, 'gehennomOnly'));
    return (barred && tables.monsters.find(({ name }) => name === species.nastySubstitute)) || species;
  };
  const isFit = (species: Species): boolean =>
    !(tooStrong(species) && species.attacks.some(({ type }) => type === 'cast')) &&
    !['&A', 'A&'].includes(symbol + species.symbol);
  return tables.monsters
    .filter((species) => hasFlag(species, 'summonedAsNasty'))
    .map(standIn)
    .filter(isFit);
}

/** A random species of one symbol, with the harder ones less likely in a shallow place. Follows mkclass in makemon.c. */
export function speciesOfClass(
  { tables }: CombatRules,
  { dice, hero }: Battle,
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
    (species.frequency ?? 0) + (levelAt(species, hero.depth, hero.level) > 2 * hero.level ? 0 : 1);
  return candidates.length > 0 ? dice.weighted(candidates, weightOf) : undefined;
}

export function summonInsects(rules: CombatRules, arena: Battle, count: number): void {
  const [anyInsect] = rules.tables.monsters;
  const choose = (): Species => speciesOfClass(rules, arena, 'a') ?? (anyInsect as Species);
  for (let made = 0; made < count; made++) if (!summonSpecies(rules, arena, arena.hero, choose)) return;
}

export function cloneWizard(rules: CombatRules, arena: Battle, wizard: Monster): void {
  if (summonSpecies(rules, arena, arena.hero, () => wizard.species))
    arena.notModelled("the disguise of the Wizard's clone");
}

/** A demon in melee may call another. Follows mattacku in mhitu.c, and msummon in minion.c. */
export function gate(rules: CombatRules, arena: Battle, { species, cancelled }: Monster): void {
  const { dice } = arena;
  const never =
    cancelled || species.name === 'balrog' || species.attacks.some(({ effect }) => effect === 'seduce');
  if (never || !dice.chance(1, rules.combat.gateOneIn)) return;
  arena.countAffliction('gated');
  const first = summonSpecies(rules, arena, arena.hero, () => pickDemon(rules, arena, species));
  if (first && rankOf(species) && !rankOf(first.species) && dice.chance(1, 4)) {
    summonSpecies(rules, arena, arena.hero, () => first.species);
  }
}

function rankOf(species: Species): 'prince' | 'lord' | undefined {
  return hasFlag(species, 'prince') ? 'prince' : hasFlag(species, 'lord') ? 'lord' : undefined;
}

function pickDemon(rules: CombatRules, arena: Battle, caller: Species): Species {
  const { dice } = arena;
  const isAlly = (species: Species): boolean =>
    hasFlag(species, 'demon') &&
    (caller.alignment === UNALIGNED || Math.sign(species.alignment) === Math.sign(caller.alignment));
  const noble = (rank: 'prince' | 'lord'): Species | undefined => {
    const absent = (species: Species): boolean => !arena.anyMonster((monster) => monster.species === species);
    const nobles = rules.tables.monsters.filter(
      (species) => isAlly(species) && rankOf(species) === rank && absent(species),
    );
    return nobles.length > 0 ? dice.pick(nobles) : undefined;
  };
  const commoner = (): Species => speciesOfClass(rules, arena, '&', isAlly) ?? caller;
  const rank = rankOf(caller);
  const prince =
    rank && dice.chance(1, rank === 'prince' ? 20 : 50) ? (noble('prince') ?? noble('lord')) : undefined;
  const lord = !prince && dice.chance(1, rank === 'prince' ? 4 : 20) ? noble('lord') : undefined;
  return prince ?? lord ?? (rank || dice.chance(1, 6) ? commoner() : caller);
}
