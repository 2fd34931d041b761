import { conditionsNamed } from '../../base/conditions.ts';
import type { Hero } from '../../base/hero.ts';
import { lookUp } from '../../base/names.ts';
import { Notes } from '../../base/notes.ts';
import { badField, Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { quote } from '../../base/text.ts';
import {
  type CastingRuleset,
  gearOf,
  levelOf,
  propertiesNamed,
  roleOf,
  type Spellcaster,
  skillsOf,
  speedOf,
  spellcasterOf,
  spellNamed,
  type Wardrobe,
} from '../../games/hack/index.ts';
import { checkCaster, type TomeRuleset } from '../../games/tome/internal.ts';
import { type ParsedDocument, withLine } from '../../readers/document.ts';
import { keptHeroIn, readKeptHero } from '../../readers/kept-hero/read.ts';
import { stated } from '../../readers/sheet/lines.ts';
import { manifestOf, rulesetNamed } from '../catalog.ts';
import { loadRuleset } from '../rulesets.ts';
import { modelsCasting } from './hero.ts';
import type { SheetFigures } from './question.ts';
import type { SheetSpells } from './spell-list.ts';

// `sheet`, for the text of a kept hero. Nothing in it is guessed, so a fault is refused with its line.

export function rulesOfKept(text: string): string {
  const { rules, document } = readKeptHero(text);
  try {
    return rulesetNamed(rules).id;
  } catch (error) {
    throw withLine(error, document);
  }
}

export function sheetOfKept(
  text: string,
  before: Hero | undefined,
  ruleset: Ruleset,
  notes: Notes,
): SheetFigures {
  const { hero: own, document } = readKeptHero(text);
  const writer = rulesetNamed(rulesOfKept(text));
  if (manifestOf(writer).family !== manifestOf(ruleset).family)
    throw new Refusal('unsupported', `a hero from ${writer.id} cannot be read by ${ruleset.id}`, 'rules');
  if (writer.id !== ruleset.id) notes.assume(`the hero from ${writer.id} follows ${ruleset.id}`);
  try {
    const hero = before ? updated(before, own, ruleset) : own;
    checkHero(hero, ruleset, notes);
    return { hero, spells: spellsFor(hero, ruleset), summary: summaryOf(hero), unread: [], warnings: [] };
  } catch (error) {
    throw withLine(error, document);
  }
}

/** For `check`, which finds a fault's line itself. */
export async function checkKept(
  document: ParsedDocument,
  rules?: string,
  pack?: string | object,
): Promise<void> {
  const kept = keptHeroIn(document);
  checkHero(kept.hero, await loadRuleset(rules ?? kept.rules, pack), new Notes());
}

function updated(before: Hero, own: Hero, ruleset: Ruleset): Hero {
  const roleNamed = (role: string): string =>
    (modelsCasting(ruleset) && lookUp(ruleset.tables.roles, role)?.name) || role.toLowerCase();
  if (before.role && own.role && roleNamed(before.role) !== roleNamed(own.role)) {
    const message = `this hero's role is ${quote(own.role)}, so it cannot update one whose role is ${quote(before.role)}`;
    throw new Refusal('impossible', message, 'hero.role');
  }
  const { currentHp, strPercent, ...rest } = before;
  const kept = stated({
    currentHp: own.hp === undefined ? currentHp : undefined,
    strPercent: own.str === undefined ? strPercent : undefined,
  });
  return { ...rest, ...kept, ...own };
}

/** Refuses what no question could use. A field that is absent is no fault: each question asks for its own. */
export function checkHero(hero: Hero, ruleset: Ruleset, notes: Notes): void {
  const { hp, currentHp } = hero;
  if (hp !== undefined && currentHp !== undefined && currentHp > hp) {
    throw badField(
      'out-of-range',
      'hero.currentHp',
      `must be at most the maximum of ${hp}, not ${currentHp}`,
    );
  }
  conditionsNamed(hero.conditions, 'hero.conditions');
  if (manifestOf(ruleset).family !== 'hack') {
    checkCaster(ruleset as TomeRuleset, hero);
    return;
  }
  if (hero.level !== undefined) levelOf(hero);
  propertiesNamed(hero.properties, 'hero.properties');
  speedOf(hero, gearOf(ruleset as Ruleset & Wardrobe, hero, notes));
  if (!modelsCasting(ruleset)) return;
  if (hero.role !== undefined) roleOf(ruleset, hero);
  skillsOf(hero);
  for (const [at, spell] of (hero.spells ?? []).entries()) spellNamed(ruleset, spell, `hero.spells[${at}]`);
}

function casterIfWhole(ruleset: CastingRuleset, hero: Hero): Spellcaster | undefined {
  try {
    return spellcasterOf(ruleset, hero);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'missing') return undefined;
    throw error;
  }
}

/** None for a hero who lacks a figure that casting needs. */
function spellsFor(hero: Hero, ruleset: Ruleset): SheetSpells {
  if (!modelsCasting(ruleset)) return {};
  const caster = casterIfWhole(ruleset, hero);
  if (!caster) return {};
  return Object.fromEntries(
    ruleset.tables.spells.map((spell) => [
      spell.name,
      { failPercent: ruleset.failPercent(caster, spell), energyCost: ruleset.energyCost(caster, spell) },
    ]),
  );
}

function summaryOf({
  level,
  race,
  role,
  hp,
  currentHp,
  conditions = [],
  wearing = [],
  spells = [],
}: Hero): string {
  const counted = ({ length }: readonly string[], noun: string): string | false =>
    length > 0 && `${length} ${noun}${length === 1 ? '' : 's'}`;
  const parts = [
    [level && `level ${level}`, race, role].filter(Boolean).join(' '),
    hp && `${currentHp !== undefined && currentHp < hp ? `${currentHp} of ` : ''}${hp} hit points`,
    ...conditions,
    counted(wearing, 'worn item'),
    counted(spells, 'spell'),
  ].filter(Boolean);
  return `Read a kept hero${parts.length > 0 ? `: ${parts.join(', ')}` : ''}.`;
}
