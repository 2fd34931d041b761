import type { Command } from 'commander';
import { Notes } from '../../../base/notes.ts';
import {
  type AskOptions,
  askUnchecked,
  type Hero,
  Refusal,
  rulesetNamed,
  rulesetsAnswering,
} from '../../../index.ts';
import { type Danger, isSolved } from '../../../present/danger.ts';
import type { Fought } from '../../../present/fight.ts';
import { counterpartOf, threatDifference } from '../../../present/wiki.ts';
import { addExamples } from '../../command.ts';
import { addHeroFlags, type HeroFlags, VICTIM_FLAGS } from '../../flags/hero.ts';
import { heroFrom, readingOf } from '../../flags/hero-choice.ts';
import {
  addIdFlag,
  addMonsterLevelFlag,
  casterNamed,
  companyIn,
  type MonsterFlags,
} from '../../flags/monster.ts';
import type { Rules } from '../../flags/rules.ts';
import { addSamplingFlags, type SamplingFlags } from '../../flags/sampling.ts';
import { rulesAnswering, withStandIn } from '../../flags/stand-in.ts';
import { given, wholeNumber } from '../../flags/values.ts';
import { show } from '../../print/output.ts';
import { withProgress } from '../../progress.ts';
import { castsNothing, type Dangers, type ThreatReport, threatLines } from './lines.ts';

interface ThreatFlags extends HeroFlags, MonsterFlags, SamplingFlags {
  readonly turns?: number;
  readonly id?: number;
  readonly spellsOnly?: boolean;
}

const USUAL_ROUNDS = 10;
/** Each protection is sampled too, so fewer trials than `fight` takes keep the answer quick. */
const USUAL_TRIALS = 1_000;

export function define(command: Command): void {
  command
    .description(
      'Shows how likely a monster is to kill you if you stand next to it and do nothing, and what would ' +
        'help most: the whole fight where the ruleset has one, then its spells alone.',
    )
    .argument('<monster...>', "a species; or 'mage' or 'cleric', with --level")
    .option('--rounds, --turns <n>', `how long you stand there (default: ${USUAL_ROUNDS})`, wholeNumber)
    .option('--spells-only', 'leave out the whole fight');
  addIdFlag(addMonsterLevelFlag(command, 'by depth'));
  addHeroFlags(command, VICTIM_FLAGS);
  addSamplingFlags(command).action(showThreat);
  addExamples(command, [
    'threat arch-lich --hero examples/wizard.txt',
    'threat "master lich" --rules 3.6 --depth 45 --has "free action"',
    'threat "Dark One" --rules dnethack --hp 54 --xl 10 --spells-only',
  ]);
}

async function showThreat(words: readonly string[], flags: ThreatFlags): Promise<void> {
  const choice = await heroFrom(flags, 'threat');
  const { name, level, count } = companyIn(words.join(' '), flags.monsterLevel);
  if (rulesetNamed(choice.rules.rules).game === 'tome')
    throw new Refusal(
      'unsupported',
      "the spells of ToME's monsters are not modelled; try 'spellwright melee' or 'spellwright fight'",
      'rules',
    );
  if (count !== undefined)
    throw new Refusal('unsupported', "threat is for one monster; 'spellwright fight' takes several");
  const notes = new Notes();
  const rules = rulesAnswering('threat', choice, flags, notes);
  const hero = choice.sheet && !choice.isKept ? choice.hero : withStandIn(choice.hero, notes, choice);
  notes.adopt(choice);
  const about = { ...rules, hero, monster: { ...casterNamed(name), ...given({ level, id: flags.id }) } };
  const report = await withProgress('Working', flags, (options) => reportOn(about, flags, options));
  if (report.fight) notes.adopt(report.fight);
  // What the spells alone leave out is no news beside the whole fight.
  if (!report.fight) notes.adopt(report);
  else if (!castsNothing(report)) notes.adopt({ ...report, notModelled: [] });
  show({ ...report, ...readingOf(choice), ...notes }, flags, threatLines);
}

interface About extends Rules {
  readonly hero: Hero;
  readonly monster: { readonly name?: string; readonly level?: number };
}

async function reportOn(about: About, flags: ThreatFlags, options: AskOptions): Promise<ThreatReport> {
  const { turns: rounds = USUAL_ROUNDS, trials = USUAL_TRIALS, seed } = flags;
  const { id, game } = rulesetNamed(about.rules);
  const fights = !flags.spellsOnly && 'name' in about.monster && rulesetsAnswering('fight').includes(id);
  const sampled = game === 'fiqhack';
  // Given trials, an exact threat would be sampled too.
  const sampling = sampled ? { trials, seed } : { seed };
  const spellsOf = (asked: object): Promise<Danger> =>
    askUnchecked({ ask: 'threat', ...asked, rounds, ...sampling }, options) as Promise<Danger>;
  const dangersOf = async (asked: About, protections: boolean): Promise<Dangers> => {
    // Sampling each protection twice over would double the wait, and tell little more.
    const spells = await spellsOf({ ...asked, protections: protections && !(sampled && fights) });
    if (!fights) return spells;
    const monster = isSolved(spells) ? { ...asked.monster, level: spells.monster.level } : asked.monster;
    const query = { ask: 'fight', ...asked, monster, turns: rounds, trials, seed, protections };
    return { ...spells, fight: (await askUnchecked(query, options)) as Fought };
  };

  const dangers = await dangersOf(about, true);
  const level = isSolved(dangers) ? dangers.monster.highestLevel : undefined;
  const atHighestLevel =
    level && (await dangersOf({ ...about, monster: { ...about.monster, level } }, false));
  const rules = about.pack === undefined ? counterpartOf(id) : undefined;
  const difference = rules && threatDifference(rules, dangers, await spellsOf({ ...about, rules }));
  return { ...dangers, ...(atHighestLevel && { atHighestLevel }), ...(difference && { difference }) };
}
