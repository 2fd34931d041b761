import { ATTRIBUTES, type Attribute, type Hero } from '../../base/hero.ts';
import type { Notes } from '../../base/notes.ts';
import { hitPointsWithinLimit } from './status.ts';

// Follows display_player and dump_skills. Each reads the sheet as one line, since mail and forums wrap it anywhere.

const HIGHEST_STAT = 40;
/** What stands to the right of the race, class and body: 2.4 has only the stats there. */
const NEXT_COLUMN =
  '(?: ?(?:Weight|Social Class) \\d| ?(?:STR|INT|WIS|DEX|CON|CHR)[:!]| (?:Class|Body|God) :)';

export function numberAfter(sheet: string, label: string): number | undefined {
  const digits = new RegExp(`${label} ?(-?\\d+)`).exec(sheet)?.[1];
  return digits === undefined ? undefined : Number(digits) || 0;
}

export function wordsAfter(sheet: string, label: 'Race' | 'Class' | 'Body' | 'God'): string | undefined {
  return new RegExp(`\\b${label} ?: (.{1,80}?)${NEXT_COLUMN}`, 'i').exec(sheet)?.[1];
}

/** On the linear scale, where 18/150 is 33. A drained stat is in lower case, and comes before its maximum. */
export function statsIn(sheet: string): Partial<Record<Attribute, number>> {
  // A screen pasted above the sheet has stats too.
  const panel = sheet.slice(Math.max(0, sheet.search(/\bName ?: /)));
  const stats: Partial<Record<Attribute, number>> = {};
  for (const attribute of ATTRIBUTES) {
    const label = attribute === 'cha' ? 'chr' : attribute;
    const [, whole, part] = new RegExp(`${label}[:!] ?(\\d+)(?:/(\\d+|\\*+))?`, 'i').exec(panel) ?? [];
    if (whole === undefined) continue;
    const extra = part?.startsWith('*') ? HIGHEST_STAT : Math.trunc(Number(part ?? 0) / 10);
    stats[attribute] = Math.min(HIGHEST_STAT, Number(whole) + extra);
  }
  return stats;
}

/** Since 2.3.2 a pool is written "now/ most". Before, each figure had a line. */
function poolIn(sheet: string, label: string, oldLabel = label): { now?: number; most?: number } {
  const [, now, most] = new RegExp(`${label} (-?\\d+) ?/ ?(\\d+)`).exec(sheet) ?? [];
  if (most !== undefined) return { now: Number(now), most: Number(most) };
  return { now: numberAfter(sheet, `Cur ${oldLabel}`), most: numberAfter(sheet, `Max ${oldLabel}`) };
}

function poolsIn(sheet: string, notes: Notes): Hero {
  const life = poolIn(sheet, '(?:Hit|Death) Points');
  const mana = poolIn(sheet, 'Spell Points', 'SP \\(Mana\\)');
  const sanity = poolIn(sheet, 'Sanity');
  const whole = { hp: hitPointsWithinLimit(life.most, notes), maxMana: mana.most, sanity: sanity.most };
  // A hero of ToME lives on at 0.
  if ((life.now ?? 0) < 0 || (sanity.now ?? 0) < 0 || /\bYour body was\b/.test(sheet)) {
    notes.assume('the hero is dead or retired, so starts whole');
    return whole;
  }
  if (life.now === 0) notes.assume('0 hit points now count as 1');
  if (sanity.now !== sanity.most)
    notes.assume(`sanity is ${sanity.now} as now, and does not return to its maximum`);
  return {
    ...whole,
    currentHp: life.now === undefined ? undefined : Math.min(Math.max(1, life.now), whole.hp ?? 1),
    energy: mana.now === undefined ? undefined : Math.max(0, mana.now),
    sanity: sanity.now ?? sanity.most,
  };
}

/** What the armour gives by itself, and what is added to that. */
export function armorClassIn(sheet: string): { base: number; bonus: number } | undefined {
  const [, base = numberAfter(sheet, 'Base AC'), bonus = numberAfter(sheet, 'To AC')] =
    /\bAC (-?\d+) ?\+ ?(-?\d+) Gold/.exec(sheet) ?? [];
  return base === undefined || bonus === undefined ? undefined : { base: Number(base), bonus: Number(bonus) };
}

function faithIn(sheet: string): Hero {
  const god = wordsAfter(sheet, 'God')?.toLowerCase();
  return god === undefined || /^(?:nobody|none)$/.test(god)
    ? {}
    : { god, piety: numberAfter(sheet, '\\bPiety') };
}

export function figuresIn(sheet: string, notes: Notes): Hero {
  const ac = armorClassIn(sheet);
  const speed = /\bSpeed (?:Normal|(?:Fast|Slow) \(([+-]\d+)\))/.exec(sheet);
  return {
    role: wordsAfter(sheet, 'Class')?.toLowerCase(),
    race: wordsAfter(sheet, 'Race')?.toLowerCase(),
    level: numberAfter(sheet, 'Hit -?\\d+ Level'),
    ...poolsIn(sheet, notes),
    ac: ac && ac.base + ac.bonus,
    depth: numberAfter(sheet, 'You are currently on level'),
    speed: speed ? Number(speed[1] ?? 0) : undefined,
    experience: numberAfter(sheet, 'Damage -?\\d+ Experience'),
    ...faithIn(sheet),
  };
}

/** Builds after 2.4.0 write "%s" for a skill that has others under it, so the first of those must name it. */
const PARENT_SKILLS: readonly (readonly [parent: string, children: RegExp])[] = [
  ['weaponmastery', /^(?:sword|axe|hafted|polearm)-mastery$/],
  ['archery', /^(?:sling|bow|crossbow|boomerang)-mastery$/],
  ['combat', /^(?:weaponmastery|archery|barehand-combat|bearform-combat|boulder-throwing|antimagic)$/],
  ['sneakiness', /^(?:stealth|disarming|backstab|stealing|dodging)$/],
  ['magic', /^(?:magic-device|spell-power|sorcery|mana)$/],
  ['spirituality', /^(?:prayer|mindcraft|music)$/],
  ['monster-lore', /^(?:summoning|corpse-preservation|possession|symbiosis|mimicry)$/],
];

/** Each skill, and what a point adds to it. */
export function skillsIn(
  sheet: string,
  unread: string[],
): Record<'skills' | 'skillGains', Record<string, number>> {
  const rows = sheet.matchAll(/ [-+.] ([A-Z][A-Za-z' -]{0,40}?|%s) (-?\d+\.\d+) \[(-?\d+\.\d+)\]/g);
  const skills: [string, number][] = [];
  const gains: [string, number][] = [];
  let below = '';
  for (const [row, written = '', value, gain] of [...rows].reverse()) {
    const parent = PARENT_SKILLS.find(([, children]) => children.test(below))?.[0] ?? '';
    below = written === '%s' ? parent : written.toLowerCase();
    if (below) skills.push([below, Number(value)]);
    else unread.push(row.trim());
    if (below && Number(gain) !== 0) gains.push([below, Number(gain)]);
  }
  return { skills: Object.fromEntries(skills.reverse()), skillGains: Object.fromEntries(gains.reverse()) };
}
