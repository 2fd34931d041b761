import { lookUp } from '../base/names.ts';
import type { Answer, Hero } from '../index.ts';

type Gifts = Answer<'choices'>['gifts'];

/** What the hero's role and race have given by its level, `speed` among them. */
export function giftsOf(gifts: Gifts, { role, race, level = 1 }: Hero): string[] {
  const gains = [role, race].flatMap((name) => Object.entries((name && lookUp(gifts, name)?.gains) || {}));
  return [...new Set(gains.filter(([, from]) => level >= from).map(([property]) => property))];
}

/** The `properties` and `speed` that change when a hero gets another role, race or level. */
export function giftsChanged(gifts: Gifts, before: Hero, after: Hero): Pick<Hero, 'properties' | 'speed'> {
  const [old, now] = [giftsOf(gifts, before), giftsOf(gifts, after)];
  const [gained, lost] = [now.filter((one) => !old.includes(one)), old.filter((one) => !now.includes(one))];
  if (gained.length + lost.length === 0) return {};
  const { properties = [], speed = 'normal' } = after;
  const kept = [
    ...properties.filter((one) => !lost.includes(one)),
    ...gained.filter((one) => one !== 'speed'),
  ];
  return {
    properties: [...new Set(kept)],
    ...(gained.includes('speed') && speed === 'normal' && { speed: 'fast' }),
    ...(lost.includes('speed') && speed === 'fast' && { speed: 'normal' }),
  };
}

/** What a new level changes of a hero's figures that are still the typical ones. Those that were set stay. */
export function typicalChanged(byLevel: readonly Hero[], hero: Hero, level: number): Hero {
  const [old, now = {}] = [byLevel[(hero.level ?? 1) - 1], byLevel[level - 1]];
  const isTypical = (key: keyof Hero): boolean => JSON.stringify(hero[key]) === JSON.stringify(old?.[key]);
  const moved: Hero = Object.fromEntries(Object.entries(now).filter(([key]) => isTypical(key as keyof Hero)));
  const isAbove = (figure = 0, most = Infinity): boolean => figure > most;
  return {
    ...moved,
    ...(isAbove(hero.currentHp, moved.hp) && { currentHp: moved.hp }),
    ...(isAbove(hero.energy, moved.maxEnergy) && { energy: moved.maxEnergy }),
  };
}
