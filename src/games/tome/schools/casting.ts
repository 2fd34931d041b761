import type { Hero } from '../../../base/hero.ts';
import type { Notes } from '../../../base/notes.ts';
import { listed } from '../../../base/text.ts';
import type { HeroCreature } from '../fight/creatures.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { MAGE_STAFF, spellsAtHand, wholePoints } from './caster.ts';
import { SPELL_EFFECTS } from './effects.ts';
import { isCastable, masteryOf } from './levels.ts';
import { Spellbook } from './spellbook.ts';

type CasterFields = Pick<HeroCreature, 'casting' | 'piety' | 'maxMana'>;

/** What a hero with books brings to a fight. `acts` is false for one who only waits. */
export function casterFields(
  rules: TomeRuleset,
  given: Hero,
  notes: Notes,
  acts: boolean,
): CasterFields | undefined {
  const atHand = spellsAtHand(rules, given);
  if (atHand.length === 0) return undefined;
  const book = new Spellbook(rules, given, notes);
  const masteries = atHand.map((spell) => ({ spell, mastery: masteryOf(rules, book.student, spell) }));
  const castable = masteries.filter(({ mastery }) => isCastable(mastery)).map(({ spell }) => spell);
  const leftOut = castable.map(({ name }) => name).filter((name) => !SPELL_EFFECTS.has(name));
  if (acts && leftOut.length > 0) notes.leaveOut(`any use of ${listed(leftOut)}`);
  if (given.hp === undefined && wholePoints(book.student, 'sorcery') > 0)
    notes.leaveOut('the hit points that Sorcery costs', { deadly: "Sorcery's cost in hit points" });
  const maxMana = Math.max(book.maxMana, given.maxMana === undefined ? (given.energy ?? 0) : 0);
  return {
    casting: {
      spells: Object.fromEntries(masteries.map(({ spell, mastery }) => [spell.name, mastery ?? 0])),
      forbiddenWeapon: book.forbiddenWeapon,
      hasStaff: book.student.weapon?.name === MAGE_STAFF,
    },
    piety: castable.some(({ paidIn }) => paidIn === 'piety') ? book.piety() : 0,
    maxMana,
  };
}
