import type { Notes } from '../../../base/notes.ts';
import type { FiqhackRuleset, Roster } from '../../../games/fiqhack/internal.ts';
import { isDedicated } from '../../../games/fiqhack/internal.ts';
import { type Cell, cellOf, partOf } from '../../nested/figures.ts';
import { Pages } from '../pages.ts';
import type { AskHere, Body, Column } from '../ready.ts';
import { termsOf } from './hero.ts';

const MONSTER: Column = { heading: 'monster', names: ['monsters'] };

export async function casters({ tables }: FiqhackRuleset, ask: AskHere, notes: Notes): Promise<Body> {
  const rows: Cell[][] = [];
  for (const { name, level, int, wis } of tables.monsters.filter(isDedicated)) {
    const monster = { name, level };
    const [energy, roster] = [await ask({ ask: 'energy', monster }), await ask({ ask: 'roster', monster })];
    const figures = [partOf(energy, 'mean'), partOf(roster, 'meanCount'), partOf(roster, 'fixedList')];
    rows.push([name, level, int, wis, ...figures.map(cellOf)]);
  }
  notes.assume('energy and spells are the means for a monster made at its base level');
  return {
    columns: [MONSTER, 'level', 'Int', 'Wis', { heading: 'energy', unit: 'Pw' }, 'spells', 'fixed list'],
    rows,
  };
}

export async function knownSpells({ tables }: FiqhackRuleset, ask: AskHere, notes: Notes): Promise<Body> {
  const spells = tables.spells.map(({ name }) => name);
  const rows: Cell[][] = [];
  for (const { name, level } of tables.monsters.filter(isDedicated)) {
    const knows = partOf(await ask({ ask: 'roster', monster: { name, level } }), 'knows');
    rows.push([name, ...spells.map((spell) => cellOf(partOf(knows, spell) ?? 0))]);
  }
  notes.assume('each dedicated caster is made at its base level');
  const pages = new Pages(tables.spells);
  const column = (heading: string): Column => ({ heading, kind: 'chance', ...pages.ofHeading(heading) });
  return { columns: [MONSTER, ...spells.map(column)], rows };
}

export function aptitudes({ tables }: FiqhackRuleset): Body {
  const terms = termsOf(tables.casters);
  return {
    columns: ['caster', ...terms],
    rows: tables.casters.map((caster) => [caster.name, ...terms.map((term) => cellOf(partOf(caster, term)))]),
  };
}

function drawnOf({ oneOf }: Roster): Cell {
  if (!oneOf) return null;
  const total = oneOf.reduce((sum, { weight }) => sum + weight, 0);
  return oneOf.map(({ spell, weight }) => `${spell ?? 'nothing'} (${weight} in ${total})`).join(', ');
}

export function fixedLists({ tables }: FiqhackRuleset): Body {
  return {
    columns: [MONSTER, ...['always knows', 'and one of'].map((heading) => ({ heading, lists: ['spells'] }))],
    rows: tables.rosters.map((roster) => [roster.name, roster.always.join(', ') || null, drawnOf(roster)]),
  };
}
