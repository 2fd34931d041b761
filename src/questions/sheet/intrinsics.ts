import type { Hero } from '../../base/hero.ts';
import type { Notes } from '../../base/notes.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { listed } from '../../base/text.ts';
import { type Gear, PROPERTIES, type Property, propertiesFrom } from '../../games/hack/index.ts';
import type { Traits } from '../../readers/sheet/sheet.ts';

/** The level at which each is gained. */
type Gains = Readonly<Partial<Record<Property, number>>>;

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

/** What a ruleset changes in those. */
const CHANGES: ReadonlyMap<string, Gains> = new Map([
  ['nethack-5.0 archeologist', { searching: 1, stealth: 5, speed: 10 }],
  ['nethack-5.0 valkyrie', { stealth: 3 }],
]);

function innateOf(rules: string, { role = '', race = '', level = 1 }: Hero): Property[] {
  const gains = [{ ...GAINS.get(role), ...CHANGES.get(`${rules} ${role}`) }, GAINS.get(race) ?? {}];
  const gained = gains.flatMap((one) => Object.entries(one)).filter(([, from]) => level >= from);
  return [...new Set(gained.map(([property]) => property as Property))];
}

/** What a meal can give, and so what may be the hero's own even though gear gives it too. */
const FROM_MEALS = /^(?:fire|cold|shock|sleep|poison|disintegration) resistance$|^telepathy$/;

function ownSpeed(
  shown: Traits['speed'],
  isInnate: boolean,
  fromGear: boolean,
  notes: Notes,
): Traits['speed'] {
  if (fromGear) {
    if (!isInnate) notes.assume('the hero is fast only through gear', { about: 'properties' });
    return isInnate ? 'fast' : 'normal';
  }
  if (shown === 'very fast')
    notes.assume('the hero stays very fast, though that may be from a potion or spell');
  return shown;
}

/** In FIQHack, a resistance from a meal or a level is only partial (has_immunity in prop.c). */
function asOwn({ game }: Ruleset, property: Property): Property {
  return (game === 'fiqhack' && PROPERTIES.find((one) => one === `partial ${property}`)) || property;
}

/** The hero's own properties and speed as they were, but for those that a change of level gives or takes. */
export function intrinsicsAfter(ruleset: Ruleset, before: Hero, hero: Hero): Hero {
  const [old, now] = [innateOf(ruleset.id, { ...hero, level: before.level }), innateOf(ruleset.id, hero)];
  const own = (some: Property[], others: Property[]): string[] =>
    some.filter((one) => !others.includes(one)).map((one) => asOwn(ruleset, one));
  const [gained, lost] = [own(now, old), own(old, now)];
  const properties = [...(before.properties ?? []), ...gained].filter(
    (one) => one !== 'speed' && !lost.includes(one),
  );
  const isSlower = lost.includes('speed') && before.speed === 'fast';
  const isFaster = gained.includes('speed') && before.speed !== 'very fast';
  return {
    properties: [...new Set(properties)],
    speed: isFaster ? 'fast' : isSlower ? 'normal' : before.speed,
  };
}

/** The properties and speed that do not come from gear, so that taking gear off works. */
export function intrinsicsOf(
  ruleset: Ruleset,
  hero: Hero,
  gear: Gear,
  traits: Traits | undefined,
  notes: Notes,
): Hero {
  const innate = innateOf(ruleset.id, hero);
  if (!traits) {
    const sources = hero.race ? 'role, race and level' : 'role and level';
    notes.assume(`the hero's own properties are those of ${sources}, since the text does not list them`, {
      about: 'properties',
    });
    return {
      properties: innate.filter((one) => one !== 'speed').map((one) => asOwn(ruleset, one)),
      speed: innate.includes('speed') ? 'fast' : 'normal',
    };
  }
  const fromGear = propertiesFrom(gear);
  const shown = [...traits.properties.keys()];
  const properties = shown.filter(
    (one) => !fromGear.has(one) || innate.includes(one) || traits.properties.get(one),
  );
  const doubtful = shown.filter((one) => !properties.includes(one) && FROM_MEALS.test(one));
  if (doubtful.length > 0)
    notes.assume(`the hero has ${listed(doubtful)} only through gear`, { about: 'properties' });
  const speed = ownSpeed(traits.speed, innate.includes('speed'), fromGear.has('speed'), notes);
  const isWhole = (one: Property): boolean => traits.immunities.has(one) && !fromGear.has(one);
  return {
    luck: traits.luck,
    properties: properties.map((one) => (isWhole(one) ? one : asOwn(ruleset, one))),
    speed,
  };
}
