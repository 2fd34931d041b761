import type { Hero } from '../../base/hero.ts';
import type { Named } from '../../base/names.ts';
import type { School, Skills } from './casting/spellcaster.ts';
import type { Property } from './property.ts';
import { kindOf } from './species.ts';

// What a role or a race is born with, and what levels bring it.

/** The level at which each is gained. */
export type Gains = Readonly<Partial<Record<Property, number>>>;

// Follows adjabil and its tables in attrib.c.
const GAINS: ReadonlyMap<string, Gains> = new Map(
  Object.entries<Gains>({
    archeologist: { stealth: 1, speed: 1, searching: 10 },
    barbarian: { 'poison resistance': 1, speed: 7, stealth: 15 },
    caveman: { speed: 7, warning: 15 },
    healer: { 'poison resistance': 1, warning: 15 },
    knight: { speed: 7 },
    monk: {
      speed: 1,
      'sleep resistance': 1,
      'see invisible': 1,
      'poison resistance': 3,
      stealth: 5,
      warning: 7,
      searching: 9,
      'fire resistance': 11,
      'cold resistance': 13,
      'shock resistance': 15,
      'teleport control': 17,
    },
    priest: { warning: 15, 'fire resistance': 20 },
    ranger: { searching: 1, stealth: 7, 'see invisible': 15 },
    rogue: { stealth: 1, searching: 10 },
    samurai: { speed: 1, stealth: 15 },
    tourist: { searching: 10, 'poison resistance': 20 },
    valkyrie: { 'cold resistance': 1, stealth: 1, speed: 7 },
    wizard: { warning: 15, 'teleport control': 17 },
    elf: { infravision: 1, 'sleep resistance': 4 },
    dwarf: { infravision: 1 },
    gnome: { infravision: 1 },
    orc: { infravision: 1, 'poison resistance': 1 },
  }),
);

/** How a ruleset differs in those. */
export interface GiftRules {
  readonly id: string;
  /** By role, race, or race and role, the gains that come at another level. */
  readonly giftChanges?: Readonly<Record<string, Gains>>;
  /** What a property comes to when a level or a meal gives it, if not the whole of it. */
  ownForm?(property: Property): Property;
}

/** Each property that a role or a race gains, with its level. */
export function gainsOf(
  {
    giftChanges = {},
    tables,
  }: Pick<GiftRules, 'giftChanges'> & { readonly tables?: { readonly roles?: readonly Named[] } },
  called: string,
): [Property, number][] {
  const name = kindOf(tables?.roles?.find((role) => role.name === called) ?? { name: called });
  const changes = Object.hasOwn(giftChanges, name) ? giftChanges[name] : {};
  return Object.entries({ ...GAINS.get(name), ...changes }) as [Property, number][];
}

export function innateOf(rules: GiftRules, { role = '', race = '', level = 1 }: Hero): Property[] {
  const gained = [role, race, `${race} ${role}`]
    .flatMap((name) => gainsOf(rules, name))
    .filter(([, from]) => level >= from);
  return [...new Set(gained.map(([property]) => property))];
}

export const asOwn = (rules: GiftRules, property: Property): Property =>
  rules.ownForm?.(property) ?? property;

/** What skill_init in weapon.c gives each role, for rulesets whose tables do not say. */
const STARTS_BASIC: ReadonlyMap<string, readonly School[]> = new Map([
  ['healer', ['healing']],
  ['monk', ['healing']],
  ['priest', ['clerical']],
  ['wizard', ['attack', 'enchantment']],
]);

export function startingSkills(role: {
  readonly name: string;
  readonly startsBasicIn?: readonly School[];
}): Skills {
  const schools = role.startsBasicIn ?? STARTS_BASIC.get(kindOf(role)) ?? [];
  return Object.fromEntries(schools.map((school) => [school, 'basic']));
}
