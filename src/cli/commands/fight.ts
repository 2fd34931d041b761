import type { Command } from 'commander';
import { Notes } from '../../core/notes.ts';
import { ask, Refusal } from '../../index.ts';
import type { Fought } from '../../present/fight.ts';
import { addExamples } from '../command.ts';
import { addFightFlags, type FightFlags } from '../fight/flags.ts';
import { fightLines } from '../fight/lines.ts';
import { type FightQuery, queryForMonsters, queryForScenario } from '../fight/query.ts';
import { isScenario, readFightScenario } from '../fight/scenario.ts';
import { inFlagTerms } from '../hero-flags.ts';
import { withProgress } from '../long-work.ts';
import { show } from '../output.ts';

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
  const answer = await answerFor(names, flags, notes).catch(inOurTerms);
  notes.adopt(answer);
  show({ ...answer, assumed: notes.assumed, notModelled: notes.notModelled }, flags, fightLines);
}

async function answerFor(names: readonly string[], flags: FightFlags, notes: Notes): Promise<Fought> {
  const sample = (query: FightQuery): Promise<Fought> =>
    withProgress('Fighting', flags, (options) => ask(query, options));
  const file = names.find(isScenario);
  if (file === undefined) return sample(await queryForMonsters(names, flags, notes));
  if (names.length > 1) throw new Refusal('impossible', 'give one scenario, or else monsters; not both');
  return sample(await queryForScenario(await readFightScenario(file, flags), flags, notes));
}

function inOurTerms(error: unknown): never {
  if (error instanceof Refusal && error.code === 'missing' && error.path === 'hero.level')
    throw new Refusal('missing', "give the hero's level with --xl", error.path);
  return inFlagTerms(error);
}
