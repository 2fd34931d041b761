import type { Command } from 'commander';
import colors from 'picocolors';
import { type Answer, ask } from '../../index.ts';
import { percent, rounded } from '../../present/figures.ts';
import { blowWords, defenceWords, roundInWords, sizeWords } from '../../present/tome.ts';
import { addExamples } from '../command.ts';
import { addHeroFlags } from '../flags/hero.ts';
import { withHeroNotes } from '../flags/hero-choice.ts';
import { addMonsterLevelFlag, addRacesFlag, raceNamed } from '../flags/monster.ts';
import { choiceFrom, type TomeFlags } from '../flags/tome.ts';
import { nameList, wholeNumber } from '../flags/values.ts';
import { histogram } from '../print/histogram.ts';
import { bar, columns, wrap } from '../print/layout.ts';
import { headline, show } from '../print/output.ts';

interface Flags extends TomeFlags {
  readonly rebelling?: boolean;
  readonly compareAc?: readonly number[];
}

type Shown = Answer<'melee'>;

const USUAL_ARMOUR_CLASSES = [0, 25, 50, 75, 100, 125, 150, 200, 250];

export function define(command: Command): void {
  command
    .description("Shows what a ToME monster's blows do to you in a round, and what more armour would change.")
    .argument('<monster...>', "a race's name or index")
    .action(run);
  addRacesFlag(addMonsterLevelFlag(command, "its race's"))
    .option('--rebelling', 'it is your symbiote, and has turned on you')
    .option('--compare-ac <list>', 'the armour classes to set side by side', (text) =>
      nameList(text).map(wholeNumber),
    );
  addHeroFlags(command, ['hero', 'xl', 'ac', 'luck', 'dex', 'wis', 'has', 'savingThrow']);
  addExamples(command, [
    'melee "death mold" --ac 100',
    'melee "silent watcher" --hero examples/symbiant.txt',
    'melee "stone troll" --compare-ac 20,40,60',
  ]);
}

async function run(name: readonly string[], flags: Flags): Promise<void> {
  const choice = await choiceFrom(flags, 'melee');
  const monster = { ...raceNamed(name.join(' ')), level: flags.monsterLevel };
  const { rebelling, compareAc = USUAL_ARMOUR_CLASSES } = flags;
  const answer = await ask({ ask: 'melee', ...choice.common, monster, rebelling, compareAc });
  show(withHeroNotes(answer, choice), flags, words);
}

function words(answer: Shown): string[] {
  const { ac, blows, maxDamage, meanSanityLoss } = answer;
  if (blows.every(({ hit }) => hit === 0)) return headline(roundInWords(answer), answer);
  const sanity = meanSanityLoss > 0 ? ` It also costs ${rounded(meanSanityLoss)} sanity.` : '';
  const rows = blows.map((blow) => [
    blowWords(blow),
    percent(blow.hit),
    blow.meanDamage.toFixed(1),
    percent(blow.cut),
    percent(blow.stun),
  ]);
  return [
    ...headline(roundInWords(answer), answer, `That is against armour class ${ac}.${sanity}`),
    '',
    ...columns('lrrrr', rows, ['blow', 'hits', 'damage', 'cuts', 'stuns']),
    ...effectLines(answer),
    ...(maxDamage > 0 ? ['', ...histogram(answer.damage, 'damage', 8)] : []),
    '',
    ...armourLines(answer),
  ];
}

function effectLines({ blows, effects }: Shown): string[] {
  const all = blows.flatMap((blow) => blow.effects);
  const lines = Object.entries(effects).flatMap(([name, chance]) => {
    const alike = all.filter((effect) => effect.name === name);
    const sizes = [...new Set(alike.map(sizeWords).filter(Boolean))].join(', or ');
    const defences = [...new Set(alike.map(defenceWords))].join('; or ');
    return wrap(
      `${name}${sizes && ` (${sizes})`}: ${defences}`,
      `${percent(chance).padStart(8)}  `,
      ' '.repeat(10),
    );
  });
  return lines.length === 0 ? [] : ['', colors.dim('  chance  other effect'), ...lines];
}

function armourLines({ ac, blows, byAc = [] }: Shown): string[] {
  const most = Math.max(...byAc.map(({ meanDamage }) => meanDamage));
  const rows = byAc.map((row) => {
    const cells = [
      String(row.ac),
      ...row.hit.map(percent),
      row.meanDamage.toFixed(1),
      bar(most > 0 ? row.meanDamage / most : 0, 10),
    ];
    return row.ac === ac ? cells.map((cell) => cell && colors.bold(cell)) : cells;
  });
  const heading = ['AC', ...blows.map((_, at) => `blow ${at + 1} hits`), 'damage'];
  return columns(`${'r'.repeat(blows.length + 2)}l`, rows, heading);
}
