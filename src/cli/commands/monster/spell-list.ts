import { Notes } from '../../../base/notes.ts';
import { listed } from '../../../base/text.ts';
import { type Answer, ask, type Query, Refusal, rulesetNamed } from '../../../index.ts';
import { listInWords, monsterInWords } from '../../../present/casters.ts';
import { commonest } from '../../../present/fight.ts';
import { capitalized, percent } from '../../../present/figures.ts';
import { counterpartOf, listDifference } from '../../../present/wiki.ts';
import type { CommonFlags } from '../../command.ts';
import { type HeroChoice, readingOf } from '../../flags/hero-choice.ts';
import { casterNamed } from '../../flags/monster.ts';
import type { Rules } from '../../flags/rules.ts';
import { bar, columns, wrap } from '../../print/layout.ts';
import { headline, show } from '../../print/output.ts';

export interface ListFlags extends CommonFlags {
  readonly monsterLevel?: number;
  readonly id?: number;
  readonly peaceful?: boolean;
  readonly seen?: readonly string[];
  readonly raw?: boolean;
  readonly depth?: number;
}

type Pick = Answer<'pick'>;
type PickQuery = Query<'pick'>;

interface Listing extends Pick {
  readonly atHighestLevel?: Pick;
  readonly difference?: string;
}

/** The least level that reaches every slot of a nameless caster's list, in any ruleset. */
const WHOLE_LIST = 25;

/** The `monster` command in NetHack and dNetHack. */
export async function showSpellList(
  name: string,
  flags: ListFlags,
  rules: Rules,
  choice: HeroChoice | undefined,
): Promise<void> {
  const { monsterLevel: level, id, peaceful, seen, depth } = flags;
  const notes = new Notes();
  if (choice) notes.adopt(choice);
  const monster = { ...casterNamed(name), level, id, peaceful };
  const query: PickQuery = {
    ask: 'pick',
    ...rules,
    monster,
    hero: { ...choice?.hero, ...(depth !== undefined && { depth }) },
    seen,
    raw: flags.raw === true,
  };
  const asked = 'kind' in monster && level === undefined ? await atWholeList(query, notes) : query;
  const listing = await listingOf(asked, notes);
  notes.adopt(listing);
  const { assumed, notModelled } = notes;
  show({ ...listing, ...readingOf(choice), assumed, notModelled }, flags, (shown) => listLines(shown, flags));
}

const atLevel = (query: PickQuery, level: number): PickQuery => ({
  ...query,
  monster: { ...query.monster, level },
});

async function atWholeList(query: PickQuery, notes: Notes): Promise<PickQuery> {
  const plain = { ...query, seen: undefined, monster: { ...query.monster, id: 1 } };
  const level = (await ask(atLevel(plain, WHOLE_LIST))).slots?.length ?? WHOLE_LIST;
  notes.assume(`the monster is level ${level}, which reaches each slot of its list once`);
  return atLevel(query, level);
}

async function unlessImpossible(query: PickQuery): Promise<Pick | undefined> {
  try {
    return await ask(query);
  } catch (error) {
    if (error instanceof Refusal && error.path.startsWith('seen')) return undefined;
    throw error;
  }
}

async function listingOf(query: PickQuery, notes: Notes): Promise<Listing> {
  const { highestLevel } = (await ask({ ...query, seen: undefined })).monster;
  const base = highestLevel === undefined ? await ask(query) : await unlessImpossible(query);
  const high = highestLevel === undefined ? undefined : await ask(atLevel(query, highestLevel));
  if (!base) notes.assume('it is at its highest level, since its base level could not cast what you saw');
  const answer = (base ?? high) as Pick;
  const difference = await differenceOf(atLevel(query, answer.monster.level), answer);
  return { ...answer, ...(base && high && { atHighestLevel: high }), ...(difference && { difference }) };
}

async function differenceOf(query: PickQuery, ours: Pick): Promise<string | undefined> {
  const rules = query.pack === undefined ? counterpartOf(ours.rules) : undefined;
  if (!rules) return undefined;
  try {
    return listDifference(rules, ours, await unlessImpossible({ ...query, rules }));
  } catch (error) {
    // The other ruleset lacks this monster, so there is nothing to set beside it.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function listLines(listing: Listing, { raw, seen }: ListFlags): string[] {
  const { monster, kind, rules, atHighestLevel, difference } = listing;
  const who = monsterInWords(monster.name, atHighestLevel ? undefined : monster.level);
  const [likeliest] = commonest(listing.spells);
  const after = seen?.length ? `after ${listed([...new Set(seen)])}, ` : '';
  const next = likeliest
    ? `is likeliest to ${raw ? 'draw' : 'cast'} ${likeliest[0]}: ${percent(likeliest[1])}${atHighestLevel ? ` at level ${monster.level}` : ''}`
    : 'has nothing to cast';
  const list =
    rulesetNamed(rules).game === 'dnethack' ? listInWords(listing) : `It draws on the ${kind} spells.`;
  const discarded = [...new Set([...(listing.discarded ?? []), ...(atHighestLevel?.discarded ?? [])])];
  const afterwords = [
    discarded.length > 0 &&
      `Drawn, but not cast as things stand: ${listed(discarded)}. --raw counts those too.`,
    difference,
  ];
  return [
    ...headline(capitalized(`${after}${who} ${next}.`), listing, list),
    '',
    ...spellTable(listing),
    ...afterwords.flatMap((words) => (words ? ['', ...wrap(words)] : [])),
  ];
}

type Column = readonly [heading: string, chances: Pick['spells']];

function spellTable(listing: Listing): string[] {
  const { monster, spells, slots, spellsByList = {}, atHighestLevel: high } = listing;
  const levels: Column[] = high
    ? [
        [`level ${monster.level}`, spells],
        [`level ${high.monster.level}`, high.spells],
      ]
    : [['chance', spells]];
  // Two levels and four lists would not fit side by side.
  const lists = Object.entries(spellsByList).map(
    ([name, each]): Column => [name.replace(' energy', ''), each],
  );
  const shown = [...levels, ...(high ? [] : lists)];
  const names = [...new Set(shown.flatMap(([, chances]) => Object.keys(chances)))];
  const place = (spell: string): number => (slots?.includes(spell) ? slots.indexOf(spell) : Infinity);
  if (slots) names.sort((a, b) => (place(a) === place(b) ? 0 : place(a) - place(b)));
  const most = Math.max(...Object.values(spells));
  const rows = names.map((spell) => [
    spell,
    ...(slots ? [place(spell) === Infinity ? 'own' : String(place(spell) + 1)] : []),
    ...shown.map(([, chances]) => (chances[spell] ? percent(chances[spell]) : '-')),
    ...(shown.length === 1 ? [bar((spells[spell] ?? 0) / most)] : []),
  ]);
  const heading = ['spell', ...(slots ? ['from level'] : []), ...shown.map(([label]) => label)];
  return columns(`l${'r'.repeat(heading.length - 1)}l`, rows, heading);
}
