import type { Command } from 'commander';
import { Notes } from '../../../core/notes.ts';
import {
  type AskOptions,
  ask,
  askUnchecked,
  type Hero,
  Refusal,
  rulesetNamed,
  rulesetsAnswering,
} from '../../../index.ts';
import { counterpartOf, threatDifference } from '../../../present/casters.ts';
import type { Fought } from '../../../present/fight.ts';
import { addExamples } from '../../command.ts';
import { addHeroFlags, type HeroChoice, type HeroFlags, heroFrom, inFlagTerms } from '../../flags/hero.ts';
import { rulesAnswering, withStandIn } from '../../flags/stand-in.ts';
import { wholeNumber } from '../../flags/values.ts';
import { addSamplingFlags, type SamplingFlags, withProgress } from '../../long-work.ts';
import { show } from '../../print/output.ts';
import { monsterNamed } from '../monster/spell-list.ts';
import { type Dangers, isSolved, type Spells, type ThreatReport, threatLines } from './lines.ts';

interface ThreatFlags extends HeroFlags, SamplingFlags {
  readonly xl?: number;
  readonly mc?: number;
  readonly rounds?: number;
  readonly id?: number;
  readonly spellsOnly?: boolean;
}

const USUAL_ROUNDS = 10;
/** Each protection is sampled too, so fewer trials than `fight` takes keep the answer quick. */
const USUAL_TRIALS = 2_000;

export function define(command: Command): void {
  command
    .description(
      'Shows how likely a monster is to kill you if you stand next to it and do nothing, and what would ' +
        'help most: the whole fight where the ruleset has one, then its spells alone.',
    )
    .argument('<monster>', "a species; also 'mage' or 'cleric' with --level")
    .option('--rounds <n>', `how long you stand there (default: ${USUAL_ROUNDS})`, wholeNumber)
    .option('--level <n>', "the monster's level (default: by depth)", wholeNumber)
    .option('--id <n>', "dNetHack: the monster's id, which decides its list", wholeNumber)
    .option('--spells-only', 'leave out the whole fight');
  addHeroFlags(command, [
    'hero',
    'has',
    'depth',
    'hp',
    'ac',
    'role',
    'str',
    'dex',
    'con',
    'wear',
    'remove',
    'wield',
  ]);
  command
    .option('--xl <n>', "the hero's experience level", wholeNumber)
    .option('--mc <n>', 'magic cancellation, from 0 to 3', wholeNumber);
  addSamplingFlags(command).action(showThreat);
  addExamples(command, [
    'threat arch-lich --hero examples/wizard.txt',
    'threat "master lich" --rules 3.6 --depth 45 --has "free action"',
    'threat "Dark One" --rules dnethack --hp 54 --xl 10 --spells-only',
  ]);
}

async function showThreat(name: string, flags: ThreatFlags): Promise<void> {
  const choice = await heroFrom({ ...flags, level: flags.xl }, 'threat');
  const notes = new Notes();
  const rules = rulesAnswering('threat', choice, flags, notes);
  const given = { ...choice.hero, ...(flags.mc !== undefined && { magicCancellation: flags.mc }) };
  const hero = choice.sheet ? given : withStandIn(given, notes);
  notes.adopt(choice);
  const monster = {
    ...monsterNamed(name),
    level: flags.level,
    ...(flags.id !== undefined && { id: flags.id }),
  };
  const about = { ...rules, hero, monster };
  const report = await withProgress('Working', flags, (options) => reportOn(about, flags, options)).catch(
    inXlTerms,
  );
  if (report.fight) notes.adopt(report.fight);
  // What the spells alone leave out is no news beside the whole fight.
  notes.adopt(report.fight ? { ...report, notModelled: [] } : report);
  show({ ...report, assumed: notes.assumed, notModelled: notes.notModelled }, flags, threatLines);
}

function inXlTerms(error: unknown): never {
  if (!(error instanceof Refusal) || error.code !== 'missing') throw error;
  if (error.path === 'hero.level')
    throw new Refusal('missing', "give the hero's level with --xl", error.path);
  if (error.path === 'monster.level')
    throw new Refusal('missing', "give the monster's level with --level", error.path);
  return inFlagTerms(error);
}

interface About extends Pick<HeroChoice['rules'], 'rules' | 'pack'> {
  readonly hero: Hero;
  readonly monster: { readonly name?: string; readonly level?: number };
}

async function reportOn(about: About, flags: ThreatFlags, options: AskOptions): Promise<ThreatReport> {
  const { rounds = USUAL_ROUNDS, trials = USUAL_TRIALS, seed } = flags;
  const { rules: id } = await ask({ ask: 'list', rules: about.rules, pack: about.pack });
  const fights =
    !flags.spellsOnly && 'name' in about.monster && rulesetsAnswering('fight').some((each) => each === id);
  const sampled = rulesetNamed(id).game === 'fiqhack';
  // Given trials, an exact threat would be sampled too.
  const sampling = sampled ? { trials, seed } : { seed };
  const spellsOf = (asked: object): Promise<Spells> =>
    askUnchecked({ ask: 'threat', ...asked, rounds, ...sampling }, options) as Promise<Spells>;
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
