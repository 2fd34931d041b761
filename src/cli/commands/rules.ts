import type { Command } from 'commander';
import colors from 'picocolors';
import { questionsAnswered, RULESETS, type RulesetInfo, rulesetNamed } from '../../index.ts';
import { addExamples, type CommonFlags } from '../command.ts';
import { settledRules } from '../flags/rules.ts';
import { wrap } from '../print/layout.ts';
import { print, toJson } from '../print/output.ts';

const ID_WIDTH = 18;

export function define(command: Command): void {
  command
    .description('Lists the rulesets, and the questions that each answers.')
    .argument('[name]', 'the same as --rules: show only this one')
    .action(listRules);
  addExamples(command, ['rules', 'rules fiqhack --json']);
}

async function listRules(name: string | undefined, flags: CommonFlags): Promise<void> {
  const { rules = name, pack } = flags;
  const chosen: readonly RulesetInfo[] =
    (rules ?? pack) === undefined ? RULESETS : [rulesetNamed((await settledRules({ rules, pack })).rules)];
  const rulesets = chosen.map(({ id, game, title }) => ({
    id,
    game,
    title,
    questions: questionsAnswered(id),
  }));
  if (flags.json) {
    print([toJson({ rulesets }, 2)]);
    return;
  }
  print(
    rulesets.flatMap(({ id, game, title, questions }) => [
      colors.bold(id.padEnd(ID_WIDTH)) + title + (rulesetNamed(game).id === id ? `, or just '${game}'` : ''),
      ...wrap(questions.join(', '), ' '.repeat(ID_WIDTH)).map((line) => colors.dim(line)),
    ]),
  );
}
