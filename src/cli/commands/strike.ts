import type { Command } from 'commander';
import colors from 'picocolors';
import { lookUp } from '../../core/names.ts';
import { Notes } from '../../core/notes.ts';
import { type Answer, ask, Refusal, rulesetNamed } from '../../index.ts';
import { capitalized, percent, rounded } from '../../present/figures.ts';
import { addExamples } from '../command.ts';
import {
  addHeroFlags,
  CASTER_FLAGS,
  type HeroChoice,
  type HeroFlags,
  heroFrom,
  inFlagTerms,
  withHeroNotes,
} from '../flags/hero.ts';
import { wholeNumber } from '../flags/values.ts';
import { histogram } from '../print/histogram.ts';
import { columns, wrap } from '../print/layout.ts';
import { show } from '../print/output.ts';

interface StrikeFlags extends HeroFlags {
  readonly monsterHp?: number;
  readonly monsterLevel?: number;
}

/** With the odds of the cast itself, if the hero is described well enough for them. */
type Struck = Answer<'strike'> & { readonly failPercent?: number; readonly energyCost?: number };
type Monster = { readonly name: string; readonly hp?: number; readonly level?: number };

export function define(command: Command): void {
  command
    .description("Gives the exact odds of what one of the hero's spells does to one monster.")
    .argument('<spell>', "an attack spell, or 'all' to compare them")
    .argument('<monster...>', 'the monster')
    .option('--monster-hp <n>', "the monster's hit points (default: its mean)", wholeNumber)
    .option('--monster-level <n>', "the monster's level (default: its base)", wholeNumber)
    .action(strikeCommand);
  addHeroFlags(command, ['hero', ...CASTER_FLAGS, 'dex', 'carry']);
  addExamples(command, [
    'strike sleep ogre --role monk --level 7 --int 12',
    'strike all minotaur --monster-hp 60 --hero examples/wizard.txt',
  ]);
}

async function strikeCommand(spell: string, words: readonly string[], flags: StrikeFlags): Promise<void> {
  const choice = await heroFrom(flags, 'strike');
  if (!choice.sheet && !choice.isChanged) {
    throw new Refusal(
      'missing',
      'describe the hero with --hero FILE, or with --role, --level and --int',
      'hero',
    );
  }
  const monster = {
    name: words.join(' '),
    hp: flags.monsterHp,
    level: flags.monsterLevel,
  };
  if (spell.toLowerCase() === 'all') await compare(monster, flags, choice);
  else show(withHeroNotes(await strike(spell, monster, choice), choice), flags, strikeLines);
}

async function strike(spell: string, monster: Monster, { rules, hero }: HeroChoice): Promise<Struck> {
  const answer = await ask({ ask: 'strike', ...rules, hero, spell, monster }).catch(inFlagTerms);
  try {
    const { failPercent, energyCost } = await ask({ ask: 'cast', ...rules, hero, spell });
    return { ...answer, failPercent, energyCost } as Struck;
  } catch (error) {
    // A priest's failure needs Wis, which the strike itself does not.
    if (error instanceof Refusal && error.code === 'missing') return answer;
    throw error;
  }
}

async function compare(monster: Monster, flags: StrikeFlags, choice: HeroChoice): Promise<void> {
  const first = await strike('force bolt', monster, choice);
  const { records } = await ask({ ask: 'list', ...choice.rules, table: 'spells' });
  const strikes: Struck[] = [];
  const notes = new Notes();
  for (const { name } of records as readonly { name: string }[]) {
    try {
      strikes.push(await strike(name, monster, choice));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'unsupported')) throw error;
    }
  }
  strikes.sort((a, b) => b.kill - a.kill || b.meanDamage - a.meanDamage);
  for (const one of strikes) notes.adopt(one);
  const known = choice.hero.spells;
  const row = (one: Struck): string[] => [
    known && lookUp(known, one.spell) ? `${one.spell} *` : one.spell,
    one.failPercent === undefined ? '' : `${one.failPercent}%`,
    rounded(one.meanDamage),
    percent(one.kill),
    sharesOf(one.effects).join(', ') || colors.dim(one.meanDamage === 0 ? reasonsOf(one) : ''),
  ];
  const answer = { rules: first.rules, method: first.method, monster: first.monster, strikes, ...notes };
  show(withHeroNotes(answer, choice), flags, (shown) => [
    ...wrap(colors.bold(`One cast at ${targetOf(shown)}`)),
    '',
    ...columns('lrrrl', shown.strikes.map(row), ['spell', 'fail', 'mean damage', 'kill', '']),
    ...(known ? [colors.dim('* known to the hero')] : []),
  ]);
}

function targetOf({ monster, rules }: Pick<Struck, 'monster' | 'rules'>): string {
  return `${monster.name} (level ${monster.level}, ${monster.hp} hit points), ${rulesetNamed(rules).title}`;
}

function sharesOf(chances: Readonly<Record<string, number>>): string[] {
  return Object.entries(chances).map(([name, chance]) => `${name} ${percent(chance)}`);
}

function reasonsOf({ spared }: Struck): string {
  return Object.keys(spared)
    .filter((why) => why !== 'missed')
    .join(', ');
}

function strikeLines(answer: Struck): string[] {
  const { spell, damage, meanDamage, kill, effects, spared, failPercent, energyCost } = answer;
  const rows = [
    ['kills', percent(kill)],
    ...(meanDamage > 0 ? [['mean damage', rounded(meanDamage)]] : []),
    ...Object.entries(effects).map(([effect, chance]) => [`leaves it ${effect}`, percent(chance)]),
    ...Object.entries(spared).map(([why, chance]) => [`no harm: ${why}`, percent(chance)]),
  ];
  return [
    ...wrap(colors.bold(`${capitalized(spell)} at ${targetOf(answer)}`)),
    ...(failPercent === undefined
      ? []
      : [`It costs ${energyCost} energy and fails ${failPercent}% of the time. If it works:`]),
    '',
    ...columns('lr', rows, undefined, '  '),
    ...(meanDamage > 0 ? ['', 'Hit points lost', ...histogram(damage)] : []),
  ];
}
