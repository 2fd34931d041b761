import type { Dice } from '../../../chance/index.ts';
import type { CastingRole, HeroCreature, SpellEffect } from '../../hack/index.ts';
import { fireballOf, healingSpell, leftOut, potency, RAYS, rankIn, raySpell } from '../../hack/index.ts';

// The hero's spells that are not NetHack's. Follows weffects and zapyourself in zap.c.

/** From 1 for unskilled; 0 where the role is restricted in the school. */
function healingSkill({ role, skills }: HeroCreature): number {
  const rank = rankIn(skills, 'healing');
  return rank === 0 && !(role as CastingRole).maxSkills?.healing ? 0 : rank + 1;
}

const bySkill = (dice: Dice, hero: HeroCreature, count: number, sides: number): number =>
  dice.roll(count, sides) + 6 * (healingSkill(hero) - 1);

// biome-ignore format: like things share a line
export const NOT_PLAYED: readonly string[] = [
  'poison spray', 'acid splash', 'fire storm', 'blizzard', 'lightning storm', 'mass healing', 'pacify monster', 'abjuration',
];

/** Skill does not make a barrage of fireball or cone of cold: fire storm and blizzard are spells of their own. */
export const OWN_SPELLS: ReadonlyMap<string, SpellEffect> = new Map([
  ['fireball', fireballOf((dice, hero) => dice.roll(Math.max(6, Math.trunc(1.5 * potency(hero))), 6))],
  ['cone of cold', raySpell(RAYS.cold)],
  ['lightning bolt', raySpell(RAYS.shock)],
  ['healing', healingSpell(4, { heals: (dice, hero) => bySkill(dice, hero, 6, 4), cures: [] })],
  [
    'extra healing',
    healingSpell(8, {
      heals: (dice, hero) => bySkill(dice, hero, 6 + healingSkill(hero), 8),
      cures: ['blinded'],
    }),
  ],
  [
    'full healing',
    healingSpell(8, {
      heals: (_dice, hero) => 50 * healingSkill(hero),
      cures: ['blinded', 'sick', 'sliming'],
    }),
  ],
  ...NOT_PLAYED.map((name) => [name, leftOut('a fight does not play it')] as const),
]);
