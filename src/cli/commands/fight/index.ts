import type { Command } from 'commander';
import { Notes } from '../../../base/notes.ts';
import { ask, questionsAnswered, Refusal } from '../../../index.ts';
import { familyOf } from '../../../present/games.ts';
import { addExamples } from '../../command.ts';
import { isScenario, readFightScenario } from '../../input/scenario-file.ts';
import { abridged, harmless, show } from '../../print/output.ts';
import { withProgress } from '../../progress.ts';
import { addFightFlags, type FightFlags } from './flags.ts';
import { fightLines } from './lines.ts';
import { type Planned, queryForMonsters, queryForScenario } from './query.ts';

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
    'fight soldier --setting natural --distance 5 --attack --approach',
    'fight ape --setting natural --step "engrave below 9" --step attack',
    'fight "level 15 lich" --summons --turns 10 --no-protections',
  ]);
}

async function showFight(names: readonly string[], flags: FightFlags): Promise<void> {
  const notes = new Notes();
  const { query, reading } = await queryFor(names, flags, notes);
  const asked = { ...query, naturalToo: !flags.json };
  const answer = await withProgress('Fighting', flags, (options) => ask(asked, options));
  const isDuel = query.setting !== 'natural' && questionsAnswered(answer.rules).includes('danger');
  const duel = isDuel ? { summons: query.summons, gear: query.gear, natural: answer.natural } : undefined;
  notes.adopt(answer);
  const strikes = query.plan?.attack || query.plan?.steps?.some(({ type }) => type === 'attack');
  const isUnarmed =
    strikes && !query.hero.weapon && !query.hero.wielding && familyOf(answer.rules) === 'hack';
  const { notModelled } = flags.json ? notes : abridged(notes);
  show({ ...answer, ...reading, assumed: notes.assumed, notModelled }, flags, (shown) =>
    fightLines(shown, duel, harmless(query.plan), isUnarmed ? BARE_HANDED : undefined),
  );
}

async function queryFor(names: readonly string[], flags: FightFlags, notes: Notes): Promise<Planned> {
  const file = names.find(isScenario);
  if (file === undefined) return queryForMonsters(names, flags, notes);
  if (names.length > 1) throw new Refusal('impossible', 'give one scenario, or else monsters; not both');
  return queryForScenario(await readFightScenario(file, flags), flags, notes);
}
