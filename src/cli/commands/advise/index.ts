import type { Command } from 'commander';
import colors from 'picocolors';
import { ask, Refusal } from '../../../index.ts';
import {
  advisedLoadout,
  hopelessSentence,
  loadoutSentence,
  nextRankSentences,
  presentSentence,
  prospectSentences,
  routeSentence,
  targetInWords,
} from '../../../present/advice.ts';
import type { AdviseFigures } from '../../../present/answers.ts';
import { counted } from '../../../present/figures.ts';
import { kindOf } from '../../../present/games.ts';
import { addExamples } from '../../command.ts';
import { addHeroFlags, CASTER_FLAGS, type HeroFlags, NATURE_FLAGS, SCHOOL_FLAGS } from '../../flags/hero.ts';
import { type HeroChoice, heroFrom, withHeroNotes } from '../../flags/hero-choice.ts';
import { namesAmong } from '../../flags/names.ts';
import { nameList, wholeNumber } from '../../flags/values.ts';
import { paragraphs, wrap } from '../../print/layout.ts';
import { headline, show } from '../../print/output.ts';
import { bulleted, skillLines } from './lines.ts';

interface AdviseFlags extends HeroFlags {
  readonly all?: boolean;
  readonly maxFail?: number;
  readonly keep?: readonly string[];
}

export function define(command: Command): void {
  command
    .description(
      'Says what to change so that a spell fails less: every way to dress that no other beats on both ' +
        'failure and protection, and the level, skill, attribute or item that would help, alone or together. ' +
        'In ToME: what your next skill points buy.',
    )
    .argument('[spells...]', 'one or more spells (default: those known, less the hopeless)')
    .option('--max-fail <percent>', 'the most failure that will do (default: 0)', (text) =>
      wholeNumber(text.replace(/%$/, '')),
    )
    .option('--keep <property>', 'a property that must stay, such as "magic resistance"', nameList)
    .option('--all', 'show every way to dress or to train, however poor')
    .action(advise);
  addHeroFlags(command, [...CASTER_FLAGS, ...NATURE_FLAGS, 'has']);
  addHeroFlags(command, SCHOOL_FLAGS, 'ToME:');
  addExamples(command, [
    'advise "magic missile" --hero examples/wizard.txt',
    'advise --hero examples/wizard.txt --max-fail 20 \\\n    --keep "magic resistance"',
    'advise healing --role knight --level 6 --wis 14 --wear "ring mail"',
    'advise --hero examples/tome-mage.yaml',
  ]);
}

async function advise(names: readonly string[], flags: AdviseFlags): Promise<void> {
  const choice = await heroFrom(flags, 'advise');
  const spells = nameList((await namesAmong(names, 'spells', choice.rules)).join());
  if (kindOf(choice.rules.rules, 'advise') === 'schools') return adviseOnSkills(spells, flags, choice);
  const answer = await ask({
    ask: 'advise',
    ...choice.rules,
    hero: choice.hero,
    spells: spells.length > 0 ? spells : undefined,
    skipHopeless: spells.length === 0,
    maxFailPercent: flags.maxFail,
    keep: flags.keep,
  });
  show(withHeroNotes(answer, choice), flags, (advice) =>
    paragraphs(
      headline(presentSentence(advice), advice, hopelessSentence(advice)),
      ...loadoutSections(advice, flags.all === true),
      bulleted(
        `To reach ${targetInWords(advice)}:`,
        advice.routes.map((route) => routeSentence(route, advice)),
      ),
      bulleted('What your next skill slot buys, in the present gear:', nextRankSentences(advice)),
      wrap(prospectSentences(advice).join(' ')).filter(Boolean),
    ),
  );
}

async function adviseOnSkills(
  spells: readonly string[],
  flags: AdviseFlags,
  choice: HeroChoice,
): Promise<void> {
  if (flags.keep)
    throw new Refusal('unsupported', '--keep is for ways to dress, and ToME is advised on skills');
  const rules = choice.rules as typeof choice.rules & { rules: 'tome' };
  const named = spells.length > 0 ? spells : undefined;
  const answer = await ask({
    ask: 'advise',
    ...rules,
    hero: choice.hero,
    spells: named,
    maxFailPercent: flags.maxFail,
  });
  show(withHeroNotes(answer, choice), flags, (advice) => skillLines(advice, flags.all === true));
}

/** On each side of the best way to dress. */
const MOST_OTHERS = 2;
/** Nobody dresses to fail this often, for the sake of armour. */
const HOPELESS_PERCENT = 50;

function loadoutSections(advice: AdviseFigures, showsAll: boolean): string[][] {
  const { loadouts, recommended } = advice;
  const best = recommended ?? 0;
  const most = showsAll ? undefined : MOST_OTHERS;
  const lighter = loadouts.slice(0, best).reverse().slice(0, most);
  const heavier = loadouts
    .slice(best + 1)
    .filter(({ failPercent }) => showsAll || failPercent < HOPELESS_PERCENT)
    .slice(0, most);
  const hidden = loadouts.length - 1 - lighter.length - heavier.length;
  const section = (title: string, shown: typeof loadouts): string[] =>
    bulleted(
      title,
      shown.map((one) => loadoutSentence(one, advice)),
    );
  const target = targetInWords(advice);
  return [
    section(
      recommended === null ? `The nearest to ${target}:` : `Best for ${target}:`,
      showsAll || advisedLoadout(advice) ? loadouts.slice(best, best + 1) : [],
    ),
    section('Less failure, less armour:', lighter),
    section('More armour, more failure:', heavier),
    hidden > 0 ? [colors.dim(`--all shows ${counted(hidden, 'more way')} to trade failure for armour.`)] : [],
  ];
}
