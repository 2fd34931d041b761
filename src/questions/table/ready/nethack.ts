import type { Notes } from '../../../base/notes.ts';
import type { NetHackRuleset } from '../../../games/nethack/internal.ts';
import type { AskHere, Body } from '../ready.ts';

export function monsterSpells({ tables }: NetHackRuleset, _ask: AskHere, notes: Notes): Body {
  notes.assume('a caster draws evenly among as many slots as it has levels, while those are on the list');
  return {
    columns: [{ heading: 'spell', names: ['monsterSpells'] }, 'list', 'from level', 'slots', 'aimed'],
    rows: tables.monsterSpells
      .flatMap(({ list, ...spell }) => (list && spell.slots.length > 0 ? { ...spell, list } : []))
      .sort((a, b) => b.list.localeCompare(a.list) || Math.min(...a.slots) - Math.min(...b.slots))
      .map(({ name, list, slots, directed }) => [name, list, Math.min(...slots) + 1, slots.length, directed]),
  };
}
