import { listed } from '../base/text.ts';
import type { Answer } from '../index.ts';
import type { PickFigures } from '../questions/casters/pick.ts';
import { the } from './events/grammar.ts';
import { counted, percent, rounded, spanOf, withArticle } from './figures.ts';

/** "a level 25 arch-lich", or "Orcus at level 30" for a monster with a name of its own. */
export function monsterInWords(name: string, level: number | undefined): string {
  if (/^[A-Z]/.test(name)) return `${the({ id: 1, name })}${level === undefined ? '' : ` at level ${level}`}`;
  if (level === undefined) return withArticle(name);
  return `a level ${level} ${name}`;
}

/** Whether every caster of its kind draws on the same list. */
export const hasOneList = ({ list, kind }: Pick<PickFigures, 'list' | 'kind'>): boolean => list[kind] === 1;

/** Which general list a caster holds, as far as is known. */
export function listInWords({ list, kind, monster }: PickFigures): string {
  if (hasOneList({ list, kind })) return `It draws on the ${kind} spells.`;
  const held = Object.entries(list);
  const [first] = held;
  if (!first) return 'It casts only from a list of its own.';
  if (held.length === 1) return `It holds the ${first[0]} list.`;
  const lists = held.map(([name, chance]) => `${name} (${percent(chance)})`);
  const anew = monster.name === 'Wizard of Yendor' ? ' Each return from death brings a new id.' : '';
  return `Its id decides its list: ${listed(lists, 'or')}.${anew}`;
}

/** How many spells a FIQHack monster knows, as what follows "knows". */
export function rosterInWords({ count, meanCount, fixedList }: Answer<'roster'>): string {
  if (meanCount === 0) return 'no spells';
  const source = fixedList ? 'from a list of its own' : 'rolled as it is made';
  return Object.keys(count).length === 1
    ? `${counted(Math.round(meanCount), 'spell')}, ${source}`
    : `${spanOf(count)} spells, ${source}: ${rounded(meanCount, 2)} on average`;
}
