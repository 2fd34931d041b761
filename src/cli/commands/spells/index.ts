import type { Command } from 'commander';
import { Notes } from '../../../base/notes.ts';
import { Refusal } from '../../../base/refusal.ts';
import { listed } from '../../../base/text.ts';
import type { CastingRuleset, Spell } from '../../../games/hack/index.ts';
import { ask, loadRuleset, rulesetsAnswering } from '../../../index.ts';
import { changesInWords } from '../../../present/hero.ts';
import { addExamples } from '../../command.ts';
import { addHeroFlags, CASTER_FLAGS, type HeroFlags, withFile } from '../../flags/hero.ts';
import { type HeroChoice, heroFrom, withHeroNotes } from '../../flags/hero-choice.ts';
import { show } from '../../print/output.ts';
import { type Row, type SpellTable, spellLines } from './lines.ts';

interface Flags extends HeroFlags {
  readonly why?: string;
}

export function define(command: Command): void {
  command
    .description(
      "Lists every spell's failure, its cost in energy and the chance to learn it from an uncursed book. " +
        'Flags describe a hero, or change the one in the file and show before and after.',
    )
    .argument('[file]', 'the same as --hero: a dump, screens or a kept hero');
  command.option('--why <spell>', "explain one spell's failure, term by term");
  addHeroFlags(command, CASTER_FLAGS).action(run);
  addExamples(command, [
    'spells examples/wizard.txt',
    'spells examples/wizard.txt --remove gloves --wield quarterstaff',
    'spells examples/wizard.txt --why "magic mapping"',
    'spells --role monk --level 9 --wis 16 --skill healing=skilled',
  ]);
}

async function run(file: string | undefined, flags: Flags): Promise<void> {
  const choice = await heroFrom(withFile(file, flags), 'cast', { isForAnyGame: true });
  const { sheet } = choice;
  if (flags.why !== undefined) return (await import('./why.ts')).explainSpell(flags.why, choice, flags);
  const isOnlyShown =
    sheet &&
    !choice.isChanged &&
    !choice.isKept &&
    !rulesetsAnswering('cast').some((id) => id === sheet.rules);
  const table = isOnlyShown ? { ...sheet, spells: rowsOnlyShown(choice, []) } : await tableOf(choice);
  show(withHeroNotes(table, choice), flags, spellLines);
}

/** The text's spells that the ruleset cannot work out. */
function rowsOnlyShown({ sheet }: HeroChoice, spells: readonly Spell[]): Row[] {
  return Object.entries(sheet?.spells ?? {})
    .filter(([name]) => !spells.some((spell) => spell.name === name))
    .map(([name, figures]) => ({ name, known: true, ...figures }));
}

async function tableOf(choice: HeroChoice): Promise<SpellTable> {
  const { rules, hero, sheet } = choice;
  const able = rulesetsAnswering('cast');
  if (!able.some((id) => id === rules.rules)) {
    throw new Refusal(
      'unsupported',
      `the hero's casting is not modelled in ${rules.rules}, only in ${listed(able)}`,
      'rules',
    );
  }
  const notes = new Notes();
  const ruleset = (await loadRuleset(rules.rules, rules.pack)) as CastingRuleset;
  const { spells } = ruleset.tables;
  const rows: Row[] = rowsOnlyShown(choice, spells);
  const toLearn = await chancesToLearn(spells, choice, notes);
  for (const spell of spells)
    rows.push({ ...(await rowOf(spell, choice, notes)), chanceToLearn: toLearn.get(spell.level) });

  rows.sort(
    (a, b) =>
      Number(b.known) - Number(a.known) || (a.level ?? 9) - (b.level ?? 9) || (a.name < b.name ? -1 : 1),
  );
  const changes = sheet && choice.isChanged ? changesInWords(sheet.hero, hero) : undefined;
  const common = { rules: ruleset.id, pack: ruleset.pack, method: 'exact' } as const;
  return { ...common, hero, changes, spells: rows, assumed: notes.assumed, notModelled: notes.notModelled };
}

/** By spell level, which is all that a book's difficulty depends on. */
async function chancesToLearn(
  spells: readonly Spell[],
  { rules, hero }: HeroChoice,
  notes: Notes,
): Promise<Map<number, number>> {
  const chances = new Map<number, number>();
  if (hero.int === undefined) {
    notes.leaveOut('the chance to learn, which needs --int');
    return chances;
  }
  for (const { name, level } of spells) {
    if (chances.has(level)) continue;
    const read = await ask({ ask: 'read', ...rules, hero, spell: name, book: 'uncursed' });
    notes.adopt(read);
    chances.set(level, read.success);
  }
  return chances;
}

async function rowOf({ name, level, school }: Spell, choice: HeroChoice, notes: Notes): Promise<Row> {
  const { rules, hero, sheet, isChanged, isKept } = choice;
  const inFile = sheet && Object.hasOwn(sheet.spells, name) ? sheet.spells[name] : undefined;
  const row: Row = { name, level, school, known: hero.spells?.includes(name) ?? false, ...inFile };
  if (inFile && !isChanged && !isKept) return row;
  const cast = await ask({ ask: 'cast', ...rules, hero, spell: name });
  notes.adopt(cast);
  const before =
    isChanged && inFile ? { failPercent: inFile.failPercent, energyCost: inFile.energyCost } : undefined;
  return { ...row, failPercent: cast.failPercent, energyCost: cast.energyCost, before };
}
