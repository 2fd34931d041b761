import { listed } from '../../../base/text.ts';
import { ask } from '../../../index.ts';
import { listInWords, monsterInWords } from '../../../present/casters.ts';
import { commonest } from '../../../present/fight.ts';
import { capitalized, percent } from '../../../present/figures.ts';
import { type ListProfile, profileDifference } from '../../../present/profile.ts';
import type { CommonFlags } from '../../command.ts';
import { type HeroChoice, withHeroNotes } from '../../flags/hero-choice.ts';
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

type Listing = ListProfile & { readonly difference?: string };

/** The `monster` command in NetHack and dNetHack. */
export async function showSpellList(
  name: string,
  flags: ListFlags,
  rules: Rules,
  choice: HeroChoice | undefined,
): Promise<void> {
  const { monsterLevel: level, id, peaceful, seen, depth } = flags;
  const monster = { ...casterNamed(name), level, id, peaceful };
  const hero = { ...choice?.hero, ...(depth !== undefined && { depth }) };
  const profile = (await ask({
    ask: 'profile',
    ...rules,
    monster,
    hero,
    seen,
    raw: flags.raw,
  })) as ListProfile;
  const listing = withHeroNotes({ ...profile, difference: profileDifference(profile) }, choice);
  show(listing, flags, (shown) => listLines(shown, flags));
}

function listLines(listing: Listing, { raw, seen }: ListFlags): string[] {
  const { monster, atHighestLevel, difference } = listing;
  const who = monsterInWords(monster.name, atHighestLevel ? undefined : monster.level);
  const [likeliest] = commonest(listing.spells);
  const after = seen?.length ? `after ${listed([...new Set(seen)])}, ` : '';
  const next = likeliest
    ? `is likeliest to ${raw ? 'draw' : 'cast'} ${likeliest[0]}: ${percent(likeliest[1])}${atHighestLevel ? ` at level ${monster.level}` : ''}`
    : 'has nothing to cast';
  const discarded = [...new Set([...(listing.discarded ?? []), ...(atHighestLevel?.discarded ?? [])])];
  const afterwords = [
    discarded.length > 0 &&
      `Drawn, but not cast as things stand: ${listed(discarded)}. --raw counts those too.`,
    difference,
  ];
  return [
    ...headline(capitalized(`${after}${who} ${next}.`), listing, listInWords(listing)),
    '',
    ...spellTable(listing),
    ...afterwords.flatMap((words) => (words ? ['', ...wrap(words)] : [])),
  ];
}

type Column = readonly [heading: string, chances: Listing['spells']];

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
