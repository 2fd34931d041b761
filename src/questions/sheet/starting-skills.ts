import type { School, Skills } from '../../games/hack/index.ts';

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
  const schools = role.startsBasicIn ?? STARTS_BASIC.get(role.name) ?? [];
  return Object.fromEntries(schools.map((school) => [school, 'basic']));
}
