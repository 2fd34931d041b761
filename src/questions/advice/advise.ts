import * as v from 'valibot';
import type { Hero } from '../../base/hero.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Notes } from '../../base/notes.ts';
import { Refusal } from '../../base/refusal.ts';
import { listOf, name, whole, yesOrNo } from '../../base/schema.ts';
import { listed } from '../../base/text.ts';
import {
  ARMOR_SLOTS,
  attributeAfter,
  type CastingRuleset,
  castingStat,
  curseOn,
  type Gear,
  isCursed,
  isPiece,
  itemsOf,
  NO_GEAR,
  type Property,
  propertiesIn,
  propertiesNamed,
  type Skills,
  SLOTS,
  type Spell,
  type Spellcaster,
  spellcasterOf,
  spellNamed,
} from '../../games/hack/index.ts';
import type { FailureReads } from '../../games/manifest.ts';
import { manifestOf } from '../catalog.ts';
import { type CommonQuery, type Question, queryOf } from '../question.ts';
import { type BestItem, bestItem } from './best-item.ts';
import { Choices } from './choices.ts';
import { type Loadout, loadoutOf } from './loadout.ts';
import {
  type AttributeValue,
  attributeNeeded,
  type BestEver,
  bestEver,
  type Goal,
  levelNeeded,
  type NextRank,
  nextRanks,
  skillNeeded,
} from './needs.ts';
import { type Route, routesTo } from './routes.ts';
import { type Mix, mixesOf, type Outfit, outfitOf, unbeaten } from './search.ts';

const schema = queryOf({
  /** As for `cast`, and dressed from `carrying`. An item is cursed only if it is marked so. */
  hero: heroSchema,
  spell: v.optional(name),
  /** In place of `spell`; the worst counts. By default `hero.spells`. */
  spells: v.optional(listOf(name)),
  /** Sets aside each spell that misses the target and fails half the time or more, however the hero dresses. If all do, the nearest stays. */
  skipHopeless: v.optional(yesOrNo),
  /** The target: the most failure that will do; 0 by default. */
  maxFailPercent: v.optional(whole(0, 100)),
  /** Properties that every loadout must have. Refused if none has them. */
  keep: v.optional(listOf(name, LIMITS.propertiesKept)),
});

type AdviseQuery = v.InferOutput<typeof schema>;

export interface AdviseFigures {
  readonly role: string;
  readonly level: number;
  readonly spells: readonly string[];
  /** The first of them that fails most in the present gear. */
  readonly worstSpell: string;
  readonly maxFailPercent: number;
  /** In the present gear, as is `protection`. */
  readonly failPercent: number;
  readonly protection: number;
  /** Every way to dress that no other beats on both failure and protection, lowest failure first. */
  readonly loadouts: readonly Loadout[];
  /** The index of the best-protected loadout that meets the target. */
  readonly recommended: number | null;
  /** The first level that meets the target in the present gear, or null. */
  readonly levelNeeded: number | null;
  /** Likewise, each school to train with its rank, within the role's limits. */
  readonly skillNeeded: Skills | null;
  /** Likewise, the attribute that the role casts by, up to 25. */
  readonly attributeNeeded: AttributeValue | null;
  /** The role's lowest failure, and the least that reaches it. */
  readonly bestEver: BestEver;
  /** The item not owned that helps most, or null. Each is tried at +0, and a helm of brilliance at +3. */
  readonly bestItem: BestItem | null;
  /** If no loadout meets the target: gear, level and skill joined, first without items to find, then with them if that is sooner. */
  readonly routes: readonly Route[];
  /** What the next rank in each school buys, for `spells` and `hopeless` alike; the best first, and none that buys nothing. */
  readonly nextRanks: readonly NextRank[];
  /** The spells that `skipHopeless` set aside. They are not in `spells`. */
  readonly hopeless: readonly string[];
}

const HOPELESS_PERCENT = 50;

function goalFor(base: Omit<Goal, 'spells' | 'failure' | 'stat'>, spells: readonly Spell[]): Goal {
  const failure = (who: Spellcaster): number =>
    spells.reduce((worst, spell) => Math.max(worst, base.ruleset.failPercent(who, spell)), 0);
  const { ruleset, caster } = base;
  const worst = spells.find((spell) => ruleset.failPercent(caster, spell) === failure(caster)) as Spell;
  return { ...base, spells, failure, stat: castingStat(ruleset, caster, worst) };
}

function withoutTheHopeless(goal: Goal, mixes: readonly Mix[]): Goal {
  const tried = goal.spells.map((spell) => {
    const [best] = unbeaten(goal.caster, mixes, goalFor(goal, [spell]).failure);
    return { spell, least: best?.failPercent ?? 100 };
  });
  const hopeful = tried.filter(({ least }) => least < HOPELESS_PERCENT || least <= goal.target);
  const nearest = tried.toSorted((a, b) => a.least - b.least || a.spell.level - b.spell.level).slice(0, 1);
  return goalFor(
    goal,
    (hopeful.length > 0 ? hopeful : nearest).map(({ spell }) => spell),
  );
}

function spellsOf(
  { spell, spells, hero, skipHopeless }: AdviseQuery,
  ruleset: CastingRuleset,
  notes: Notes,
): Spell[] {
  if (spell !== undefined && spells)
    throw new Refusal('bad-value', 'give spell or spells, not both', 'spells');
  if (spell !== undefined) return [spellNamed(ruleset, spell)];
  const [names = [], path] = spells ? [spells, 'spells'] : [hero.spells, 'hero.spells'];
  if (names.length === 0) throw new Refusal('missing', 'name a spell to advise on', 'spell');
  if (!spells && !skipHopeless) notes.assume('the advice is for every spell that the hero knows');
  return [...new Set(names.map((each, at) => spellNamed(ruleset, each, `${path}[${at}]`)))];
}

/** The properties to keep that depend on what is worn or wielded. */
function toKeep(names: readonly string[] | undefined, hero: Hero, gear: Gear): Property[] {
  const carried = itemsOf(gear);
  const anyway = propertiesIn(hero, { ...NO_GEAR, carried });
  return [...new Set(propertiesNamed(names, 'keep'))].filter((property) => !anyway.has(property));
}

function noteGuesses(
  { ruleset, caster, stat }: Goal,
  choices: Choices,
  outfits: readonly Outfit[],
  notes: Notes,
): void {
  const { gear } = caster;
  const pieces = [...gear.worn, ...gear.carried.filter(isPiece)];
  const armor = pieces.filter((piece) => ARMOR_SLOTS.some((slot) => slot === piece.armor.slot));
  if (pieces.length > 0) notes.assume('only what is marked cursed is cursed');
  if (armor.some(({ enchantment }) => enchantment === undefined)) {
    notes.assume('armour of unknown enchantment is +0');
  }
  const curses = new Set([...SLOTS.map((slot) => curseOn(gear, slot)), ...gear.worn.filter(isCursed)]);
  for (const item of curses) if (item) notes.assume(`the curse on the ${item.name} stays`);
  if (isCursed(gear.wielded) && pieces.some((piece) => piece.armor.slot === 'ring')) {
    notes.leaveOut('changing the ring on a hand that a cursed weapon leaves free');
  }
  const misfits = pieces.filter((piece) => choices.isMisfit(piece)).map(({ name }) => name);
  if (misfits.length > 0) notes.assume(`the hero is the wrong size for the ${listed(misfits)}`);
  if (ruleset.defences)
    notes.assume(
      "loadouts are ranked by their pieces' points of armour class, and not by dodging or damage reduction",
    );
  for (const { caster: dressed } of caster.hidden?.[stat] ? [] : outfits) {
    attributeAfter(stat, caster[stat] as number, gear.worn, dressed.gear.worn, notes);
  }
}

/** What to change so that a spell fails less. */
export const question: Question<typeof schema, CastingRuleset, AdviseFigures> = {
  schema,
  figures: {
    percent:
      'maxFailPercent failPercent *.failPercent loadouts.*.failPercent routes.*.loadout.failPercent nextRanks.*.spells',
    count:
      'level protection recommended levelNeeded attributeNeeded loadouts bestEver bestItem routes nextRanks',
  },
  async answer(query, ruleset, context) {
    const { hero, rules = ruleset.id, pack } = query;
    const { notes } = context;
    const caster = spellcasterOf(ruleset, hero, notes);
    const asked = spellsOf(query, ruleset, notes);
    const target = query.maxFailPercent ?? 0;
    if (query.maxFailPercent === undefined) notes.assume('the aim is never to fail');
    const reads = manifestOf(ruleset).failureReads as FailureReads;
    const forAll = goalFor({ ruleset, reads, caster, target }, asked);

    const keep = toKeep(query.keep, hero, caster.gear);
    const choices = new Choices(forAll, keep);
    const owned = choices.everywhere();
    const mixes = mixesOf(owned, choices.wanted);
    const goal = query.skipHopeless ? withoutTheHopeless(forAll, mixes) : forAll;
    const { spells, failure } = goal;
    const outfits = unbeaten(caster, mixes, failure);
    if (!outfits[0]) {
      throw new Refusal('impossible', `no way to dress from what the hero has gives ${listed(keep)}`, 'keep');
    }
    const recommended = outfits.findLastIndex(({ failPercent }) => failPercent <= target);

    // Whatever a game must note about a cast holds for advice on it too.
    notes.adopt(await context.ask({ ask: 'cast', rules, pack, hero, spell: spells[0]?.name } as CommonQuery));
    noteGuesses(goal, choices, outfits, notes);
    const { failPercent, protection } = outfitOf(caster, failure);
    return {
      role: caster.role.name,
      level: caster.level,
      spells: spells.map((spell) => spell.name),
      worstSpell: (spells.find((spell) => ruleset.failPercent(caster, spell) === failPercent) as Spell).name,
      maxFailPercent: target,
      failPercent,
      protection,
      loadouts: outfits.map((outfit) => loadoutOf(goal, hero, outfit)),
      recommended: recommended < 0 ? null : recommended,
      levelNeeded: levelNeeded(goal),
      skillNeeded: skillNeeded(goal),
      attributeNeeded: attributeNeeded(goal),
      bestEver: bestEver(goal),
      bestItem: await bestItem(goal, choices, owned, outfits[recommended] ?? outfits[0], context),
      routes: recommended < 0 ? routesTo(goal, hero, choices) : [],
      nextRanks: nextRanks(forAll),
      hopeless: asked.filter((spell) => !spells.includes(spell)).map((spell) => spell.name),
    };
  },
};
