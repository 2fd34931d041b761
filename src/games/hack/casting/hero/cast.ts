import type { Dice } from '../../../../chance/dice.ts';
import { RAYS } from '../../effects/rays.ts';
import type { Source, TargetEffect } from '../../effects/source.ts';
import { ownedWith } from '../../items/gear.ts';
import { kindOf } from '../../species.ts';
import type { Spell, Spellcaster } from '../spellcaster.ts';
import { rankIn } from '../spellcaster.ts';
import type { HeroSpells } from './rules.ts';

/** The hero's spell, as the source of its effect. */
export interface SpellSource extends Source {
  readonly rules: HeroSpells;
  /** In the spell's school, from 0 for unskilled to 3 for expert. */
  readonly rank: number;
}

export const SKILLED = 2;
export const EXPERT = 3;

const AIM_BY_RANK = [-4, 0, 2, 3];

export function spellSource(
  rules: HeroSpells,
  caster: Omit<Spellcaster, 'wis'>,
  dex: number,
  spell: Spell,
): SpellSource {
  const rank = rankIn(caster.skills, spell.school);
  const hasMirror = kindOf(caster.role) === 'knight' && ownedWith(caster.gear, 'doubles spell damage');
  return {
    name: spell.name,
    kind: 'spell',
    byHero: true,
    dice: potency(caster),
    power: caster.level,
    // Follows spell_hit_bonus in zap.c.
    aim: (AIM_BY_RANK[rank] as number) + dexterityBonus(dex),
    might: hasMirror ? 2 : 1,
    boost: (damage, extra = 0) => rules.boost(damage, extra, (sum) => withBonus(caster, sum)),
    rules,
    rank,
  };
}

export function isSkilled({ rank }: SpellSource): boolean {
  return rank >= SKILLED;
}

/** The dice of a ray, and the damage of one skilled blast. */
export function potency({ level }: { readonly level: number }): number {
  return (level >> 1) + 1;
}

/** Follows spell_damage_bonus in zap.c. */
function withBonus({ int, level }: Pick<Spellcaster, 'int' | 'level'>, damage: number): number {
  if (int <= 9) return Math.max(1, damage - 3);
  if (int <= 13 || level < 5) return damage;
  if (int <= 18) return damage + 1;
  return damage + (int <= 24 || level < 14 ? 2 : 3);
}

/** To hit, with a ray or a weapon alike (weapon.c, abon). */
export function dexterityBonus(dex: number): number {
  return dex < 8 ? (dex >> 1) - 4 : Math.max(0, dex - 14);
}

/** The one blast of a fireball that is thrown by the unskilled. */
export function fireballDamage(dice: Dice): number {
  return dice.roll(12, 6);
}

/** A skilled fireball or cone of cold: so many blasts, each of the same damage. */
export function barrage(dice: Dice, source: Source): { blasts: number; damage: number } {
  return { blasts: dice.between(2, 9), damage: source.boost(source.dice) };
}

/** One spark of chain lightning. */
export const lightningSpark: TargetEffect = (dice, source, target) =>
  RAYS.shock.hit(dice, { ...source, dice: 2 }, target);
