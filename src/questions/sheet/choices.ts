import * as v from 'valibot';
import type { BirthOptions } from '../../base/birth.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import type { Named } from '../../base/names.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { listOf, name } from '../../base/schema.ts';
import {
  type CastingRole,
  type GiftRules,
  gainsOf,
  itemOf,
  PROPERTIES,
  RANKS,
  SCHOOLS,
  type Spell,
  startingSkills,
  startingWeaponSkills,
  trainingOf,
  type Wardrobe,
  WEAPON_RANKS,
  WEAPON_SKILLS,
} from '../../games/hack/index.ts';
import {
  castingSkills,
  GODS,
  SUPPLIES,
  supplyIn,
  TOME_PROPERTIES,
  type TomeRuleset,
} from '../../games/tome/internal.ts';
import { lineOf, manifestOf } from '../catalog.ts';
import { type Question, queryOf } from '../question.ts';
import { loadRuleset } from '../rulesets.ts';

const schema = queryOf({
  /** Items, to be told how each is used. */
  items: v.optional(listOf(name)),
  /** Adds `open`, for this hero's `role`, `race`, `gender` and `alignment`. */
  hero: v.optional(heroSchema),
});

/** What a hero of this ruleset can be made of. A list is empty where the game lacks the thing. */
export interface ChoicesFigures {
  /** Each with the spell skills and the weapon skills that it starts with. */
  readonly roles: readonly {
    readonly name: string;
    readonly skills: Readonly<Record<string, string>>;
    readonly weaponSkills: Readonly<Record<string, string>>;
  }[];
  /** Each role and race, with the level at which it gains each property. Empty where the questions add these themselves. */
  readonly gifts: readonly (Named & { readonly gains: Readonly<Record<string, number>> })[];
  readonly spells: readonly string[];
  readonly schools: readonly string[];
  readonly ranks: readonly string[];
  /** The skills of weapons and bare hands, which also have two higher ranks. */
  readonly weaponSkills: readonly string[];
  readonly weaponRanks: readonly string[];
  readonly properties: readonly string[];
  /** What can be worn or wielded. */
  readonly gear: readonly string[];
  /** The potions, scrolls and the like that do something in a fight. */
  readonly supplies: readonly string[];
  readonly gods: readonly string[];
  /** With `hero`: the `races`, `genders` and `alignments` that it can have, and the `maxSkills` in its schools. */
  readonly open?: BirthOptions;
  /** For each of `items` that can be read. It has no `use` if it makes no difference worn or in hand. */
  readonly items: readonly {
    readonly text: string;
    readonly name: string;
    readonly use?: 'wear' | 'wield';
    /** The ruleset has no such item, so it may be misspelt. */
    readonly unknown?: true;
  }[];
}

const namesOf = (records: readonly Named[]): string[] => [...new Set(records.map(({ name }) => name))];

function itemIn(wardrobe: Wardrobe, text: string): ChoicesFigures['items'] {
  try {
    const { name, armor, type, artifact, enchantment } = itemOf(wardrobe, text, '');
    if (armor) return [{ text, name, use: 'wear' }];
    const isWielded = type?.weapon || artifact || enchantment !== undefined;
    return [{ text, name, ...(isWielded && { use: 'wield' }), ...(!type && !artifact && { unknown: true }) }];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Its `schools` are the skills that casting reads. */
function tomeChoices({ tables }: TomeRuleset, items: readonly string[]): ChoicesFigures {
  return {
    roles: tables.classes.map(({ name }) => ({ name, skills: {}, weaponSkills: {} })),
    gifts: [],
    spells: namesOf(tables.spells).sort(),
    schools: castingSkills(tables),
    ranks: [],
    weaponSkills: [],
    weaponRanks: [],
    properties: [...TOME_PROPERTIES],
    gear: namesOf(tables.equipment),
    supplies: [...SUPPLIES.keys()],
    gods: [...GODS],
    items: items.map((text, at) => {
      const name = supplyIn(text, `items[${at}]`)?.name;
      return name ? { text, name } : { text, name: text, unknown: true };
    }),
  };
}

/** What a hero can be made of: the lists that a form offers. */
export const question: Question<typeof schema, Ruleset, ChoicesFigures> = {
  schema,
  figures: { count: 'gifts' },
  async answer({ items = [], hero }, ruleset) {
    const { family, addsBirthGifts } = manifestOf(ruleset);
    const { borrows = {}, newcomers } = lineOf(ruleset.id);
    const open = hero && newcomers && { open: structuredClone((await newcomers(ruleset)).optionsFor(hero)) };
    if (family !== 'hack') return { ...tomeChoices(ruleset as TomeRuleset, items), ...open };
    const lender = async (id: string | undefined): Promise<Ruleset> =>
      id === undefined || id === ruleset.id ? ruleset : loadRuleset(id);
    const tableOf = async <T extends Named>(table: 'roles' | 'spells' | 'races'): Promise<readonly T[]> =>
      ((await lender(borrows[table === 'races' ? 'roles' : table])).tables as Record<string, readonly T[]>)[
        table
      ] ?? [];
    const [roles, spells] = [await tableOf<CastingRole>('roles'), await tableOf<Spell>('spells')];
    const wardrobe = (await lender(borrows.items)) as Ruleset & Wardrobe;
    const weapons = wardrobe.tables.items.filter(
      ({ weapon, powers }) => weapon?.use === 'melee' || powers?.includes('focuses casting'),
    );
    const hasSkills = spells.some(({ school }) => school);
    return {
      roles: roles.map((role) => ({
        name: role.name,
        skills: role.maxSkills ? startingSkills(role) : {},
        weaponSkills: startingWeaponSkills(trainingOf(ruleset), role.name),
      })),
      gifts: (addsBirthGifts ? [] : [...roles, ...(await tableOf('races'))]).map(({ name, aliases }) => ({
        name,
        ...(aliases && { aliases }),
        gains: Object.fromEntries(gainsOf(ruleset as GiftRules, name)),
      })),
      spells: namesOf(spells).sort(),
      schools: hasSkills ? [...SCHOOLS] : [],
      ranks: hasSkills ? [...RANKS] : [],
      weaponSkills: namesOf(WEAPON_SKILLS),
      weaponRanks: [...WEAPON_RANKS],
      properties: [...PROPERTIES],
      gear: [
        ...namesOf(wardrobe.tables.armor),
        ...namesOf(weapons),
        ...namesOf(wardrobe.tables.artifacts ?? []),
      ],
      supplies: namesOf(wardrobe.tables.items.filter(({ effect, ray }) => effect ?? ray)),
      gods: [],
      items: items.flatMap((text) => itemIn(wardrobe, text)),
      ...open,
    };
  },
};
