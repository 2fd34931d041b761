import type { Hero } from '../../base/hero.ts';
import { writeItem } from '../../base/item.ts';
import { lookUp } from '../../base/names.ts';
import { Notes } from '../../base/notes.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { listed, quote } from '../../base/text.ts';
import type { CastingRuleset, WeaponSkills } from '../../games/hack/index.ts';
import {
  type Gear,
  gearOf,
  isPiece,
  itemOf,
  redress,
  roleOf,
  skillsOf,
  startingSkills,
  startingWeaponSkills,
  trainingOf,
  type Wardrobe,
  weaponSkillsOf,
} from '../../games/hack/index.ts';
import { stated } from '../../readers/sheet/lines.ts';
import type { NetHackSheet } from '../../readers/sheet/sheet.ts';
import { loadRuleset } from '../rulesets.ts';
import { intrinsicsAfter, intrinsicsOf } from './intrinsics.ts';
import { type Inventory, inventoryOf, isJewel } from './items.ts';
import { likeliestGear, type Settled, settle, UNMATCHED } from './settle.ts';
import { ONLY_GEAR_SHOWN, showsAllArmor, withUnseenGear } from './unseen-gear.ts';
import { figuresAfter, inventoryAfter, unshownFigures } from './update.ts';

/** A text as understood under one ruleset. */
export interface Understanding extends Settled {
  readonly ruleset: Ruleset;
  /** Whether anything worn may be missing from the gear. */
  readonly lacksGear: boolean;
  readonly inventory: Inventory;
  /** The hero's figures, from the text and from the hero that it updates. */
  readonly figures: Hero;
  readonly notes: Notes;
}

/** Classic dNetHack's hero has no casting of its own here, whatever its encounters borrow. */
export function modelsCasting(ruleset: Ruleset): ruleset is CastingRuleset {
  return 'failPercent' in ruleset;
}

/** Every ruleset of the NetHack family has tables of items. */
const wardrobeOf = (ruleset: Ruleset): Wardrobe => ruleset as Ruleset & Wardrobe;

/** Worse than any fit that knows the hero's role. */
const UNKNOWN_ROLE = 1e9;

/** The inventory and figures of a hero known before, as the text changes them. */
function updated(
  wardrobe: Wardrobe,
  sheet: NetHackSheet,
  before: Hero,
  shown: Inventory,
): Pick<Understanding, 'inventory' | 'figures'> {
  const gear = gearOf(wardrobe, before);
  const inventory = inventoryAfter(gear, shown, sheet.inventory);
  const moved = redress(wardrobe, before, gear, likeliestGear(wardrobe, inventory, new Notes()));
  return { inventory, figures: { ...figuresAfter(before, sheet), ...unshownFigures(moved, sheet.hero) } };
}

function understand(text: NetHackSheet, ruleset: Ruleset, before: Hero | undefined): Understanding {
  const notes = new Notes();
  const wardrobe = wardrobeOf(ruleset);
  const shown = inventoryOf(wardrobe, text.items, { wearing: before?.wearing, ...text.hero }, notes);
  const { inventory, figures } = before
    ? updated(wardrobe, text, before, shown)
    : { inventory: shown, figures: figuresAfter(undefined, text) };
  const sheet = { ...text, hero: figures };
  const lacksArmor = !before && !showsAllArmor(sheet);
  const common = {
    ruleset,
    notes,
    inventory,
    figures,
    lacksGear: lacksArmor || inventory.unknown.length > 0,
  };
  // No ruleset can tell what an unidentified ring is.
  const strangers = inventory.unknown.filter((item) => !isJewel(item)).length;
  const name = figures.role ?? '';
  const known = before?.skills && skillsOf(before);
  if (modelsCasting(ruleset) && lookUp(ruleset.tables.roles, name)) {
    const guess = before ? inventory : withUnseenGear(ruleset, sheet, inventory, notes);
    const settled = settle(ruleset, sheet, guess, notes, known);
    return { ...common, ...settled, misfit: settled.misfit + strangers };
  }
  if (lacksArmor) notes.assume(ONLY_GEAR_SHOWN);
  if (!sheet.showsAllSkills && !known)
    notes.assume('skills that the text does not show are those the role starts with', { about: 'skills' });
  const skills = { ...(sheet.showsAllSkills ? {} : (known ?? startingSkills({ name }))), ...sheet.skills };
  // With no formula to test it by, it is chosen only over rulesets that miss some figure.
  const misfit = modelsCasting(ruleset) ? UNKNOWN_ROLE : UNMATCHED - 1;
  return { ...common, gear: likeliestGear(wardrobe, inventory, notes), skills, misfit: misfit + strangers };
}

/** The text as read under whichever of these rulesets fits it best. A perfect fit spares loading the rest. */
export async function bestUnderstanding(
  sheet: NetHackSheet,
  choices: readonly (Ruleset | string)[],
  before?: Hero,
): Promise<Understanding> {
  let best: Understanding | undefined;
  for (const choice of choices) {
    const tried = understand(sheet, typeof choice === 'string' ? await loadRuleset(choice) : choice, before);
    if (!best || tried.misfit < best.misfit) best = tried;
    if (best.misfit === 0) break;
  }
  return best as Understanding;
}

/** The same gear as another ruleset has it. */
function gearIn(wardrobe: Wardrobe, gear: Gear, notes: Notes): Gear {
  const worn = gear.worn.flatMap((piece) => {
    const same = itemOf(wardrobe, writeItem(piece), 'text');
    if (!isPiece(same)) notes.leaveOut(`the worn ${quote(piece.name)}, which ${wardrobe.id} lacks`);
    return isPiece(same) ? [same] : [];
  });
  return { ...gear, worn };
}

/** A shown magic cancellation that the gear does not account for is the hero's own, such as a god's gift. */
function ownCancellation(sheet: NetHackSheet, { ruleset, gear }: Understanding): number | undefined {
  const shown = sheet.traits?.magicCancellation ?? 0;
  return modelsCasting(ruleset) && shown > ruleset.magicCancellation(gear, 0) ? shown : undefined;
}

function spellsKnown(sheet: NetHackSheet, ruleset: Ruleset, before: Hero | undefined): Hero['spells'] {
  if (sheet.spells.length === 0 || !modelsCasting(ruleset)) return before?.spells;
  const named = (name: string): string | never[] => lookUp(ruleset.tables.spells, name)?.name ?? [];
  const shown = sheet.spells.flatMap(({ name }) => named(name));
  const kept = sheet.showsAllSpells
    ? []
    : (before?.spells ?? []).flatMap(named).filter((name) => !shown.includes(name));
  return [...kept, ...sheet.spells.flatMap(({ name, forgotten }) => (forgotten ? [] : named(name)))];
}

/** Those above unskilled. What the text does not show is as it was, or as the role starts. */
function weaponSkillsFor(
  sheet: NetHackSheet,
  { role = '' }: Hero,
  ruleset: Ruleset,
  before: Hero | undefined,
  notes: Notes,
): WeaponSkills {
  const starting = startingWeaponSkills(trainingOf(ruleset), role);
  const unshown = sheet.showsAllWeaponSkills ? {} : before?.skills ? weaponSkillsOf(before) : starting;
  const guessed = Object.keys(unshown).filter((skill) => !(skill in sheet.weaponSkills));
  if (unshown === starting && guessed.length > 0)
    notes.assume(
      `weapon skills that the text does not show are the role's first: basic in ${listed(guessed)}`,
      { about: 'weapon' },
    );
  const all = Object.entries({ ...unshown, ...sheet.weaponSkills });
  return Object.fromEntries(all.filter(([, rank]) => rank !== 'unskilled'));
}

/** The hero of a text, in the words of `ruleset`. */
export function heroOf(
  sheet: NetHackSheet,
  read: Understanding,
  ruleset: Ruleset,
  before: Hero | undefined,
  notes: Notes,
): Hero {
  notes.adopt(read.notes);
  const { figures } = read;
  const gear = ruleset === read.ruleset ? read.gear : gearIn(wardrobeOf(ruleset), read.gear, notes);
  const intrinsics =
    before?.properties && !sheet.traits
      ? intrinsicsAfter(ruleset, before, figures)
      : intrinsicsOf(read.ruleset, figures, read.gear, sheet.traits, notes);
  const wielding = gear.wielded && writeItem(gear.wielded);
  return stated({
    ...figures,
    role: modelsCasting(ruleset) ? roleOf(ruleset, figures).name : figures.role,
    skills: { ...read.skills, ...weaponSkillsFor(sheet, figures, ruleset, before, notes) },
    spells: spellsKnown(sheet, ruleset, before),
    wearing: gear.worn.map(writeItem),
    wielding,
    // Dice that were given by hand are those of the old weapon.
    weapon: sheet.inventory === 'none' || wielding === before?.wielding ? before?.weapon : undefined,
    carrying: gear.carried.map(writeItem),
    ...intrinsics,
    ...(!sheet.traits && !before?.properties && before?.speed !== undefined && { speed: before.speed }),
    magicCancellation: sheet.traits ? ownCancellation(sheet, read) : before?.magicCancellation,
  });
}
