import { Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { anObject } from '../../base/schema.ts';
import type { Command } from '../../engine/commands.ts';
import { distance, HEADINGS, headingTo, stepFrom } from '../../engine/geometry.ts';
import { Playthrough } from '../../engine/playthrough.ts';
import { readSnapshot, type Snapshot } from '../../engine/saves/snapshot.ts';
import type { View } from '../../engine/view.ts';
import { open, rulesetOf } from '../encounters/open.ts';
import { type CommonAnswer, type Question, queryOf, SAMPLING_FIELDS } from '../question.ts';
import { gameOf } from '../rulesets.ts';
import { directionOf, type HintFigures } from './hint.ts';
import { moveInWords, sentence } from './words.ts';

const schema = queryOf({
  /** The save of a fight that was lost. It settles the rules and the pack. */
  from: anObject<Snapshot>(),
  ...SAMPLING_FIELDS,
});

/** One choice of the hero's, beside the coach's. */
export interface Reviewed {
  readonly turn: number;
  readonly hp: number;
  /** The chance of death just before it, with the best plan that a quick search found. */
  readonly death: number;
  readonly trials: number;
  readonly standardErrors: { readonly death: number };
  /** What the hero did, in words. */
  readonly played: string;
  /** What that plan would have done. */
  readonly advised: string;
  readonly isAsAdvised: boolean;
}

export interface ReviewFigures {
  readonly method: 'sampled';
  readonly seed: number;
  /** The fewest behind any of its figures. */
  readonly trials: number;
  /** The last 30 at most, in order. */
  readonly choices: readonly Reviewed[];
  /** The index of the choice after which death rose most. Absent if it was higher at the first than any rise. */
  readonly turningPoint?: number;
}

const MOST_CHOICES = 30;

/** One form for commands that do the same: aimed by direction, and a move into a foe as an attack. */
function plainly({ type, name, at, direction: given }: Command, { hero, monsters, menus }: View): Command {
  const direction = at ? directionOf(headingTo(hero, at)) : given;
  const ahead = direction && stepFrom(hero, HEADINGS[direction]);
  const isBlow =
    type === 'move' && monsters.some((one) => one.side === 'hostile' && ahead && distance(one, ahead) === 0);
  const choices = menus.find((menu) => menu.type === type)?.choices ?? [];
  const choice = name === undefined ? choices[0] : choices.find((one) => one.name === name);
  return {
    type: isBlow ? 'attack' : type,
    name: choice?.name ?? name,
    direction: choice?.aim === 'none' ? undefined : direction,
  };
}

function commandInWords({ type, name, direction }: Command, isUsual: boolean): string {
  if (type === 'move') return sentence(`step ${direction}`);
  const move = moveInWords({ type, name: isUsual ? undefined : name, atSelf: direction === 'self' });
  return sentence(direction && direction !== 'self' ? `${move} to the ${direction}` : move);
}

/** At which choice was this fight lost? */
export const question: Question<typeof schema, Ruleset, ReviewFigures> = {
  schema,
  figures: { chance: 'choices.*.death', count: 'choices turningPoint' },
  chooseRules: async ({ from }) => (await rulesetOf(readSnapshot(from).scenario)).id,
  async answer({ from, trials, seed = 1 }, { id: rules }, context) {
    const save = readSnapshot(from);
    if (save.state.outcome !== 'lost') throw new Refusal('impossible', 'the fight has not been lost', 'from');
    if (save.commands.length === 0)
      throw new Refusal('impossible', 'the hero died before making any choice', 'from');
    const fight = new Playthrough(await open(save.scenario, save.state.setting), save);
    if (!fight.replayed) throw new Refusal('impossible', "the save's commands now lead elsewhere", 'from');
    const { commands } = await gameOf(await rulesetOf(save.scenario), save.scenario);
    const played = save.commands.slice(-MOST_CHOICES).reverse();
    const choices: Reviewed[] = [];
    for (const [done, command] of played.entries()) {
      fight.undo();
      const query = { ask: 'hint', rules, from: fight.encounter.snapshot(), quick: true, trials, seed };
      const hint = (await context.ask(query, { done, total: played.length })) as CommonAnswer & HintFigures;
      context.notes.adopt(hint);
      const view = fight.encounter.view();
      const [best = hint.plain] = hint.plans;
      const own = plainly(command, view);
      choices.unshift({
        turn: view.turn,
        hp: view.hero.hp,
        death: best.death,
        trials: best.trials,
        standardErrors: { death: best.standardErrors.death },
        played: commandInWords(own, own.name === commands[own.type]?.usualName),
        advised: hint.words,
        isAsAdvised: JSON.stringify(own) === JSON.stringify(plainly(hint.command, view)),
      });
    }
    const rises = choices.map(({ death }, at) => (choices[at + 1]?.death ?? 1) - death);
    const steepest = Math.max(...rises);
    return {
      method: 'sampled',
      seed,
      trials: Math.min(...choices.map((choice) => choice.trials)),
      choices,
      ...(steepest > (choices[0]?.death ?? 0) && { turningPoint: rises.indexOf(steepest) }),
    };
  },
};
