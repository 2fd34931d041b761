import { belongingOf, type Gear, isPiece, type Wardrobe } from '../../core/gear.ts';
import type { Hero } from '../../core/hero.ts';
import { writeItem } from '../../core/item.ts';
import { lookUp } from '../../core/names.ts';
import { Notes } from '../../core/notes.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { roleOf } from '../../core/spellcaster.ts';
import type { CastingRuleset } from '../../core/spellcasting.ts';
import { quote } from '../../core/text.ts';
import { stated } from '../../readers/sheet/lines.ts';
import type { NetHackSheet } from '../../readers/sheet/sheet.ts';
import { loadRuleset } from '../rulesets.ts';
import { intrinsicsOf } from './intrinsics.ts';
import { inventoryOf } from './items.ts';
import { likeliestGear, type Settled, settle, UNMATCHED } from './settle.ts';
import { startingSkills } from './starting-skills.ts';
import { ONLY_GEAR_SHOWN, withUnseenGear } from './unseen-gear.ts';

/** A text as understood under one ruleset. */
export interface Understanding extends Settled {
  readonly ruleset: Ruleset;
  /** Whether anything worn may be missing from the gear. */
  readonly lacksGear: boolean;
  readonly notes: Notes;
}

/** dNetHack's hero has no casting of its own here, whatever its encounters borrow. */
export function modelsCasting(ruleset: Ruleset): ruleset is CastingRuleset {
  return ruleset.game === 'nethack' || ruleset.game === 'fiqhack';
}

/** Every ruleset of the NetHack family has tables of items. */
const wardrobeOf = (ruleset: Ruleset): Wardrobe => ruleset as Ruleset & Wardrobe;

/** Worse than any fit that knows the hero's role. */
const UNKNOWN_ROLE = 1e9;

function understand(sheet: NetHackSheet, ruleset: Ruleset): Understanding {
  const notes = new Notes();
  const wardrobe = wardrobeOf(ruleset);
  const inventory = inventoryOf(wardrobe, sheet.items, sheet.hero, notes);

  const common = { ruleset, notes, lacksGear: !sheet.showsAllGear || inventory.unknown.length > 0 };
  // No ruleset can tell what an unidentified ring is.
  const strangers = inventory.unknown.filter((item) => !item.endsWith(' ring')).length;
  const name = sheet.hero.role ?? '';
  if (modelsCasting(ruleset) && lookUp(ruleset.tables.roles, name)) {
    const settled = settle(ruleset, sheet, withUnseenGear(ruleset, sheet, inventory, notes), notes);
    return { ...common, ...settled, misfit: settled.misfit + strangers };
  }
  if (!sheet.showsAllGear) notes.assume(ONLY_GEAR_SHOWN);
  if (!sheet.showsAllSkills)
    notes.assume('skills that the text does not show are those the role starts with');
  const skills = { ...(sheet.showsAllSkills ? {} : startingSkills({ name })), ...sheet.skills };
  // With no formula to test it by, it is chosen only over rulesets that miss some figure.
  const misfit = modelsCasting(ruleset) ? UNKNOWN_ROLE : UNMATCHED - 1;
  return { ...common, gear: likeliestGear(wardrobe, inventory, notes), skills, misfit: misfit + strangers };
}

/** The text as read under whichever of these rulesets fits it best. A perfect fit spares loading the rest. */
export async function bestUnderstanding(
  sheet: NetHackSheet,
  choices: readonly (Ruleset | string)[],
): Promise<Understanding> {
  let best: Understanding | undefined;
  for (const choice of choices) {
    const tried = understand(sheet, typeof choice === 'string' ? await loadRuleset(choice) : choice);
    if (!best || tried.misfit < best.misfit) best = tried;
    if (best.misfit === 0) break;
  }
  return best as Understanding;
}

/** The same gear as another ruleset has it. */
function gearIn(wardrobe: Wardrobe, gear: Gear, notes: Notes): Gear {
  const worn = gear.worn.flatMap((piece) => {
    const same = belongingOf(wardrobe, writeItem(piece), 'text');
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

function spellsKnown(sheet: NetHackSheet, ruleset: Ruleset): string[] | undefined {
  if (sheet.spells.length === 0 || !modelsCasting(ruleset)) return undefined;
  const remembered = sheet.spells.filter(({ forgotten }) => !forgotten);
  return remembered.flatMap(({ name }) => lookUp(ruleset.tables.spells, name)?.name ?? []);
}

/** The hero of a text, in the words of `ruleset`. */
export function heroOf(sheet: NetHackSheet, read: Understanding, ruleset: Ruleset, notes: Notes): Hero {
  notes.adopt(read.notes);
  const gear = ruleset === read.ruleset ? read.gear : gearIn(wardrobeOf(ruleset), read.gear, notes);
  return stated({
    ...sheet.hero,
    role: modelsCasting(ruleset) ? roleOf(ruleset, sheet.hero).name : sheet.hero.role,
    skills: read.skills,
    spells: spellsKnown(sheet, ruleset),
    wearing: gear.worn.map(writeItem),
    wielding: gear.wielded && writeItem(gear.wielded),
    carrying: gear.carried.map(writeItem),
    ...intrinsicsOf(read.ruleset, sheet.hero, read.gear, sheet.traits, notes),
    magicCancellation: ownCancellation(sheet, read),
  });
}
