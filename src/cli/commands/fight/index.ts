import type { Command } from 'commander';
import { Notes } from '../../../base/notes.ts';
import { ask, Refusal } from '../../../index.ts';
import { familyOf } from '../../../present/games.ts';
import { addExamples } from '../../command.ts';
import { isScenario, readFightScenario } from '../../input/scenario-file.ts';
import { show } from '../../print/output.ts';
import { withProgress } from '../../progress.ts';
import { addFightFlags, type FightFlags } from './flags.ts';
import { fightLines } from './lines.ts';
import { type Planned, queryForMonsters, queryForScenario } from './query.ts';

const MOST_NOTES = 10;
const BARE_HANDED = "You strike bare-handed. Name your weapon, as in --wield '+2 long sword'.";

export function define(command: Command): void {
  command
    .description(
      'Plays a fight many times over, and shows how often you die or win, of what, and which protection ' +
        'would help most.',
    )
    .argument('<monsters...>', "such as '3 level 6 soldier ants'; or a scenario");
  addFightFlags(command);
  command.action(showFight);
  addExamples(command, [
    'fight arch-lich --hero examples/wizard.txt',
    'fight "3 soldier ants" --rules nethack-3.6 --attack --weapon 1d8+2',
    'fight "level 15 lich" --summons --turns 10 --no-protections',
  ]);
}

async function showFight(names: readonly string[], flags: FightFlags): Promise<void> {
  const notes = new Notes();
  const { query, reading } = await queryFor(names, flags, notes);
  const answer = await withProgress('Fighting', flags, (options) => ask(query, options));
  notes.adopt(answer);
  const isUnarmed =
    query.plan?.attack && !query.hero.weapon && !query.hero.wielding && familyOf(answer.rules) === 'hack';
  const notModelled = flags.json ? notes.notModelled : abridged(notes.notModelled);
  show({ ...answer, ...reading, assumed: notes.assumed, notModelled }, flags, (shown) =>
    fightLines(shown, isUnarmed ? BARE_HANDED : undefined),
  );
}

/** Summons can bring any species, each with notes of its own. Those come last. */
function abridged(notes: readonly string[]): readonly string[] {
  if (notes.length <= MOST_NOTES + 1) return notes;
  return [...notes.slice(0, MOST_NOTES), `and ${notes.length - MOST_NOTES} more, which --json lists`];
}

async function queryFor(names: readonly string[], flags: FightFlags, notes: Notes): Promise<Planned> {
  const file = names.find(isScenario);
  if (file === undefined) return queryForMonsters(names, flags, notes);
  if (names.length > 1) throw new Refusal('impossible', 'give one scenario, or else monsters; not both');
  return queryForScenario(await readFightScenario(file, flags), flags, notes);
}
