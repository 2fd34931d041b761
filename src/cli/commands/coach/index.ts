import { type Command, InvalidArgumentError } from 'commander';
import { ask, Refusal } from '../../../index.ts';
import { capitalized } from '../../../present/figures.ts';
import { kindOf } from '../../../present/games.ts';
import { addExamples } from '../../command.ts';
import { addHeroFlags, type HeroFlags } from '../../flags/hero.ts';
import { addTomeFlags, askerOf, FIGHTER_FLAGS, foeNamed } from '../../flags/meeting.ts';
import {
  addMonsterLevelFlag,
  addSeenFlag,
  companyIn,
  fightKeysOf,
  type MonsterFlags,
  raceNamed,
  racesIn,
} from '../../flags/monster.ts';
import { addSamplingFlags, type SamplingFlags } from '../../flags/sampling.ts';
import { given, wholeNumber } from '../../flags/values.ts';
import { wrap } from '../../print/layout.ts';
import { abridged, harmless, noteLines, print, toJson } from '../../print/output.ts';
import { whileShowing, withProgress } from '../../progress.ts';
import { coachLines, firstLines } from './lines.ts';
import { replayLines } from './replay.ts';
import { showWishes } from './wish.ts';

export interface CoachFlags extends HeroFlags, MonsterFlags, SamplingFlags {
  readonly goal?: 'live' | 'win';
  readonly distance?: number;
  readonly turns?: number;
  readonly wish?: boolean;
  readonly why?: boolean;
}

function goalNamed(text: string): CoachFlags['goal'] {
  if (text === 'live' || text === 'win') return text;
  throw new InvalidArgumentError('must be live or win');
}

export function define(command: Command): void {
  command
    .description(
      'Searches what your pack and spells allow for the plan that keeps you alive against a monster, and ' +
        'shows its odds beside those of just fighting.',
    )
    .argument('[monster...]', "such as '3 soldier ants'")
    .option('--goal <goal>', "'live', the default, or 'win'", goalNamed)
    .option('--wish', 'with no monster: rank what to wish for')
    .option('--why', 'show the other plans, and every note')
    .option('--distance <n>', 'steps to the monster (default: the worse of 1 and 5)', wholeNumber)
    .option('--turns <n>', 'how long the fight may last (default: 100)', wholeNumber);
  addSeenFlag(addMonsterLevelFlag(command, 'by depth'));
  addHeroFlags(command, [...FIGHTER_FLAGS, 'canPray', 'gehennom']);
  addTomeFlags(command);
  addSamplingFlags(command).action(showCoaching);
  addExamples(command, [
    'coach minotaur --hero examples/wizard.txt',
    'coach --wish --hero examples/wizard.txt',
    'coach troll --hp 40 --carry "wand of sleep (0:4)" --goal win',
    'coach snaga --rules tome --hp 60 --carry "scroll of teleportation"',
  ]);
}

async function showCoaching(words: readonly string[], flags: CoachFlags, command: Command): Promise<void> {
  if (flags.wish) return showWishes(words, flags);
  if (words.length === 0) throw new Refusal('missing', 'name a monster, or give --wish');
  const { rules, hero, notes, reading, about } = await askerOf(flags, 'coach');
  const { name, level, count = 1 } = companyIn(words.join(' '), flags.monsterLevel);
  const { remark, ...named } = kindOf(rules.rules, 'races')
    ? { ...raceNamed(name), remark: undefined }
    : foeNamed(name);
  if ('kind' in named) throw new Refusal('unsupported', `name a species, not a kind of caster`, 'monster');
  if (remark) notes.assume(remark);
  const { goal, distance, turns, trials, seed, why = false } = flags;
  const monster = { ...named, count, ...given({ level }), ...fightKeysOf(flags) };
  const query = {
    ask: 'coach',
    ...rules,
    ...racesIn(flags),
    hero,
    monster,
    goal,
    distance,
    turns,
    trials,
    seed,
  } as const;
  const answer = await withProgress('Searching', flags, async (options) => {
    // Only someone who is watching gains by an answer that the next may overrule.
    if (!process.stderr.isTTY || flags.json) return ask(query, options);
    const first = firstLines(harmless(await ask({ ...query, quick: true }, options)));
    return whileShowing(first, () => ask(query, options));
  });
  notes.adopt(answer);
  // The reading has `warnings` of its own, so it stands apart from the coach's.
  if (flags.json) return print([toJson({ ...answer, reading, ...notes }, 2)]);
  const told = [...about, ...(remark ? wrap(`${capitalized(remark)}.`) : [])];
  const replay = replayLines(answer, command);
  print([
    ...coachLines(harmless(answer), told, harmless(replay), flags),
    ...(why ? noteLines(abridged(notes)) : []),
  ]);
}
