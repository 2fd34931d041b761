import { remembered } from '../../../base/remembered.ts';
import type { Collection, Dice } from '../../../chance/index.ts';
import { isWizardOfYendor, rankIn, type Spell, spellNamed } from '../../hack/index.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackSpecies, Roster } from '../tables.ts';
import { DOUBLE_TROUBLE, isDedicated } from './caster.ts';

// Follows assign_spells in makemon.c.

export function rosterOf({ tables }: FiqhackRuleset, species: FiqhackSpecies): Roster | undefined {
  if (species.spells) return { name: species.name, always: species.spells };
  return tables.rosters.find(({ name }) => name === species.name);
}

function listedSpells(dice: Dice, ruleset: FiqhackRuleset, { always, oneOf }: Roster): Spell[] {
  const drawn = oneOf?.length ? dice.weighted(oneOf, ({ weight }) => weight).spell : null;
  return [...new Set((drawn ? [...always, drawn] : always).map((name) => spellNamed(ruleset, name)))];
}

function freeSpells(ruleset: FiqhackRuleset, species: FiqhackSpecies): Spell[] {
  return rankIn(species.skills, 'attack') > 0 ? [spellNamed(ruleset, 'force bolt')] : [];
}

function rollCount(dice: Dice, species: FiqhackSpecies, level: number): number {
  return isDedicated(species) ? 10 + dice.below(level + 5) : dice.below(Math.max(Math.trunc(level / 3), 1));
}

/** All that no die decides of a species' spells. A roll that draws a spell teaches it `odds` times in 6. */
const schoolingIn = remembered((ruleset: FiqhackRuleset) =>
  remembered((species: FiqhackSpecies) => {
    const roster = rosterOf(ruleset, species);
    const lessons = ruleset.tables.spells.map((spell) => {
      const odds = ruleset.learningOdds(spell, rankIn(species.skills, spell.school));
      return { name: spell.name, spell, odds };
    });
    return { roster, free: roster ? [] : freeSpells(ruleset, species), lessons };
  }),
);

/** The spells that a new monster knows. With rolled dice, `onLearnt` hears of each roll that teaches one, even anew. */
export function spellsAtBirth(
  dice: Dice,
  ruleset: FiqhackRuleset,
  species: FiqhackSpecies,
  level: number,
  onLearnt?: (spell: Spell) => void,
): Collection<Spell> {
  const { roster, free, lessons } = schoolingIn(ruleset)(species);
  const given = roster ? listedSpells(dice, ruleset, roster) : [...free];
  if (isWizardOfYendor(species)) given.push(DOUBLE_TROUBLE);

  const rolled = dice.collect(roster ? 0 : (inner) => rollCount(inner, species, level), (inner) => {
    const { spell, odds } = inner.pick(lessons);
    if (!inner.chance(odds, 6)) return undefined;
    onLearnt?.(spell);
    return given.includes(spell) ? undefined : spell;
  });
  return {
    has: (spell) => given.includes(spell) || rolled.has(spell),
    size: () => given.length + rolled.size(),
    items: () => [...given, ...rolled.items()],
  };
}

export const MOST_MAKINGS = 100;

/** The spells of a new monster that has all of `known`. For rolled dice only. */
export function spellsIncluding(
  dice: Dice,
  ruleset: FiqhackRuleset,
  { species, level }: { readonly species: FiqhackSpecies; readonly level: number },
  known: readonly Spell[],
  onLearnt?: (spell: Spell) => void,
): Pick<Collection<Spell>, 'has'> {
  let nearest = { spells: [] as readonly Spell[], learnt: [] as Spell[], lacks: Infinity };
  for (let made = 0; made < MOST_MAKINGS && nearest.lacks > 0; made++) {
    const learnt: Spell[] = [];
    const spells = spellsAtBirth(dice, ruleset, species, level, (spell) => learnt.push(spell));
    const lacks = known.filter((spell) => !spells.has(spell)).length;
    if (lacks < nearest.lacks) nearest = { spells: spells.items(), learnt, lacks };
  }
  for (const spell of nearest.learnt) onLearnt?.(spell);
  return { has: (spell) => known.includes(spell) || nearest.spells.includes(spell) };
}
