import type { Item } from '../../games/hack/index.ts';
import {
  attributeAfter,
  type CastingRuleset,
  type CastingStat,
  isPiece,
  itemOf,
  RANKS,
  type Rank,
  rankIn,
  type School,
  type Skills,
  type Spell,
  type Spellcaster,
  slotsBetween,
} from '../../games/hack/index.ts';
import type { FailureReads } from '../../games/manifest.ts';
import type { Failure } from './search.ts';

// What would meet the target if one thing changed and the rest stayed. Each is found by trying the rule.

export interface Goal {
  readonly ruleset: CastingRuleset;
  readonly reads: FailureReads;
  readonly caster: Spellcaster;
  readonly spells: readonly Spell[];
  readonly failure: Failure;
  /** The attribute that the worst of the spells goes by. */
  readonly stat: CastingStat;
  /** The most failure that will do, in percent. */
  readonly target: number;
}

export const TOP_LEVEL = 30;
const [LOWEST_ATTRIBUTE, TOP_ATTRIBUTE] = [3, 25];

export function firstFrom(least: number, most: number, holds: (value: number) => boolean): number | null {
  for (let value = least; value <= most; value++) if (holds(value)) return value;
  return null;
}

export function levelNeeded({ caster, failure, target }: Goal): number | null {
  return firstFrom(caster.level, TOP_LEVEL, (level) => failure({ ...caster, level }) <= target);
}

const schoolsOf = (spells: readonly Spell[]): School[] => [
  ...new Set(spells.flatMap(({ school }) => school ?? [])),
];

/** The schools to train, each with the lowest rank that will do. None goes past the role's best. */
export function skillNeeded({ ruleset, caster, spells, failure, target }: Goal): Skills | null {
  const skills: Partial<Record<School, Rank>> = {};
  for (const school of schoolsOf(spells)) {
    const present = rankIn(caster.skills, school);
    const meets = (rank: number): boolean => {
      const trained = { ...caster, skills: { [school]: RANKS[rank] } };
      return spells.every(
        (spell) => spell.school !== school || ruleset.failPercent(trained, spell) <= target,
      );
    };
    const rank = firstFrom(present, Math.max(present, rankIn(caster.role.maxSkills ?? {}, school)), meets);
    if (rank === null) return null;
    if (rank > present) skills[school] = RANKS[rank];
  }
  return failure({ ...caster, skills: { ...caster.skills, ...skills } }) <= target ? skills : null;
}

/** The highest rank that the hero has or can reach, in each school of the spells. */
export function bestSkills({ caster, spells }: Goal): Skills {
  const best = (school: School): number =>
    Math.max(rankIn(caster.skills, school), rankIn(caster.role.maxSkills ?? {}, school));
  return Object.fromEntries(schoolsOf(spells).map((school) => [school, RANKS[best(school)]]));
}

/** The skill slots that it takes to bring each school to its rank. */
export function slotsToTrain(present: Skills | undefined, wanted: Skills): number {
  return (Object.keys(wanted) as School[]).reduce(
    (sum, school) => sum + slotsBetween(rankIn(present ?? {}, school), rankIn(wanted, school)),
    0,
  );
}

/** The first rank in a school at which some spells fail less in the present gear, and those spells. */
export interface NextRank {
  readonly school: School;
  readonly rank: Rank;
  /** The skill slots that it costs, with any rank on the way. */
  readonly slots: number;
  readonly spells: readonly { readonly name: string; readonly from: number; readonly to: number }[];
}

/** Those within the role's limits that lower some failure; the most points saved for a slot first. */
export function nextRanks({ ruleset, caster, spells }: Goal): NextRank[] {
  const saved = (next: NextRank): number =>
    next.spells.reduce((sum, { from, to }) => sum + from - to, 0) / next.slots;
  const bought = (school: School, rank: Rank): NextRank => {
    const trained = { ...caster, skills: { ...caster.skills, [school]: rank } };
    const changes = spells.map((spell) => ({
      name: spell.name,
      from: ruleset.failPercent(caster, spell),
      to: ruleset.failPercent(trained, spell),
    }));
    const slots = slotsToTrain(caster.skills, { [school]: rank });
    return { school, rank, slots, spells: changes.filter(({ from, to }) => to < from) };
  };
  return schoolsOf(spells)
    .flatMap((school) => {
      const open = RANKS.slice(
        rankIn(caster.skills, school) + 1,
        rankIn(caster.role.maxSkills ?? {}, school) + 1,
      );
      return open.map((rank) => bought(school, rank)).find((next) => next.spells.length > 0) ?? [];
    })
    .sort((a, b) => saved(b) - saved(a));
}

export interface AttributeValue {
  readonly name: CastingStat;
  /** As the status line would show it. */
  readonly value: number;
}

export function attributeNeeded({ caster, failure, target, stat: name }: Goal): AttributeValue | null {
  const { worn } = caster.gear;
  // A dunce cap fixes what is shown, however much is gained under it.
  const meets = (value: number): boolean =>
    failure({ ...caster, [name]: attributeAfter(name, value, worn, worn) }) <= target;
  const value = firstFrom(caster[name] ?? LOWEST_ATTRIBUTE, TOP_ATTRIBUTE, meets);
  return value === null ? null : { name, value };
}

/** The least failure that a role can reach, and how: with no more items, and no higher an attribute, than it takes. */
export interface BestEver {
  readonly failPercent: number;
  readonly level: number;
  readonly skills: Skills;
  readonly attribute: AttributeValue;
  readonly items: readonly string[];
}

/** The items that can make a cast likelier, less any that a pack has removed. */
export function aidsIn({ ruleset, reads }: Pick<Goal, 'ruleset' | 'reads'>): Item[] {
  return reads.aids.map((name) => itemOf(ruleset, name, '')).filter(({ armor, type }) => armor ?? type);
}

/** The sets of aids that can be in use at once. */
export function setsOf(aids: readonly Item[]): Item[][] {
  const sets: Item[][] = [[]];
  for (const aid of aids) {
    const withRoom = sets.filter((set) => set.every(({ armor }) => armor?.slot !== aid.armor?.slot));
    sets.push(...withRoom.map((set) => [...set, aid]));
  }
  return sets;
}

export function bestEver({ ruleset, reads, caster, spells, failure, stat: name }: Goal): BestEver {
  const { role } = caster;
  const skills: Skills = Object.fromEntries(
    schoolsOf(spells).map((school) => [school, role.maxSkills?.[school] ?? 'unskilled']),
  );
  const [master] = setsOf(aidsIn({ ruleset, reads }).reverse())
    .sort((a, b) => a.length - b.length)
    .map((set) => ({ worn: set.filter(isPiece), wielded: set.find((aid) => !isPiece(aid)), carried: [] }))
    .map((gear) => ({
      role,
      level: TOP_LEVEL,
      int: TOP_ATTRIBUTE,
      wis: TOP_ATTRIBUTE,
      cha: TOP_ATTRIBUTE,
      skills,
      gear,
    }))
    .sort((a, b) => failure(a) - failure(b)) as Spellcaster[] as [Spellcaster];

  const failPercent = failure(master);
  const isAsGood = (shown: number): boolean => failure({ ...master, [name]: shown }) <= failPercent;
  const value = firstFrom(LOWEST_ATTRIBUTE, TOP_ATTRIBUTE, isAsGood) as number;
  const items = [...master.gear.worn, master.gear.wielded].flatMap((item) => item?.name ?? []);
  return { failPercent, level: TOP_LEVEL, skills, attribute: { name, value }, items };
}
