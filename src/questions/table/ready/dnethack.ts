import type { Notes } from '../../../base/notes.ts';
import type {
  BlockEntry,
  DNetHackRuleset,
  MageList,
  OwnTable,
  PsionicEntry,
} from '../../../games/dnethack/internal.ts';
import { entriesByList } from '../../../games/dnethack/internal.ts';
import { loadRuleset } from '../../rulesets.ts';
import type { AskHere, Body, Column } from '../ready.ts';

// A caster of level L draws among its list's first L slots, so a slot's number from 1 is the level that it needs.

const ofSpells = (heading: string): Column => ({ heading, lists: ['monsterSpells'] });

const span = (first: number, last: number): string => (first === last ? `${first}` : `${first} to ${last}`);

/** One row for each run of slots in which no list changes. */
export function mageLists({ tables }: DNetHackRuleset, _ask: AskHere, notes: Notes): Body {
  const lists = tables.mageLists;
  const length = Math.max(...lists.map(({ slots }) => slots.length));
  const spellsAt = (slot: number): string[] => lists.map(({ slots }) => slots[slot % slots.length] as string);
  const firsts = Array.from({ length }, (_, slot) => slot).filter(
    (slot) => slot === 0 || spellsAt(slot).join() !== spellsAt(slot - 1).join(),
  );
  const heading = ({ name, lastDigits }: MageList): string => `${name} (${10 * lastDigits.length}%)`;
  notes.assume('a caster draws evenly among as many slots as it has levels, going round again past the last');
  return {
    columns: ['slots', ...lists.map(heading).map(ofSpells)],
    rows: firsts.map((slot, at) => [span(slot + 1, firsts[at + 1] ?? length), ...spellsAt(slot)]),
  };
}

function entryText(entry: BlockEntry | PsionicEntry): string {
  if (typeof entry === 'string') return entry;
  return 'even' in entry ? `${entry.even} or ${entry.odd}` : `${entry.other} or ${entry.multiple}`;
}

export function clericBlocks({ tables }: DNetHackRuleset, _ask: AskHere, notes: Notes): Body {
  notes.assume('of two spells, each cleric has one for life; a block that rotates keeps its order');
  return {
    columns: ['block', 'slots', 'rotates', ofSpells('spells in order')],
    rows: tables.clericBlocks.map(({ firstSlot, rotationDivisor, entries }, at) => [
      at + 1,
      span(firstSlot + 1, firstSlot + entries.length),
      rotationDivisor !== null,
      entries.map(entryText).join('; '),
    ]),
  };
}

export function otherLists({ tables }: DNetHackRuleset): Body {
  const lists = tables.otherLists.flatMap((list) => [
    list,
    ...('peacefulSlots' in list ? [{ name: `peaceful ${list.name}`, slots: list.peacefulSlots }] : []),
  ]);
  const length = Math.max(0, ...lists.map(({ slots }) => slots.length));
  return {
    columns: ['slot', ...lists.map(({ name }) => ofSpells(name))],
    rows: Array.from({ length }, (_, slot) => [
      slot + 1,
      ...lists.map(({ slots }) => (slots[slot] ? entryText(slots[slot]) : null)),
    ]),
  };
}

function drawsText({ spells, general }: OwnTable): string {
  const lists = Object.entries(general).map(([kind, weight]) => [`the ${kind} list`, weight] as const);
  const entries = [...Object.entries(spells), ...lists];
  const total = entries.reduce((sum, [, weight]) => sum + weight, 0);
  return entries.map(([name, weight]) => (weight === total ? name : `${name} ${weight}/${total}`)).join(', ');
}

export function ownLists({ tables }: DNetHackRuleset, _ask: AskHere, notes: Notes): Body {
  const rows = tables.ownLists.map((list) => {
    if (!('rungs' in list)) return [list.name, list.kind, drawsText(list)];
    notes.assume("a list with steps is drawn by the caster's level: ask pick for the chances");
    return [list.name, list.kind, `in steps: ${list.rungs.map(drawsText).join('; ')}`];
  });
  return { columns: [{ heading: 'monster', names: ['monsters'] }, 'attack', ofSpells('draws')], rows };
}

/** Against its game's usual ruleset. */
export async function listChanges(ruleset: DNetHackRuleset, _ask: AskHere, notes: Notes): Promise<Body> {
  const old = await loadRuleset(ruleset.game);
  const [before, after] = [entriesByList(old), entriesByList(ruleset)];
  const only = (these: readonly string[] = [], those: readonly string[] = []): string | null =>
    these.filter((entry) => !those.includes(entry)).join(', ') || null;
  const general = [...new Set([...before.general.keys(), ...after.general.keys()])].map(
    (name) => [name, before.general.get(name), after.general.get(name)] as const,
  );
  const own = [...after.bySpecies].flatMap(([name, now]) => {
    const then = before.bySpecies.get(name);
    return then ? [[name, then, now] as const] : [];
  });
  if (old.monsterMagic.keyedBy !== ruleset.monsterMagic.keyedBy)
    notes.assume(`a general list goes by the monster's id, where in ${old.id} it went by the species`);
  notes.leaveOut(
    "species that only one of the two has, and changes in the odds alone: compare their 'own-lists'",
  );
  return {
    columns: [{ heading: 'list', names: ['monsters'] }, ofSpells('gains'), ofSpells('loses')],
    rows: [...general, ...own]
      .map(([name, then, now]) => [name, only(now, then), only(then, now)])
      .filter(([, gains, loses]) => gains ?? loses),
  };
}
