import type { Command } from 'commander';
import { heroSchema } from '../../../base/hero-schema.ts';
import { Notes } from '../../../base/notes.ts';
import { badField, Refusal } from '../../../base/refusal.ts';
import { checked, fields } from '../../../base/schema.ts';
import { loadRuleset } from '../../../index.ts';
import { usualOfKind } from '../../../present/games.ts';
import { checkHero } from '../../../questions/sheet/kept.ts';
import { addExamples } from '../../command.ts';
import { addHeroFlags, type HeroFlags, SCHOOL_FLAGS, VICTIM_FLAGS, withFile } from '../../flags/hero.ts';
import { heroFrom, withHeroNotes } from '../../flags/hero-choice.ts';
import { show } from '../../print/output.ts';
import { heroLines } from './lines.ts';
import { saveHero } from './save.ts';

interface Flags extends HeroFlags {
  readonly save?: string;
  readonly replace?: boolean;
}

const TOME_FLAGS = [
  'symbiote',
  'symbiosis',
  'possession',
  'savingThrow',
  ...SCHOOL_FLAGS.filter((flag) => flag !== 'cha'),
  'slays',
] as const;

export function define(command: Command): void {
  command
    .description(
      'Shows what is understood of your hero, from a dump, pasted screens or flags, and can keep it in a short ' +
        'file to edit by hand. Every command reads that file with --hero, or by itself if SPELLWRIGHT_HERO names it.',
    )
    .argument('[file]', 'the same as --hero: a dump, screens or a kept hero')
    .option('--save <file>', 'keep the hero in this file, such as me.yaml')
    .option('--replace', 'let --save replace another kept hero');
  addHeroFlags(command, [...VICTIM_FLAGS, 'skill', 'energy', 'carry', 'weapon', 'toHit']);
  addHeroFlags(command, TOME_FLAGS, 'ToME:').action(showHero);
  addExamples(command, [
    'hero examples/wizard.txt',
    'hero examples/wizard.txt --xl 15 --wear "+2 robe"',
    'hero --role valkyrie --xl 14 --hp 130 --ac -15 --has reflection',
  ]);
}

async function showHero(file: string | undefined, given: Flags): Promise<void> {
  const flags = withFile(file, given);
  if (flags.replace && flags.save === undefined)
    throw new Refusal('missing', '--replace needs the file to replace, given by --save');
  // With nothing else to go by, a flag that only ToME has picks that game.
  const isFree = (flags.rules ?? flags.pack ?? flags.hero) === undefined;
  const rules =
    isFree && TOME_FLAGS.some((flag) => flags[flag] !== undefined) ? usualOfKind('body') : flags.rules;
  const choice = await heroFrom({ ...flags, rules }, 'sheet', { casts: true });
  if (!choice.sheet && !choice.isChanged) throw badField('missing', 'hero', 'is missing');

  const { hero } = checked(fields({ hero: heroSchema }), { hero: choice.hero }, 'the hero');
  const ruleset = await loadRuleset(choice.rules.rules, choice.rules.pack);
  const notes = new Notes();
  checkHero(hero, ruleset, notes);
  if (flags.save !== undefined) {
    saveHero(flags.save, choice, flags.replace);
    if (ruleset.pack !== undefined)
      notes.leaveOut('the pack in the kept hero: give --pack with each command');
  }
  const answer = { rules: ruleset.id, pack: ruleset.pack, method: 'exact', hero, saved: flags.save } as const;
  show(withHeroNotes({ ...answer, ...notes }, choice), flags, heroLines);
}
