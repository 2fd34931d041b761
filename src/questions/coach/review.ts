import { Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { anObject } from '../../base/schema.ts';
import type { Command } from '../../engine/commands.ts';
import type { Encounter } from '../../engine/encounter.ts';
import { directionOf, distance, HEADINGS, headingTo, stepFrom } from '../../engine/geometry.ts';
import { Playthrough } from '../../engine/playthrough.ts';
import { readSnapshot, type Snapshot } from '../../engine/saves/snapshot.ts';
import type { View } from '../../engine/view.ts';
import { open, rulesetOf } from '../encounters/open.ts';
import { type CommonAnswer, type Question, queryOf, SAMPLING_FIELDS } from '../question.ts';
import { gameOf } from '../rulesets.ts';
import type { HintFigures } from './hint.ts';
import { moveInWords, sentence } from './words.ts';

const schema = queryOf({
  /** The save of a fight that was lost. It settles the rules and the pack. */
  from: anObject<Snapshot>(),
  ...SAMPLING_FIELDS,
});

/** One choice of the hero's, beside the coach's. */
export interface Reviewed {
  /** Its place among the save's commands. */
  readonly index: number;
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
  readonly choicesMade: number;
  /** In order. Of more than 10, those found by halving the stretches in which death rose most. */
  readonly choices: readonly Reviewed[];
  /** The place in `choices` of the one after which death rose most. Absent if it was higher at the first than any rise. */
  readonly turningPoint?: number;
}

/** Each costs a search, so a longer fight has more only while the steepest rise spans several. */
const USUAL_CHOICES = 10;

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

/** What brings the encounter to just before each of the save's commands. */
function momentsOf(encounter: Encounter, save: Snapshot): (() => void)[] {
  const fight = new Playthrough(encounter);
  const moments = save.commands.map((command) => {
    const moment = encounter.checkpoint();
    fight.replay([command]);
    return moment;
  });
  if (encounter.snapshot().checksum === save.checksum) return moments;
  throw new Refusal('impossible', "the save's commands now lead elsewhere", 'from');
}

/** How much likelier death grew between two commands. */
interface Rise {
  readonly from: number;
  readonly to: number;
  readonly by: number;
}

/** From each choice to the next, and from the last to the death itself; the steepest first. */
function risesOf(choices: readonly Reviewed[], end: number): Rise[] {
  return choices
    .map(({ index, death }, at) => ({
      from: index,
      to: choices[at + 1]?.index ?? end,
      by: (choices[at + 1]?.death ?? 1) - death,
    }))
    .sort((a, b) => b.by - a.by);
}

/** At which choice was this fight lost? */
export const question: Question<typeof schema, Ruleset, ReviewFigures> = {
  schema,
  figures: { chance: 'choices.*.death', count: 'choices choicesMade turningPoint' },
  chooseRules: async ({ from }) => (await rulesetOf(readSnapshot(from).scenario)).id,
  async answer({ from, trials, seed = 1 }, { id: rules }, context) {
    const save = readSnapshot(from);
    if (save.state.outcome !== 'lost') throw new Refusal('impossible', 'the fight has not been lost', 'from');
    if (save.commands.length === 0)
      throw new Refusal('impossible', 'the hero died before making any choice', 'from');
    const encounter = await open(save.scenario, save.state.setting);
    const moments = momentsOf(encounter, save);
    const { commands } = await gameOf(await rulesetOf(save.scenario), save.scenario);
    const choices: Reviewed[] = [];
    const review = async (index: number): Promise<void> => {
      moments[index]?.();
      const query = { ask: 'hint', rules, from: encounter.snapshot(), quick: true, trials, seed };
      const part = {
        done: choices.length,
        total: Math.max(choices.length + 1, Math.min(moments.length, USUAL_CHOICES)),
      };
      const hint = (await context.ask(query, part)) as CommonAnswer & HintFigures;
      context.notes.adopt(hint);
      const view = encounter.view();
      const [best = hint.plain] = hint.plans;
      const own = plainly(save.commands[index] as Command, view);
      choices.push({
        index,
        turn: view.turn,
        hp: view.hero.hp,
        death: best.death,
        trials: best.trials,
        standardErrors: { death: best.standardErrors.death },
        played: commandInWords(own, own.name === commands[own.type]?.usualName),
        advised: hint.words,
        isAsAdvised: JSON.stringify(own) === JSON.stringify(plainly(hint.command, view)),
      });
      choices.sort((a, b) => a.index - b.index);
    };

    await review(0);
    for (;;) {
      const rises = risesOf(choices, moments.length);
      const steepest = rises[0] as Rise;
      const next = rises.find((rise) => rise.to > rise.from + 1);
      if (!next || (next !== steepest && choices.length >= USUAL_CHOICES)) {
        const isLostAlready = (choices[0] as Reviewed).death >= steepest.by;
        return {
          method: 'sampled',
          seed,
          trials: Math.min(...choices.map((choice) => choice.trials)),
          choicesMade: moments.length,
          choices,
          ...(!isLostAlready && { turningPoint: choices.findIndex(({ index }) => index === steepest.from) }),
        };
      }
      await review((next.from + next.to) >> 1);
    }
  },
};
