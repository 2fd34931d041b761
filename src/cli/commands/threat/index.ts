import type { Command } from 'commander';
import { type Answer, type AskOptions, ask, questionsAnswered, Refusal } from '../../../index.ts';
import { capitalized } from '../../../present/figures.ts';
import { kindOf } from '../../../present/games.ts';
import { addExamples } from '../../command.ts';
import { addHeroFlags, type HeroFlags } from '../../flags/hero.ts';
import { type Asker, addTomeFlags, askerOf, FIGHTER_FLAGS } from '../../flags/meeting.ts';
import {
  addIdFlag,
  addMonsterLevelFlag,
  addSeenFlag,
  companyIn,
  fightKeysOf,
  racesIn,
} from '../../flags/monster.ts';
import { addSamplingFlags } from '../../flags/sampling.ts';
import { wholeNumber } from '../../flags/values.ts';
import { wrap } from '../../print/layout.ts';
import { abridged, harmless, noteLines, print, show } from '../../print/output.ts';
import { clearProgress, withProgress } from '../../progress.ts';
import { killerLines } from './killers.ts';
import { casterStill, raceStill, type StillFlags, type Stood } from './standing.ts';
import { helpLines, outlookLines, verdictLines } from './verdict.ts';

interface ThreatFlags extends HeroFlags, StillFlags {
  readonly turns?: number;
  readonly why?: boolean;
}

const USUAL_ROUNDS = 10;
/** From this chance of death on, the answer points to the coach. */
const REAL_DANGER = 0.01;
const TO_COACH = "For the way out, run the same line with 'coach' in place of 'threat'.";

export function define(command: Command): void {
  command
    .description(
      'Shows how likely a monster is to kill you, of what, and what would help most. With no monster, ranks ' +
        'all that you can meet at your depth. Where the rules have whole fights, you fight back; ' +
        'elsewhere you stand next to it and do nothing.',
    )
    .argument('[monster...]', "such as '3 soldier ants'; or 'mage' or 'cleric', with --level")
    .option('--why', 'show the rest: standing still, its spells, every note')
    .option('--distance <n>', 'steps to the monster (default: the worse of 1 and 5)', wholeNumber)
    .option('--rounds, --turns <n>', `how long you stand still (default: ${USUAL_ROUNDS})`, wholeNumber)
    .option('--spells-only', 'leave out the whole fight');
  addIdFlag(addSeenFlag(addMonsterLevelFlag(command, 'by depth')));
  addHeroFlags(command, FIGHTER_FLAGS);
  addTomeFlags(command);
  addSamplingFlags(command).action(showThreat);
  addExamples(command, [
    'threat arch-lich --hero examples/wizard.txt',
    'threat --hero examples/wizard.txt',
    'threat "master lich" --rules 3.6 --depth 45 --has "free action"',
    'threat "Dark One" --rules dnethack --hp 54 --xl 10 --spells-only',
    'threat drolem --rules tome --xl 35 --hp 400 --ac 150',
    'threat --rules tome --xl 12 --hp 150 --depth 10',
  ]);
}

async function showThreat(words: readonly string[], flags: ThreatFlags): Promise<void> {
  const asker = await askerOf(flags, 'threat');
  if (flags.seen && kindOf(asker.rules.rules, 'races'))
    throw new Refusal(
      'unsupported',
      `--seen means nothing in ${asker.rules.rules}, where all of a race cast alike`,
    );
  await withProgress('Working', flags, (options) =>
    words.length > 0 ? showMonster(words.join(' '), asker, flags, options) : showDepth(asker, flags, options),
  );
}

async function showDepth(asker: Asker, flags: ThreatFlags, options: AskOptions): Promise<void> {
  const { rules, hero, notes, reading, about } = asker;
  const { trials, seed, why = false, turns, distance, spellsOnly, monsterLevel, id, seen } = flags;
  if (!questionsAnswered(rules.rules).includes('dangers'))
    throw new Refusal('missing', `name a monster: ${rules.rules} cannot rank all of a depth's`, 'monster');
  if ((turns ?? distance ?? spellsOnly ?? monsterLevel ?? id ?? seen) !== undefined)
    throw new Refusal(
      'missing',
      '--level, --distance, --turns, --id, --seen and --spells-only need a monster; your level is --xl',
    );
  if (hero.depth === undefined)
    throw new Refusal('missing', 'name a monster, or give --depth or --hero to rank all that you can meet');
  const where = { ...rules, ...racesIn(flags), hero };
  // This part is exact and instant, so it does not wait for the rest.
  const killers = !flags.json && kindOf(rules.rules, 'killers') && (await ask({ ask: 'killers', ...where }));
  if (killers) print([...killerLines(harmless(killers), about, why), '']);
  const outlook = await ask({ ask: 'dangers', ...where, trials, seed }, options);
  if (killers) notes.adopt(killers);
  notes.adopt(outlook);
  clearProgress();
  if (flags.json) show({ ...outlook, ...reading, ...notes }, flags, () => []);
  else
    print([
      ...outlookLines(harmless(outlook), killers ? [] : about, why),
      ...(why ? noteLines(abridged(notes)) : []),
    ]);
}

async function showMonster(
  words: string,
  asker: Asker,
  flags: ThreatFlags,
  options: AskOptions,
): Promise<void> {
  const { rules, hero, notes, reading } = asker;
  const { name, level, count = 1 } = companyIn(words, flags.monsterLevel);
  const { turns: rounds = USUAL_ROUNDS, spellsOnly, trials, seed, distance } = flags;
  const stillOf = kindOf(rules.rules, 'races') ? raceStill : casterStill;
  const still = stillOf({ name, level, rounds, asker, flags, options });
  const { monster, remark } = still;
  const isFought = !('kind' in monster) && !spellsOnly && questionsAnswered(rules.rules).includes('danger');
  if (remark) notes.assume(remark);
  if (!isFought && (count !== 1 || (distance !== undefined && !still.takesDistance)))
    throw new Refusal(
      'unsupported',
      `here threat is for one monster${still.takesDistance ? '' : ', next to you'}; 'spellwright fight' takes more`,
    );

  const standStill = async (): Promise<Stood> => {
    const stood = await still.ask();
    notes.adopt(stood.report);
    clearProgress();
    return stood;
  };
  if (!isFought) {
    const { report, lines } = await standStill();
    return show({ ...report, ...reading, ...notes }, flags, () => lines);
  }

  const query = {
    ask: 'danger',
    ...rules,
    ...racesIn(flags),
    hero,
    monster: { ...monster, count, ...fightKeysOf(flags) },
    distance,
    trials,
    seed,
  } as const;
  if (flags.json) {
    const danger = await ask(query, options);
    const rest = count === 1 ? (await standStill()).report : { rules: danger.rules, method: danger.method };
    if (count !== 1) notes.adopt(danger);
    clearProgress();
    return show({ ...rest, danger, ...reading, ...notes }, flags, () => []);
  }

  const why = flags.why ?? flags.turns !== undefined;
  const about = [...asker.about, ...(remark ? wrap(`${capitalized(remark)}.`) : [])];
  const onVerdict = (early: object): void => {
    clearProgress();
    print(verdictLines(harmless(early as Answer<'danger'>), harmless(hero), about, why));
  };
  const verdict = harmless(await ask(query, { ...options, onVerdict }));
  clearProgress();
  const pointer =
    verdict.death >= REAL_DANGER && questionsAnswered(verdict.rules).includes('coach') ? [TO_COACH] : [];
  if (!why && still.warns) print(['', ...(await standStill()).warning]);
  print(['', ...helpLines(verdict, why), ...(why ? [] : pointer)]);
  if (!why) return;
  notes.adopt(verdict);
  const stood = count === 1 && (await standStill());
  print([...(stood ? ['', still.title, ...stood.lines] : []), ...noteLines(abridged(notes)), ...pointer]);
}
