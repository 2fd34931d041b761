import type { Hero } from '../../../base/hero.ts';
import { lookUp } from '../../../base/names.ts';
import type { Ruleset } from '../../../base/ruleset.ts';
import type { BookMagic, Gear, Reader, Spell } from '../../hack/index.ts';
import {
  energyCost,
  heroSpells36,
  ORDINARY_ATTRIBUTE,
  readingAbility,
  weaponSkillsOf,
  wornOn,
} from '../../hack/index.ts';
import { casterOf, castsBy, type HerosRole, raceOf } from './caster.ts';
import { armorClass, damageReduction, magicCancellation, type Wearer } from './defences.ts';
import { castingTraits, failPercent, hunger } from './failure.ts';
import { giftChanges } from './gifts.ts';
import { itemMade } from './item-names.ts';
import { fitsSize } from './materials.ts';
import type { OwnHeroTables, WithHeroTables } from './tables.ts';

/** A version whose hero casts and dresses by the game's own rules. */
export interface OwnHeroRuleset extends BookMagic<HerosRole> {
  readonly game: 'dnethack';
  readonly tables: OwnHeroTables;
  /** The ruleset whose hero this is, if it is not this one's own. */
  readonly heroBorrowedFrom?: string | undefined;
}

export const hasOwnHero = <R extends Ruleset>(ruleset: R): ruleset is R & OwnHeroRuleset =>
  'casterOf' in ruleset;

function wearerOf(ruleset: WithHeroTables, hero: Hero): Wearer {
  const { level = 1, dex = ORDINARY_ATTRIBUTE, wis = ORDINARY_ATTRIBUTE } = hero;
  const role = lookUp(ruleset.tables.roles, hero.role ?? '')?.name ?? '';
  return { role, race: raceOf(ruleset, hero), level, dex, wis, weaponSkills: weaponSkillsOf(hero) };
}

/** Follows study_book in spell.c. */
function readingOdds(reader: Reader, spell: Spell): number {
  return readingAbility(reader, spell) - (wornOn(reader.gear, 'eyes')?.armor.name === 'sunglasses' ? 2 : 0);
}

export const HERO_RULES: Omit<OwnHeroRuleset, 'id' | 'game' | 'tables'> & ThisType<OwnHeroRuleset> = {
  itemMade,
  defences(hero: Hero, gear: Gear) {
    const wearer = wearerOf(this, hero);
    return { ac: armorClass(wearer, gear), dr: damageReduction(wearer, gear) };
  },
  casterOf(hero, notes) {
    if (this.heroBorrowedFrom)
      notes?.assume(
        `the hero's casting and gear follow ${this.heroBorrowedFrom}, since ${this.id} has none of its own here`,
      );
    return casterOf(this, hero, notes);
  },
  castsBy,
  castingTraits,
  canWear: ({ role }, piece) => fitsSize(piece, role.ownRace?.size ?? 'medium'),
  failPercent,
  energyCost: (_caster, spell) => energyCost(spell),
  hunger,
  readingOdds,
  bookBonuses: { blessed: 10, uncursed: 0, cursed: -10 },
  magicCancellation,
  giftChanges,
  heroSpells: heroSpells36,
};
