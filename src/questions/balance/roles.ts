import type { Newcomers } from '../../base/birth.ts';
import { Notes } from '../../base/notes.ts';
import { namedTables } from '../../base/ruleset.ts';
import { listed } from '../../base/text.ts';
import type { Change } from '../../readers/pack/apply.ts';
import { lineOf } from '../catalog.ts';
import type { Context } from '../question.ts';
import { unlessRefused } from '../reports/parts.ts';
import type { SpellRowFigures } from '../reports/spells.ts';
import { rulesetsAnswering } from '../resolve.ts';
import { namesIn } from './changes.ts';
import type { Side, Stock } from './stock.ts';

export interface SpellShift {
  readonly name: string;
  /** A role `gains` or `loses` a spell that it can use at more or at fewer of the levels. */
  readonly change: 'gains' | 'loses' | 'easier' | 'harder';
  /** The failure in percent, in the early, middle and late game. Null where there is no such spell or role. */
  readonly before: readonly number[] | null;
  readonly after: readonly number[] | null;
}

export interface RoleShift {
  readonly name: string;
  /** A new role gains every spell that it can use. */
  readonly isNew: boolean;
  readonly spells: readonly SpellShift[];
}

/** In percent: the most failure of a spell that can be used, and the least shift that is told. */
const FAILURE = { usable: 30, told: 5 };
/** Roles times spells. */
const MOST_CASTS = 6_000;
const ORDER = ['loses', 'gains', 'harder', 'easier'];

type Failures = Map<string, number[]>;

/** Each spell's failure in each phase. */
async function failuresOf(role: string, stock: Stock, side: Side, notes: Notes): Promise<Failures> {
  const newcomers = (await lineOf(side.ruleset.id).newcomers?.(side.ruleset)) as Newcomers;
  const failures: Failures = new Map();
  for (const phase of stock.phases) {
    const { hero: typical } = newcomers.typical({ role, level: phase.grown.level }, new Notes());
    const hero = stock.trained(typical, newcomers.optionsFor(typical).maxSkills, phase);
    type Rows = { spells: (SpellRowFigures & { castable?: boolean })[]; rollsFailure: boolean };
    const { spells, rollsFailure } = await side.parts.aside<Rows>({ ask: 'spells', hero });
    if (!rollsFailure) notes.assume('failure is compared, though here it only raises the cost of a spell');
    for (const { name, failPercent, castable = true } of spells)
      failures.set(name, [...(failures.get(name) ?? []), castable ? failPercent : 100]);
  }
  return failures;
}

function shiftOf(name: string, before: number[] | null, after: number[] | null): SpellShift[] {
  const usable = (failures: number[] | null): number =>
    failures?.filter((failure) => failure <= FAILURE.usable).length ?? 0;
  const gained = usable(after) - usable(before);
  if (gained !== 0) return [{ name, change: gained > 0 ? 'gains' : 'loses', before, after }];
  if (!before || !after) return [];
  const moves = after.map((failure, at) => failure - (before[at] as number));
  const [widest = 0] = moves.sort((a, b) => Math.abs(b) - Math.abs(a));
  if (Math.abs(widest) < FAILURE.told) return [];
  return [{ name, change: widest > 0 ? 'harder' : 'easier', before, after }];
}

/** The roles whose spells fail more or less often under the pack. */
export async function roleShifts(
  [base, packed]: readonly [Side, Side],
  changes: readonly Change[],
  stock: Stock,
  context: Context,
): Promise<RoleShift[]> {
  const { notes } = context;
  const { id } = base.ruleset;
  if (!rulesetsAnswering('spells').some((one) => one === id)) {
    notes.leaveOut(`the roles' spells, since ${id} does not model the hero's casting`);
    return [];
  }
  const namesOf = ({ ruleset }: Side, table: string): string[] =>
    (namedTables(ruleset).get(table) ?? []).map(({ name }) => name);
  const [old, changed] = [new Set(namesOf(base, stock.roles)), namesIn(changes, [stock.roles])];
  const roles = namesOf(packed, stock.roles).sort((a, b) => Number(changed.has(b)) - Number(changed.has(a)));
  const most = Math.ceil(MOST_CASTS / Math.max(1, namesOf(packed, 'spells').length));
  if (roles.length > most) notes.leaveOut(`${roles.length - most} roles, past the limit of ${most}`);
  const levels = listed(stock.phases.map(({ grown }) => String(grown.level)));
  notes.assume(
    `a role casts at levels ${levels} with a new hero's attributes and gear, and ${stock.training}`,
  );
  notes.assume(
    `a spell can be used if it fails at most ${FAILURE.usable}% of the time; other shifts count from ${FAILURE.told} points`,
  );

  const shifts: RoleShift[] = [];
  const unmade: string[] = [];
  for (const name of roles.slice(0, most)) {
    await context.pause({ done: 0, total: 1 });
    const before = old.has(name) ? await unlessRefused(failuresOf(name, stock, base, notes)) : new Map();
    const after = await unlessRefused(failuresOf(name, stock, packed, notes));
    if (!before || !after) {
      unmade.push(name);
      continue;
    }
    const spells = [...new Set<string>([...before.keys(), ...after.keys()])]
      .flatMap((spell) => shiftOf(spell, before.get(spell) ?? null, after.get(spell) ?? null))
      .sort((a, b) => ORDER.indexOf(a.change) - ORDER.indexOf(b.change));
    if (spells.length > 0 || !old.has(name)) shifts.push({ name, isNew: !old.has(name), spells });
  }
  if (unmade.length > 0) notes.leaveOut(`the spells of ${listed(unmade)}, for want of a typical hero`);
  return shifts;
}
