import { Notes } from '../../src/base/notes.ts';
import { type Dice, type Rule, seededDice } from '../../src/chance/index.ts';
import { checkCommand, readCommand } from '../../src/engine/commands.ts';
import { readScenario } from '../../src/engine/setup/scenario.ts';
import { beginFight, newArena, setStage } from '../../src/engine/setup/stage.ts';
import { loadRuleset } from '../../src/index.ts';
import { gameOf } from '../../src/questions/rulesets.ts';

/**
 * Each roll that the game makes, in order, with its result: a list, or one text with `, ` between the entries.
 *
 *     2d6=7            dice               7..13=9           a range; 1..6 is 1d6
 *     1 in 3: yes      a chance           one of 5: newt    a pick, by name, square (4,1) or place (#1 is the first)
 *     3 of 10: newt    a weighted pick, with the weight of what is picked and the total
 *
 * `x3` after an entry repeats it, and a remark in brackets may end it. What is certain needs no entry. A rule's
 * `below(n)` takes any range of n results, counted from its lowest.
 */
export type Script = string | readonly string[];

const FORMS = {
  dice: /^(\d+)d(\d+)=(\d+)$/,
  range: /^(-?\d+)\.\.(-?\d+)=(-?\d+)$/,
  chance: /^([\d.]+) in ([\d.]+): (yes|no)$/,
  pick: /^(one) of (\d+): (.+)$/,
  weighted: /^([\d.]+) of ([\d.]+): (.+)$/,
};

function entriesOf(script: Script) {
  const texts = [script].flat().flatMap((part) => part.split(/, (?![^(]*\))/));
  return texts.filter(Boolean).flatMap((text) => {
    const [, roll, times = 1] = text.match(/^(.*?)(?: x(\d+))?(?: \(.*\))?$/);
    const kind = Object.keys(FORMS).find((form) => FORMS[form].test(roll));
    if (!kind) throw new Error(`"${text}" is not an entry of a script`);
    const [, a, b, result] = roll.match(FORMS[kind]);
    const oneDie = kind === 'dice' && a === '1';
    return Array(Number(times)).fill({ text, kind: oneDie ? 'range' : kind, a: +a, b: +b, result });
  });
}

const isSame = (a, b) => Math.abs(a - b) < 1e-12;
const labelOf = (choice) =>
  choice?.name ?? (choice?.x === undefined ? `${choice}` : `${choice.x},${choice.y}`);
const chosen = (choices, result) =>
  /^#\d+$/.test(result) ? result.slice(1) - 1 : choices.findIndex((choice) => labelOf(choice) === result);

/** Runs a rule on dice that follow the script. Throws on a roll that differs, is missing, or is left over. */
export function underScript<T>(script: Script, rule: Rule<T>): T {
  const entries = entriesOf(script);
  let used = 0;
  const take = (asked, kind, fits) => {
    const entry = entries[used++];
    if (entry?.kind === kind && fits(entry)) return entry;
    const stated = entry ? `has "${entry.text}"` : 'has ended';
    throw new Error(`roll ${used} of the rule is "${asked}", and the script ${stated}`);
  };
  const inRange = (low, high) => (entry) => entry.result >= low && entry.result <= high;
  const rolls = {
    below(n) {
      if (n === 1) return 0;
      const fits = (entry) => entry.b - entry.a + 1 === n && inRange(entry.a, entry.b)(entry);
      const { a, result } = take(`0..${n - 1}`, 'range', fits);
      return result - a;
    },
    between(low, high) {
      if (low === high) return low;
      const fits = (entry) => entry.a === low && entry.b === high && inRange(low, high)(entry);
      return Number(take(low === 1 ? `1d${high}` : `${low}..${high}`, 'range', fits).result);
    },
    roll(count, sides) {
      if (count === 0 || sides <= 1) return count * sides;
      if (count === 1) return rolls.between(1, sides);
      const fits = (entry) => entry.a === count && entry.b === sides && inRange(count, count * sides)(entry);
      return Number(take(`${count}d${sides}`, 'dice', fits).result);
    },
    chance(k, n) {
      if (k <= 0 || k >= n) return k > 0;
      return take(`${k} in ${n}`, 'chance', ({ a, b }) => isSame(a / b, k / n)).result === 'yes';
    },
    pick(choices) {
      if (choices.length === 1) return choices[0];
      const asked = `one of ${choices.length}: ${choices.slice(0, 9).map(labelOf).join('|')}`;
      const fits = ({ b, result }) => b === choices.length && chosen(choices, result) in choices;
      return choices[chosen(choices, take(asked, 'pick', fits).result)];
    },
    weighted(choices, weightOf) {
      const possible = choices.filter((choice) => weightOf(choice) > 0);
      if (possible.length === 1) return possible[0];
      const total = possible.reduce((sum, choice) => sum + weightOf(choice), 0);
      const weights = possible.slice(0, 9).map((choice) => `${weightOf(choice)} ${labelOf(choice)}`);
      const fits = ({ a, b, result }) => {
        const at = chosen(possible, result);
        return at in possible && isSame(a / b, weightOf(possible[at]) / total);
      };
      return possible[chosen(possible, take(`of ${total}: ${weights.join('|')}`, 'weighted', fits).result)];
    },
  };
  // Redraws, sums and the like are the real ones, made of the rolls above.
  const result = rule(Object.assign(Object.create(seededDice(0)), rolls) as Dice);
  if (used < entries.length) throw new Error(`the rule never made roll ${used + 1}, "${entries[used].text}"`);
  return result;
}

/** An event in a few words, who first: `hero hurt 7 fire breath`, `newt attacked hero bite hit`. */
function lineOf({ type, actor, target, hit, squares, ...rest }) {
  const words = [
    actor?.name,
    type,
    target?.name,
    ...Object.values(rest).filter((value) => value !== undefined),
  ];
  if (hit !== undefined) words.push(hit ? 'hit' : 'miss');
  return words
    .filter((word) => word !== undefined)
    .map(labelOf)
    .join(' ');
}

/**
 * A fight before its first turn, from a scenario and any departures from the full `setting` or the `ruleset`. Each method
 * runs one rule under a script, lets nobody else act, and returns the events as lines; `events` has them whole, and `result` has what
 * the rule returned. Notes of what is not modelled are in `fight.leftOut`.
 *
 *     const { hero, act } = await setUp({ rules: 'nethack-3.6', hero: { level: 1, hp: 50 }, monsters: [{ name: 'newt' }] });
 *     act('19 in 20: yes, 1d2=2');
 *     expect(hero.hp).toBe(48);
 */
export async function setUp({ setting = {}, ruleset = {}, ...given }) {
  const scenario = { distance: 1, ...given };
  const game = await gameOf({ ...(await loadRuleset(scenario.rules)), ...ruleset }, scenario);
  const { lineup, seed } = readScenario(game, scenario);
  const stage = setStage(game, { ...lineup, setting: { ...lineup.setting, ...setting } }, new Notes());
  const fight = newArena(stage);
  fight.dice = seededDice(seed);
  beginFight(fight, stage);
  const [monster] = fight.monsters();
  fight.turn = 1;

  const run = (script: Script, rule) => {
    const lines = [];
    scene.events = [];
    fight.emit = (event) => {
      if (event.type === 'notModelled') return;
      scene.events.push(event);
      lines.push(lineOf(event));
    };
    scene.result = underScript(script, (dice) => {
      fight.dice = dice;
      return rule(fight, dice);
    });
    return lines;
  };
  const scene = {
    fight,
    game,
    hero: fight.hero,
    /** The first of `monsters`. */
    monster,
    monsters: fight.monsters(),
    events: [],
    result: undefined,
    /** Any rule, as `(fight, dice) => ...`. */
    run,
    /** One action of a monster's. */
    act: (script: Script, actor = monster) => run(script, () => game.act(fight, actor)),
    /** One command of the hero's. */
    command: (command, script: Script = []) => run(script, () => checkCommand(fight, readCommand(command))()),
    /** The start of one creature's turn. */
    upkeep: (script: Script = [], actor = fight.hero) => run(script, () => game.upkeep(fight, actor)),
  };
  return scene;
}

/** A creature's timed conditions, with the turns left of each. */
export const timersOf = ({ timers }) => Object.fromEntries(timers.map(({ name, turns }) => [name, turns]));
