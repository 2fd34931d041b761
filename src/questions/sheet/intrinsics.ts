import type { Hero } from '../../base/hero.ts';
import type { Notes } from '../../base/notes.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { listed } from '../../base/text.ts';
import { asOwn, type Gear, innateOf, type Property, propertiesFrom } from '../../games/hack/index.ts';
import type { Traits } from '../../readers/sheet/sheet.ts';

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

/** The hero's own properties and speed as they were, but for those that a change of level gives or takes. */
export function intrinsicsAfter(ruleset: Ruleset, before: Hero, hero: Hero): Hero {
  const [old, now] = [innateOf(ruleset, { ...hero, level: before.level }), innateOf(ruleset, hero)];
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
  const innate = innateOf(ruleset, hero);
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
