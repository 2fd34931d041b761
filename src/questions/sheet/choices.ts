import * as v from 'valibot';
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
import type { TomeRuleset } from '../../games/tome/internal.ts';
import { lineOf, manifestOf } from '../catalog.ts';
import { type Question, queryOf } from '../question.ts';
import { loadRuleset } from '../rulesets.ts';
import type { ChoicesFigures } from './choices-figures.ts';

const schema = queryOf({
  /** Items, to be told how each is used. */
  items: v.optional(listOf(name)),
  /** Adds `open`, for this hero's `role`, `race`, `gender` and `alignment`. */
  hero: v.optional(heroSchema),
});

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

/** What a hero can be made of: the lists that a form offers. */
export const question: Question<typeof schema, Ruleset, ChoicesFigures> = {
  schema,
  figures: { count: 'gifts' },
  async answer({ items = [], hero }, ruleset) {
    const { family, addsBirthGifts } = manifestOf(ruleset);
    const { borrows = {}, newcomers } = lineOf(ruleset.id);
    const open = hero && newcomers && { open: structuredClone((await newcomers(ruleset)).optionsFor(hero)) };
    if (family !== 'hack')
      return { ...(await import('./tome-choices.ts')).tomeChoices(ruleset as TomeRuleset, items), ...open };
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
