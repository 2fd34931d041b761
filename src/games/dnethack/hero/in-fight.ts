import type { Alignment, Gender, Hero } from '../../../base/hero.ts';
import { lookUp } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { listed } from '../../../base/text.ts';
import type { Setting } from '../../../engine/arena.ts';
import type { ArmorRules, BookMagic, FamilyRules, HeroCreature } from '../../hack/index.ts';
import { helplessFor, kindOf, SPELL_EFFECTS } from '../../hack/index.ts';
import { type Caster, genderOf, roleFor } from './caster.ts';
import { damageReduction, dodging, reductions, rollReduction, type Wearer } from './defences.ts';
import { noteHerosState, noteNotCovered } from './not-covered.ts';
import type { OwnHeroRuleset } from './rules.ts';
import { NOT_PLAYED, OWN_SPELLS } from './spells.ts';
import type { OwnRace, OwnRole } from './tables.ts';

/** What the game's own rules read of a fight's hero, and the family's do not. */
export interface Nature {
  readonly gender: Gender;
  readonly alignment: Alignment | undefined;
  /** The points of dodging that `ac` counts. */
  readonly dodging: number;
  /** The damage reduction that the status line shows and gear does not explain, such as a god's. */
  readonly extraReduction: number;
}

type OwnHero = HeroCreature & { readonly nature?: Nature | undefined };

const HUMAN = { name: 'human', size: 'medium' } as const;

function wearerIn({ role, race, level, dex, wis, weaponSkills }: HeroCreature): Wearer {
  return { role: kindOf(role), race: (race as OwnRace | undefined) ?? HUMAN, level, dex, wis, weaponSkills };
}

export function natureOf(hero: HeroCreature, fields: Hero): Nature {
  const wearer = wearerIn(hero);
  return {
    gender: genderOf(hero.role, fields),
    alignment: fields.alignment,
    dodging: dodging(wearer, hero.gear),
    extraReduction: fields.dr === undefined ? 0 : fields.dr - damageReduction(wearer, hero.gear),
  };
}

const SURE_AC = -10;

const armor: ArmorRules = {
  // Follows base_uac in do_wear.c, and AC_VALUE in hack.h.
  classAgainstBlow({ hero, dice }) {
    const isHelpless = helplessFor(hero) > 0 || hero.heldBy !== 0;
    const lost = ((hero as OwnHero).nature?.dodging ?? 0) - dodging(wearerIn(hero), hero.gear, isHelpless);
    const ac = hero.ac + lost;
    return ac >= SURE_AC ? ac : SURE_AC - dice.roll(1, SURE_AC - ac);
  },
  // Follows hmoncore in xhity.c.
  soften({ hero, dice }, damage) {
    const extra = (hero as OwnHero).nature?.extraReduction ?? 0;
    const places = reductions(wearerIn(hero), hero.gear).map((points) => points + extra);
    return Math.max(1, damage - rollReduction(dice, places));
  },
};

/** What the game's own hero replaces in the family's rules. */
export function ownHeroSteps(
  ruleset: OwnHeroRuleset,
): Pick<FamilyRules, 'itemMade' | 'magicCancellation' | 'armor'> {
  return {
    itemMade: (text) => ruleset.itemMade?.(text),
    magicCancellation: ruleset.magicCancellation,
    armor,
  };
}

// biome-ignore format: a table
const LEVELS_TO_HIT: ReadonlyMap<string, number> = new Map([
  ...['archeologist', 'binder', 'caveman', 'monk', 'nobleman', 'priest', 'rogue', 'ranger'].map((role) => [role, 0.75] as const),
  ...['troubadour', 'healer', 'tourist', 'wizard', 'madman'].map((role) => [role, 0.5] as const),
]);

/** The part of the hero's level that counts to hit. Follows BASE_ATTACK_BONUS in you.h. */
export function levelToHit({ role, level, gear, weapon }: HeroCreature): number {
  const isMartial = kindOf(role) === 'monk' && !gear.wielded && !weapon;
  return isMartial ? level : Math.trunc(level * (LEVELS_TO_HIT.get(kindOf(role)) ?? 1));
}

/** The ruleset's casting, for the hero of a fight. */
export function magicOf(ruleset: OwnHeroRuleset): BookMagic {
  const roles = new Map<string, Caster['role']>();
  const casterIn = (hero: OwnHero): Caster => {
    const { role, race, nature, level, int, wis, cha, skills, gear } = hero;
    const key = `${role.name} ${race?.name} ${nature?.gender} ${nature?.alignment}`;
    if (!roles.has(key)) {
      const own = (race ?? lookUp(ruleset.tables.races, 'human')) as OwnRace;
      roles.set(key, roleFor(role as OwnRole, own, nature?.gender ?? 'male', nature?.alignment));
    }
    return { role: roles.get(key) as Caster['role'], level, int, wis, cha, skills, gear };
  };
  return { ...ruleset, casterIn, spellEffects: OWN_SPELLS };
}

function noteSpells({ tables }: OwnHeroRuleset, { spells = [] }: Hero, notes: Notes): void {
  const known = spells.flatMap((name) => lookUp(tables.spells, name)?.name ?? []);
  const borrowed = known.filter((name) => SPELL_EFFECTS.has(name) && !OWN_SPELLS.has(name));
  const idle = known.filter((name) => NOT_PLAYED.includes(name));
  if (known.length > 0)
    notes.assume("energy returns, and Intelligence adds to a spell's damage, as in NetHack 3.6");
  if (borrowed.length > 0) notes.assume(`the effects of ${listed(borrowed)} are NetHack 3.6's`);
  if (idle.length > 0) notes.leaveOut(`the hero's ${listed(idle)}, which a fight does not play`);
}

/** What a fight takes for granted of this hero. */
export function noteOwnHero(
  ruleset: OwnHeroRuleset,
  { gear, race }: HeroCreature,
  fields: Hero,
  notes: Notes,
  { acts }: Setting,
): void {
  (acts && fields.spells?.length ? noteNotCovered : noteHerosState)(fields, gear, notes);
  if (fields.dr === undefined) notes.assume('damage reduction is that of the gear');
  if (race && ['half-dragon', 'vampire', 'chiropteran', 'yuki-onna'].includes(race.name))
    notes.leaveOut(
      `the ${race.name}'s own attacks, and any powers and weaknesses that are not among the properties`,
    );
  if (race && ['incantifier', 'android', 'clockwork automaton'].includes(race.name))
    notes.leaveOut(`how the ${race.name} feeds, heals and regains energy`);
  if (!acts) return;
  if (gear.wielded?.artifact)
    notes.leaveOut(`any powers of ${gear.wielded.name} beyond its aim, damage and properties`);
  noteSpells(ruleset, fields, notes);
}
