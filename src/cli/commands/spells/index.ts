import type { Command } from 'commander';
import { Refusal } from '../../../base/refusal.ts';
import { listed } from '../../../base/text.ts';
import { ask, rulesetsAnswering } from '../../../index.ts';
import { kindOf } from '../../../present/games.ts';
import { changesInWords } from '../../../present/hero.ts';
import { besideShown } from '../../../present/spells.ts';
import { addExamples } from '../../command.ts';
import {
  addHeroFlags,
  CASTER_FLAGS,
  type HeroFlags,
  NATURE_FLAGS,
  SCHOOL_FLAGS,
  withFile,
} from '../../flags/hero.ts';
import { checkDescribed, heroFrom, withHeroNotes } from '../../flags/hero-choice.ts';
import { show } from '../../print/output.ts';
import { knownSpellLines, spellLines } from './lines.ts';
import { failureLines } from './why.ts';

interface Flags extends HeroFlags {
  readonly why?: string;
  readonly all?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      "Lists each spell's failure, its cost in energy and the chance to learn it from an uncursed book. " +
        'Flags describe a hero, or change the one in the file and show before and after.',
    )
    .argument('[file]', 'the same as --hero: a dump, screens or a kept hero');
  command.option('--why <spell>', "explain one spell's failure, term by term");
  command.option('--all', 'also the spells that the hero does not know');
  addHeroFlags(command, [...CASTER_FLAGS, ...NATURE_FLAGS]).action(run);
  addHeroFlags(command, [...SCHOOL_FLAGS, 'race', 'has', 'energy', 'stun'], 'ToME:');
  addExamples(command, [
    'spells examples/wizard.txt',
    'spells examples/wizard.txt --remove gloves --wield quarterstaff',
    'spells examples/wizard.txt --why "magic mapping"',
    'spells --role monk --level 9 --wis 16 --skill healing=skilled',
    'spells examples/tome-mage.yaml --why fireflash',
  ]);
}

async function run(file: string | undefined, flags: Flags): Promise<void> {
  const choice = await heroFrom(withFile(file, flags), 'cast', { isForAnyGame: true });
  const { rules, hero, sheet, isChanged, isKept } = choice;
  if (kindOf(rules.rules, 'cast') === 'schools') checkDescribed(choice);
  const about = { ...rules, hero, before: isChanged ? sheet?.hero : undefined };
  if (flags.why !== undefined) {
    const answer = await ask({ ask: 'failure', ...about, spell: flags.why });
    const { shownFailPercent, likelyCause } =
      new Map(Object.entries(sheet?.spells ?? {})).get(answer.spell) ?? {};
    return show(
      withHeroNotes({ ...answer, hero, shownFailPercent, likelyCause }, choice),
      flags,
      failureLines,
    );
  }
  const able: readonly string[] = rulesetsAnswering('spells');
  if (sheet && !isChanged && !isKept && !able.includes(sheet.rules))
    return show(
      withHeroNotes({ ...sheet, spells: besideShown([], sheet.spells) }, choice),
      flags,
      spellLines,
    );
  if (!able.includes(rules.rules)) {
    const message = `the hero's casting is not modelled in ${rules.rules}, only in ${listed(able)}`;
    throw new Refusal('unsupported', message, 'rules');
  }
  const answer = await ask({ ask: 'spells', ...about });
  const changes = about.before && changesInWords(about.before, hero);
  const table = { hero, changes, ...answer, spells: besideShown(answer.spells, sheet?.spells) };
  show(withHeroNotes(table, choice), flags, flags.all ? spellLines : knownSpellLines);
}
