import { type Command, Option } from 'commander';
import { listed } from '../../../base/text.ts';
import { type Game, Refusal, RULESETS, rulesetNamed } from '../../../index.ts';
import { kindOf, listsGoById } from '../../../present/games.ts';
import { addExamples } from '../../command.ts';
import type { HeroChoice } from '../../flags/hero-choice.ts';
import { addIdFlag, addMonsterLevelFlag, addRacesFlag } from '../../flags/monster.ts';
import { rulesFor, settledRules } from '../../flags/rules.ts';
import { fileList, nameList, wholeNumber } from '../../flags/values.ts';
import type { RosterFlags } from './roster.ts';
import type { ListFlags } from './spell-list.ts';

interface MonsterFlags extends RosterFlags, ListFlags {
  readonly hero?: readonly string[];
  readonly races?: string;
  readonly distance?: number;
  readonly kit?: boolean;
}

/** The flags that mean something in a ruleset, besides the common ones. */
function flagsOf(rules: string): (keyof MonsterFlags)[] {
  if (kindOf(rules, 'races')) return ['races', 'distance'];
  if (kindOf(rules, 'roster'))
    return ['monsterLevel', 'seen', 'depth', 'kit', 'wear', 'wield', 'roll', 'seed'];
  return [
    'monsterLevel',
    'seen',
    'depth',
    'peaceful',
    'raw',
    ...(kindOf(rules, 'kit') ? ['kit' as const] : []),
    ...(listsGoById(rules) ? ['id' as const] : []),
  ];
}

const GAMES = [...new Set(RULESETS.map(({ game }) => game))];

export function define(command: Command): void {
  addMonsterLevelFlag(command, 'by depth')
    .description(
      'Shows what a monster may cast. In FIQHack: the spells that it may know, how often each fails, and ' +
        'its energy. In NetHack and dNetHack: its spell list. In ToME: its blows, spells and breaths.',
    )
    .argument('<monster...>', "a species; or 'mage' or 'cleric'")
    .option('--seen <spell>', 'a spell that you have seen it cast', nameList)
    .option('--hero <file>', 'your dump or kept hero, for the game and the depth', fileList)
    .option('--depth <n>', 'the dungeon level where you meet it', wholeNumber)
    .option('--kit', 'NetHack and FIQHack: the gear that it is made with')
    .optionsGroup('NetHack and dNetHack:')
    .option('--peaceful', 'a peaceful caster')
    .option('--raw', 'the draws, with useless spells counted');
  addIdFlag(command)
    .optionsGroup('FIQHack:')
    .option('--wear <item>', 'what the monster wears', nameList)
    .option('--wield <item>', 'what the monster wields')
    .addOption(new Option('--roll [count]', 'make individual monsters').argParser(wholeNumber))
    .option('--seed <n>', 'the seed for --roll', wholeNumber)
    .optionsGroup('ToME:')
    .option('--distance <n>', 'squares between you (default: 1)', wholeNumber);
  addRacesFlag(command).action(showMonster);
  addExamples(command, [
    'monster arch-lich --hero examples/wizard.txt',
    'monster soldier --kit --depth 15',
    'monster "kobold shaman" --rules fiqhack',
    'monster lich --rules fiqhack --level 16 --seen sleep,fireball',
    'monster "Wizard of Yendor" --rules fiqhack --roll --seed 7',
    'monster mage --rules dnethack',
    'monster "silent watcher" --rules tome',
    'monster drolem --rules tome --distance 5',
  ]);
}

function givenFlags(flags: MonsterFlags): (keyof MonsterFlags)[] {
  return [...new Set(GAMES.flatMap(flagsOf))].filter((flag) => flags[flag] !== undefined);
}

/** With nothing else to go by, a flag that only one game has picks that game. */
function gameHintedBy(flags: MonsterFlags): string | undefined {
  const able = GAMES.filter((game) => givenFlags(flags).every((flag) => flagsOf(game).includes(flag)));
  return able.length === 1 && !process.env.SPELLWRIGHT_RULES ? rulesetNamed(able[0] as Game).id : undefined;
}

const ROSTER_ONLY = ['seen', 'wear', 'wield', 'roll', 'seed'] as const;

function checkFlags(flags: MonsterFlags, rules: string): void {
  const unheeded = flags.kit && ROSTER_ONLY.find((flag) => flags[flag] !== undefined);
  if (unheeded && kindOf(rules, 'roster'))
    throw new Refusal('bad-value', `--${unheeded} cannot go with --kit`);
  const stray = givenFlags(flags).find((flag) => !flagsOf(rules).includes(flag));
  if (!stray) return;
  const games = GAMES.filter((game) => flagsOf(game).includes(stray));
  throw new Refusal(
    'unsupported',
    `--${stray === 'monsterLevel' ? 'level' : stray} means nothing in ${rules}; it is for ${listed(games)}`,
  );
}

async function heroOf(flags: MonsterFlags): Promise<HeroChoice | undefined> {
  const { hero, pack } = flags;
  if (hero === undefined && !process.env.SPELLWRIGHT_HERO) return undefined;
  const { heroFrom } = await import('../../flags/hero-choice.ts');
  const rules = flags.rules ?? ((hero ?? pack) === undefined ? gameHintedBy(flags) : undefined);
  const choice = await heroFrom({ hero, rules, pack }, 'pick', { isForAnyGame: true });
  return choice.sheet && choice;
}

async function showMonster(words: readonly string[], flags: MonsterFlags): Promise<void> {
  const name = words.join(' ');
  const choice = await heroOf(flags);
  const rules = await settledRules(rulesFor(flags, 'list', choice?.rules.rules ?? gameHintedBy(flags)));
  checkFlags(flags, rules.rules);
  if (kindOf(rules.rules, 'races')) await (await import('./race.ts')).showRace(name, flags, rules, choice);
  else if (flags.kit) await (await import('./kit.ts')).showKit(name, flags, rules, choice);
  else if (kindOf(rules.rules, 'roster'))
    await (await import('./roster.ts')).showRoster(name, flags, rules, choice);
  else {
    try {
      await (await import('./spell-list.ts')).showSpellList(name, flags, rules, choice);
    } catch (error) {
      // Of a monster that casts nothing, the kit is what there is to show.
      const castsNothing =
        error instanceof Refusal && error.code === 'impossible' && error.path === 'monster.name';
      if (!castsNothing || flags.seen || !kindOf(rules.rules, 'kit')) throw error;
      await (await import('./kit.ts')).showKit(name, flags, rules, choice);
    }
  }
}
