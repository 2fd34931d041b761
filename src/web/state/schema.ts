import * as v from 'valibot';
import { canonical } from '../../base/checksum.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import { BLESSINGS } from '../../base/item.ts';
import { LIMITS } from '../../base/limits.ts';
import { anObject } from '../../base/schema.ts';
import { commandSchema } from '../../engine/commands.ts';
import type { FightState } from '../../engine/saves/state.ts';
import { settingSchema } from '../../engine/setup/lineup.ts';
import { type Hero, RULESETS } from '../../index.ts';
import { familyOf } from '../../present/games.ts';

// What a link holds, and what the browser keeps. A link's version 2 added a fight's `setting` and `reached`.
// Old links must keep opening, so a key added later needs a default.
// Only shapes are checked here: the library judges the values, and the page shows its refusals.

export const VIEW_IDS = ['spells', 'monster', 'enchant', 'tome', 'arena', 'compare'] as const;

const name = v.pipe(v.string(), v.maxLength(LIMITS.nameLength));
const names = v.pipe(v.array(name), v.maxLength(LIMITS.listLength));
const notes = v.pipe(v.array(v.string()), v.maxLength(LIMITS.listLength));
const text = v.pipe(v.string(), v.maxLength(LIMITS.textLength));
const whole = v.pipe(v.number(), v.safeInteger());
const rules = v.picklist(RULESETS.map(({ id }) => id));

const character = v.object({
  hero: heroSchema,
  /** Present if the hero was read from a dump. */
  dump: v.optional(
    v.object({
      shownFailPercent: v.record(name, whole),
      /** Why our figure for a spell differs from the game's, where it does. */
      disagreements: notes,
      assumed: notes,
      notModelled: notes,
      summary: v.optional(v.string()),
      unread: v.optional(notes),
      warnings: v.optional(notes),
      /** Whether the hero has been changed since, so that the game's own figures no longer apply. */
      edited: v.boolean(),
    }),
  ),
});

/** `rules` is the ruleset that the pack changes. It is kept while other rules are chosen, to come back to. */
const pack = v.object({ name, rules, text, isChosen: v.boolean() });

/** A scenario or save, what replaces its seed, hero, pack and races, and the commands given since. */
const fight = v.object({
  rules,
  text,
  seed: v.optional(whole),
  hero: v.optional(heroSchema),
  /** Where `hero` fights, if not at their own depth. */
  depth: v.optional(whole),
  pack: v.optional(text),
  raceFile: v.optional(name),
  /** The name of the file that it was loaded from. */
  file: v.optional(name),
  title: v.optional(name),
  /** The coach's plan, in words. */
  advice: v.optional(text),
  commands: v.array(commandSchema),
  /** The setting that the commands were given in, and the part of a save that says where they led. */
  setting: v.optional(settingSchema),
  reached: v.optional(v.object({ version: whole, state: anObject<FightState>() })),
});

const arrangement = v.object({
  order: v.optional(v.object({ title: name, descending: v.boolean() })),
  /** Rows past the first. */
  extra: v.optional(v.pipe(whole, v.minValue(0))),
  /** A fold is open, or a chart is shown as its table. */
  isOpen: v.optional(v.boolean()),
});

export const stateSchema = v.object({
  view: v.picklist(VIEW_IDS),
  rules,
  pack: v.optional(pack),
  /** By its title: how a table, chart or fold has been arranged. */
  arranged: v.optional(v.record(name, arrangement)),
  /** NetHack and its variants can share a hero. ToME's has other skills, gear and scales. */
  characters: v.object({ nethack: character, tome: character }),
  spells: v.object({ spell: name, maxFailPercent: whole, keep: names }),
  monster: v.object({
    /** Empty for all that can be met at the depth. */
    name,
    count: v.optional(whole),
    /** Whether it comes with its group and escort, in a game that makes them itself. */
    company: v.optional(v.boolean()),
    goal: v.optional(v.picklist(['live', 'win'])),
    /** Without a level, the depth gives one. Without a depth, it is the hero's. */
    level: v.optional(whole),
    depth: v.optional(whole),
    seen: names,
    rounds: whole,
    plan: name,
  }),
  enchant: v.object({
    item: name,
    bonus: whole,
    cursed: v.boolean(),
    blessing: v.picklist(BLESSINGS),
    scrolls: whole,
    target: whole,
    stop: v.picklist(['safe', 'target', 'never']),
  }),
  tomeEnchant: v.object({
    scroll: name,
    stat: v.picklist(['toHit', 'toDam', 'toAc', 'pval']),
    bonus: whole,
    count: whole,
    traits: names,
    scrolls: whole,
    target: whole,
  }),
  tome: v.object({
    part: v.picklist(['armour', 'speed', 'symbiotes', 'bodies']),
    monster: name,
    /** Whether Danger is about all that can be met at the depth. The other views still need `monster`. */
    wholeDepth: v.optional(v.boolean()),
    against: whole,
    maxLevel: v.optional(whole),
    by: v.optional(v.picklist(['damage', 'power', 'hp', 'ac', 'speed'])),
    search: v.optional(name),
    /** Whether a ranking has the races that ordinary play never gives. */
    all: v.optional(v.boolean()),
    /** The indexes of the races that are set side by side. */
    beside: v.optional(v.pipe(v.array(whole), v.maxLength(LIMITS.listLength))),
    /** The index of the race picked from a ranking. */
    picked: v.optional(whole),
    /** `NAME#CHECKSUM`, or in older links a name alone. A race file is too long for a link, so the browser keeps it. */
    raceFile: v.optional(name),
  }),
  arena: v.object({
    /** In older links, who fights whom: `guest`, `duel`, `file`, or the name of one of the package's scenarios. */
    setup: v.optional(name),
    fight: v.optional(fight),
    /** The fights that were left for another, the latest first. */
    aside: v.optional(v.array(fight)),
  }),
  compare: v.object({
    topic: v.picklist(['spells', 'monster', 'threat', 'fight', 'enchant', 'melee', 'speed', 'tables']),
    /** Until the user chooses, the nearest ruleset. */
    against: v.optional(v.union([rules, v.picklist(['pack', 'races'])])),
    onlyDifferences: v.boolean(),
    table: name,
  }),
});

/** One of the user's heroes, with its game. */
export const keptHeroSchema = v.object({ version: v.literal(1), rules, pack: v.optional(pack), character });

/** What the user last chose for their own heroes. */
export const choicesSchema = v.object({
  version: v.literal(1),
  rules: v.optional(rules),
  pack: v.optional(pack),
  raceFile: v.optional(name),
  /** A race that the file has. */
  race: v.optional(name),
});

export type KeptHero = v.InferOutput<typeof keptHeroSchema>;
export type Choices = v.InferOutput<typeof choicesSchema>;
export type State = v.InferOutput<typeof stateSchema>;
export type Character = v.InferOutput<typeof character>;
export type Arrangement = v.InferOutput<typeof arrangement>;
export type Pack = v.InferOutput<typeof pack>;
export type ViewId = State['view'];
export type Fight = v.InferOutput<typeof fight>;

const SLOTS = { hack: 'nethack', angband: 'tome' } as const;

/** The key of `characters` that holds the hero for these rules. */
export const slotOf = (id: string): keyof State['characters'] => SLOTS[familyOf(id)];

export const characterOf = (state: State): Character => state.characters[slotOf(state.rules)];

/** A link or the store may have put a hero's keys in another order. */
export const isSameHero = (one: Hero, other: Hero): boolean => canonical(one) === canonical(other);
