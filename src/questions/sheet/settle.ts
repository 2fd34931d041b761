import { lookUp } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { listed, quote } from '../../base/text.ts';
import type { Gear, Piece, Wardrobe } from '../../games/hack/index.ts';
import {
  type CastingRuleset,
  hasPower,
  RANKS,
  type Rank,
  roleOf,
  SCHOOLS,
  type School,
  type Skills,
  type Spell,
  type Spellcaster,
  spellcasterOf,
  startingSkills,
} from '../../games/hack/index.ts';
import type { NetHackSheet } from '../../readers/sheet/sheet.ts';
import type { Inventory, WornItem } from './items.ts';

// The game's Fail column settles what a text leaves open: what an item is, and the rank in a school.

export interface Settled {
  readonly gear: Gear;
  readonly skills: Skills;
  /** How badly it fits the text: 0 if every figure is matched by the likeliest guesses. */
  readonly misfit: number;
}

interface Clue {
  readonly spell: Spell;
  readonly failPercent: number;
}

/** One figure unmatched outweighs any number of unlikely guesses. */
export const UNMATCHED = 1_000;

/** An item's options, in groups that cast alike, the largest and so the likeliest first. */
function groupsOf({ options }: WornItem): Piece[][] {
  const groups = new Map<string, Piece[]>();
  for (const piece of options) {
    const { name, metallic, slot, weight } = piece.armor;
    const key = hasPower(piece, 'harmless metal') ? name : `${metallic} ${slot === 'shield' ? weight : ''}`;
    groups.set(key, [...(groups.get(key) ?? []), piece]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

/** Of items that cast alike, one that grants nothing which the hero may well lack. */
function plainestOf(wardrobe: Wardrobe, group: readonly Piece[]): Piece {
  const first = group[0] as Piece;
  const isPlain = ({ properties }: Piece['armor']): boolean => properties.length === 0;
  const own = group.length === 1 ? first : group.find(({ armor }) => isPlain(armor));
  if (own) return own;
  const { slot, metallic, ac } = first.armor;
  const standIns = wardrobe.tables.armor.filter(
    (one) => one.slot === slot && one.metallic === metallic && isPlain(one),
  );
  const armor =
    standIns.find((one) => one.name.startsWith('leather')) ?? standIns.find((one) => one.ac === ac);
  return armor ? { ...first, name: armor.name, armor } : first;
}

/** Every way to choose a group for each item, as the place of each choice. */
function choicesOf(groups: readonly (readonly unknown[])[]): number[][] {
  return groups.reduce<number[][]>(
    (ways, one) => ways.flatMap((way) => one.map((_, at) => [...way, at])),
    [[]],
  );
}

function settleSkills(
  ruleset: CastingRuleset,
  caster: Spellcaster,
  clues: readonly Clue[],
  open: readonly School[],
): Settled {
  const missed = (skills: Skills, among: readonly Clue[]): number =>
    among.filter(
      ({ spell, failPercent }) => ruleset.failPercent({ ...caster, skills }, spell) !== failPercent,
    ).length;
  const skills: Partial<Record<School, Rank>> = { ...caster.skills };
  let misfit = 0;
  for (const school of open) {
    const own = clues.filter(({ spell }) => spell.school === school);
    const [least, most] = [skills[school], caster.role.maxSkills?.[school]].map((rank) =>
      RANKS.indexOf(rank ?? 'unskilled'),
    );
    const ranks = RANKS.slice(least, Math.max(least as number, most as number) + 1);
    const steps = ranks.findIndex((rank) => missed({ [school]: rank }, own) === 0);
    if (steps <= 0) continue;
    skills[school] = ranks[steps];
    misfit += steps;
  }
  return { gear: caster.gear, skills, misfit: misfit + UNMATCHED * missed(skills, clues) };
}

function noteItem(
  item: WornItem,
  group: readonly Piece[],
  taken: Piece,
  byColumn: boolean,
  notes: Notes,
): void {
  if (item.options.length === 1) return;
  const reason = byColumn ? ', by the Fail column' : '';
  const others = (byColumn ? group : item.options)
    .map(({ name }) => name)
    .filter((name) => name !== taken.name);
  if (others.length === 0) notes.assume(`${quote(item.shown)} is the ${taken.name}${reason}`);
  else
    notes.assume(
      `${quote(item.shown)} counts as the ${taken.name}${reason}; it may be the ${listed(others, 'or')}`,
    );
}

function noteSkills(open: readonly School[], before: Skills, after: Skills, notes: Notes): void {
  const raised = open.filter((school) => after[school] !== before[school]);
  for (const school of raised) notes.assume(`the rank in ${school} is ${after[school]}, by the Fail column`);
  if (raised.length === open.length) return;
  const basic = open.filter((school) => !raised.includes(school) && after[school]);
  const ranks = basic.length > 0 ? `basic in ${listed(basic)}, else unskilled` : 'unskilled';
  notes.assume(`skills that the text does not show are those the role starts with: ${ranks}`, {
    about: 'skills',
  });
}

/** The gear with each unidentified item at its likeliest, for a game whose casting we lack. */
export function likeliestGear(wardrobe: Wardrobe, inventory: Inventory, notes: Notes): Gear {
  const worn = inventory.worn.map((item) => {
    const group = groupsOf(item)[0] as Piece[];
    const piece = plainestOf(wardrobe, group);
    noteItem(item, group, piece, false, notes);
    return piece;
  });
  return { ...inventory, worn };
}

export function settle(
  ruleset: CastingRuleset,
  sheet: NetHackSheet,
  inventory: Inventory,
  notes: Notes,
  known?: Skills,
): Settled {
  const { hero } = sheet;
  const role = roleOf(ruleset, hero);
  const hasSkills = ruleset.tables.spells.some(({ school }) => school !== undefined);
  const open = sheet.showsAllSkills || !hasSkills ? [] : SCHOOLS.filter((school) => !sheet.skills[school]);
  const skills = { ...(open.length > 0 ? (known ?? startingSkills(role)) : {}), ...sheet.skills };
  const stats = { ...spellcasterOf(ruleset, { ...hero, wearing: [], skills: {} }), skills };
  const rows = sheet.spells.map((shown) => ({ ...shown, spell: lookUp(ruleset.tables.spells, shown.name) }));
  const clues = rows.filter(
    (row): row is typeof row & Clue => row.spell !== undefined && row.failPercent !== undefined,
  );
  const strangers = rows.filter(({ spell, level }) => spell?.level !== level).length;

  const groups = inventory.worn.map(groupsOf);
  const tries = choicesOf(groups).map((choice) => {
    const worn = choice.map((at, item) => plainestOf(ruleset, groups[item]?.[at] as Piece[]));
    const settled = settleSkills(ruleset, { ...stats, gear: { ...inventory, worn } }, clues, open);
    return { ...settled, choice, misfit: settled.misfit + choice.filter((at) => at > 0).length };
  });
  const best = tries.reduce((a, b) => (b.misfit < a.misfit ? b : a));
  for (const [at, item] of inventory.worn.entries()) {
    const rivals = tries.filter(({ choice }) => choice[at] !== best.choice[at]);
    const byColumn =
      best.choice[at] !== 0 ||
      (rivals.length > 0 && rivals.every(({ misfit }) => misfit >= best.misfit + UNMATCHED));
    noteItem(
      item,
      groups[at]?.[best.choice[at] as number] as Piece[],
      best.gear.worn[at] as Piece,
      byColumn,
      notes,
    );
  }
  noteSkills(
    known ? open.filter((school) => best.skills[school] !== skills[school]) : open,
    skills,
    best.skills,
    notes,
  );
  return { gear: best.gear, skills: best.skills, misfit: best.misfit + UNMATCHED * strangers };
}
