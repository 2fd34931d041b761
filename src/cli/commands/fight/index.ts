import type { Command } from 'commander';
import { Notes } from '../../../core/notes.ts';
import { ask, Refusal, rulesetNamed } from '../../../index.ts';
import { addExamples } from '../../command.ts';
import { inFlagTerms } from '../../flags/hero.ts';
import { isScenario, readFightScenario } from '../../input/scenario-file.ts';
import { withProgress } from '../../long-work.ts';
import { fightLines } from '../../print/danger.ts';
import { show } from '../../print/output.ts';
import { addFightFlags, type FightFlags } from './flags.ts';
import { type FightQuery, queryForMonsters, queryForScenario } from './query.ts';

const MOST_NOTES = 10;

export function define(command: Command): void {
  command
    .description(
      'Plays a fight many times over, and shows how often you die or win, of what, and which protection ' +
        'would help most.',
    )
    .argument('<monsters...>', "such as lich or '3 level 6 soldier ants'; or a scenario's file");
  addFightFlags(command);
  command.action(showFight);
  addExamples(command, [
    'fight arch-lich --hero examples/wizard.txt --trials 2000',
    'fight "3 soldier ants" --rules nethack-3.6 --attack --weapon 1d8+2',
    'fight "level 15 lich" --summons --turns 10 --no-protections',
  ]);
}

async function showFight(names: readonly string[], flags: FightFlags): Promise<void> {
  const notes = new Notes();
  const query = await queryFor(names, flags, notes).catch(inOurTerms);
  const answer = await withProgress('Fighting', flags, (options) => ask(query, options)).catch(inOurTerms);
  notes.adopt(answer);
  const isUnarmed = query.plan?.attack && !query.hero.weapon && rulesetNamed(answer.rules).game !== 'tome';
  const notModelled = flags.json ? notes.notModelled : abridged(notes.notModelled);
  show({ ...answer, assumed: notes.assumed, notModelled }, flags, (shown) => [
    ...fightLines(shown),
    ...(isUnarmed ? ['', "You strike bare-handed here. Give your weapon's dice, as in --weapon 1d8+2."] : []),
  ]);
}

/** Summons can bring any species, each with notes of its own. Those come last. */
function abridged(notes: readonly string[]): readonly string[] {
  if (notes.length <= MOST_NOTES + 1) return notes;
  return [...notes.slice(0, MOST_NOTES), `and ${notes.length - MOST_NOTES} more, which --json lists`];
}

async function queryFor(names: readonly string[], flags: FightFlags, notes: Notes): Promise<FightQuery> {
  const file = names.find(isScenario);
  if (file === undefined) return queryForMonsters(names, flags, notes);
  if (names.length > 1) throw new Refusal('impossible', 'give one scenario, or else monsters; not both');
  return queryForScenario(await readFightScenario(file, flags), flags, notes);
}

function inOurTerms(error: unknown): never {
  if (error instanceof Refusal && error.code === 'missing' && error.path === 'hero.level')
    throw new Refusal('missing', "give the hero's level with --xl", error.path);
  return inFlagTerms(error);
}
