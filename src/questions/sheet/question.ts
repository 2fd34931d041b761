import * as v from 'valibot';
import type { Hero } from '../../base/hero.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import { find } from '../../base/names.ts';
import { Notes, type Topic } from '../../base/notes.ts';
import { Refusal, refusalBecause } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { checked, fields, longText, name } from '../../base/schema.ts';
import { plain, quote } from '../../base/text.ts';
import { looksLikeKeptHero } from '../../readers/kept-hero/format.ts';
import { readSheet } from '../../readers/sheet/read.ts';
import type { NetHackSheet, Sheet } from '../../readers/sheet/sheet.ts';
import { manifestOf } from '../catalog.ts';
import { type Question, queryOf } from '../question.ts';
import { ASKS } from '../resolve.ts';
import { bestUnderstanding, heroOf, modelsCasting } from './hero.ts';
import { isJewel } from './items.ts';
import { checkEnough, missingParts, summaryOf, wrongArmorClass, wrongFailures } from './report.ts';
import { type SheetSpells, spellsAsShown, spellsOf } from './spell-list.ts';
import { checkSameHero } from './update.ts';

const schema = queryOf({
  /**
   * A character dump, pasted screens or a kept hero. If `rules` is not the game that wrote it, the hero is
   * read by the writer's rules and the figures come from yours.
   */
  text: longText,
  /** A hero to update: what the text shows replaces what it had. Another role, race or game is refused. */
  hero: v.optional(heroSchema),
  /** The question that the hero is read for. Notes that cannot matter to it are dropped. */
  for: v.optional(name),
});

const QUESTIONS_ABOUT: Readonly<Record<Topic, readonly string[]>> = {
  casting: ['cast'],
  skills: ['cast', 'advise', 'strike', 'fight'],
  weapon: ['swing', 'fight', 'danger', 'dangers', 'threat'],
  'damage bonus': ['body', 'rank', 'fight'],
  luck: ['melee', 'body', 'rank', 'threat', 'fight'],
  properties: ['advise', 'dress', 'pick', 'melee', 'threat', 'fight'],
};

const withHero = fields({ hero: heroSchema });

export interface SheetFigures {
  /** Ready for any other question. */
  readonly hero: Hero;
  /** Every spell of the ruleset. Those that the hero knows are in `hero.spells`. */
  readonly spells: SheetSpells;
  /** What was read, in one sentence. */
  readonly summary: string;
  /** Each line that looks like gear, a spell or a figure, and was not understood; up to 100. */
  readonly unread: readonly string[];
  /** Where the hero disagrees with the text's own figures, or a part of the text is missing. */
  readonly warnings: readonly string[];
}

export interface SheetAnswer extends SheetFigures {
  /** Whether the text is all of a hero, as a dump or a kept hero is. Screens may show only a part. */
  readonly isWhole: boolean;
}

let latest: { readonly text: string; readonly sheet: Sheet } | undefined;

/** Choosing the rules and answering both need the text read, and once is enough. */
async function sheetOf(text: string): Promise<Sheet> {
  if (latest?.text === text) return latest.sheet;
  const sheet = await readSheet(text);
  checked(withHero, { hero: sheet.hero }, 'the text');
  latest = { text, sheet };
  return sheet;
}

async function chooseRules(sheet: Sheet, before: Hero | undefined, notes: Notes): Promise<string> {
  const { rulesets, named = '', evidence } = sheet.origin;
  if (rulesets.length === 0) {
    throw refusalBecause(
      'unsupported',
      { kind: 'unknown game', game: named, remedy: 'name a ruleset' },
      'text',
    );
  }
  if (sheet.family === 'hack') checkEnough(sheet, before);
  const isOpen = sheet.family === 'hack' && rulesets.length > 1;
  const id = isOpen ? (await bestUnderstanding(sheet, rulesets, before)).ruleset.id : (rulesets[0] as string);
  const fit = isOpen && sheet.spells.length > 0 ? ', and no other fits its figures better' : '';
  if (evidence) notes.assume(`the rules are ${id}: ${evidence}${fit}`);
  return id;
}

/** A text is understood by the rules that wrote it, even when it is to be answered by others. */
function possibleWriters({ origin }: NetHackSheet, ruleset: Ruleset): (Ruleset | string)[] {
  const { id, pack } = ruleset;
  const ids =
    origin.named && origin.rulesets.length > 0 ? origin.rulesets : new Set([id, ...origin.rulesets]);
  // A variant that a pack describes may still call itself by the game's name.
  return [...ids].flatMap((one) => (one === id && pack !== undefined ? [one, ruleset] : [one]));
}

function checkFamily({ family, origin }: Sheet, ruleset: Ruleset, notes: Notes): void {
  const source = origin.named ? quote(origin.named) : family === 'angband' ? 'ToME' : 'the NetHack family';
  if (family !== manifestOf(ruleset).family) {
    throw new Refusal('unsupported', `a hero from ${source} cannot be read by ${ruleset.id}`, 'rules');
  }
  if (origin.named && !origin.rulesets.includes(ruleset.id))
    notes.assume(`the hero from ${source} follows ${ruleset.id}`);
}

/** The most lines that an answer lists as unread. */
const MOST_UNREAD = 100;

function unreadOf(lines: readonly string[] = []): string[] {
  const distinct = [...new Set(lines)].map(plain);
  const more = distinct.length - MOST_UNREAD;
  return more > 0 ? [...distinct.slice(0, MOST_UNREAD), `(and ${more} more)`] : distinct;
}

async function figuresOf(
  sheet: NetHackSheet,
  before: Hero | undefined,
  ruleset: Ruleset,
  notes: Notes,
): Promise<SheetFigures> {
  checkEnough(sheet, before);
  const read = await bestUnderstanding(sheet, before ? [ruleset] : possibleWriters(sheet, ruleset), before);
  const hero = heroOf(sheet, read, ruleset, before, notes);
  const spells = modelsCasting(ruleset)
    ? spellsOf(sheet, read, ruleset, hero, notes)
    : spellsAsShown(sheet.spells);
  if (sheet.stowed > 0) notes.leaveOut('what is inside containers, which is not at hand in a fight');
  const strangers = read.inventory.unknown.filter((item) => !isJewel(item));
  return {
    hero,
    spells,
    summary: summaryOf(sheet, hero, before !== undefined),
    unread: unreadOf([...strangers.map(({ row }) => row), ...(sheet.unread ?? [])]),
    warnings: [
      ...(sheet.warnings ?? []),
      ...missingParts(sheet, before !== undefined),
      // Classic dNetHack's armour class has terms that are not modelled.
      ...(modelsCasting(read.ruleset) ? wrongArmorClass(sheet, read, notes) : []),
      ...wrongFailures(spells),
    ],
  };
}

async function figuresOfText(
  text: string,
  before: Hero | undefined,
  ruleset: Ruleset,
  notes: Notes,
): Promise<SheetFigures> {
  if (looksLikeKeptHero(text)) return (await import('./kept.ts')).sheetOfKept(text, before, ruleset, notes);
  const sheet = await sheetOf(text);
  checkFamily(sheet, ruleset, notes);
  if (before) checkSameHero(sheet, before, ruleset);
  notes.adopt(sheet.notes);
  if (sheet.family === 'hack' && !modelsCasting(ruleset))
    notes.leaveOut(`the hero's casting in ${ruleset.id}: failure is only as the text shows it`, {
      about: 'casting',
    });
  if (sheet.family === 'hack') return figuresOf(sheet, before, ruleset, notes);
  const { tomeFiguresOf } = await import('./tome-hero.ts');
  const { hero, spells } = tomeFiguresOf(sheet, before, ruleset, notes);
  return {
    hero,
    spells,
    summary: summaryOf(sheet, hero, before !== undefined),
    unread: unreadOf(sheet.unread),
    warnings: [...(sheet.warnings ?? []), ...wrongFailures(spells)],
  };
}

/** The hero in a character dump, in pasted screens or in a kept hero. */
export const question: Question<typeof schema, Ruleset, SheetAnswer> = {
  schema,
  figures: { percent: 'spells.*.failPercent spells.*.shownFailPercent', count: 'hero spells' },
  async chooseRules({ text, hero }, notes) {
    if (looksLikeKeptHero(text)) return (await import('./kept.ts')).rulesOfKept(text);
    return chooseRules(await sheetOf(text), hero, notes);
  },
  async answer({ text, hero, for: asked }, ruleset, context) {
    const question = find(ASKS, asked ?? 'sheet', { kind: 'question', path: 'for' });
    const notes = new Notes();
    const figures = await figuresOfText(text, hero, ruleset, notes);
    context.notes.adopt(notes, (topic) => question === 'sheet' || QUESTIONS_ABOUT[topic].includes(question));
    const sheet = looksLikeKeptHero(text) ? undefined : await sheetOf(text);
    // The reading is kept for the next call, so the caller gets none of its lists.
    return { ...structuredClone(figures), isWhole: sheet?.family !== 'hack' || sheet.isDump };
  },
};
