import { checkLimit, LIMITS } from '../../base/limits.ts';

export interface Equipment {
  /** The kinds of armour worn, without their egos' and artifacts' names. */
  readonly wearing: readonly string[];
  readonly weapon?: {
    readonly name: string;
    readonly dice: number;
    readonly sides: number;
    readonly toDam: number;
    readonly slays: readonly string[];
  };
  readonly symbiote?: { readonly name: string; readonly hp: number };
  /** The sum of the armour's own figures, without their bonuses. */
  readonly baseAc: number;
  readonly luck: number;
  readonly speed: number;
  readonly spellBonus: number;
  readonly manaBonus: number;
  /** Rows that would matter in a fight, and are not in the rest. */
  readonly unread: readonly string[];
}

const WEAPON_SLOTS = /^[a-c]/;
const ARMOR_SLOTS = /^[n-y]/;
const SYMBIOTE_SLOT = 'z';
const ROW_START = / (?=[a-z{|]\) )/;
const DICE = /\((\d+)d(\d+)\)/;

// biome-ignore format: a family to a line
const ARMOR_KINDS = new RegExp(`(?:${[
  '(?:Elven |Shadow |Fur )?Cloak',
  '(?:Soft Leather|Hard Leather|Metal Shod) Boots',
  '(?:Hard Leather|Metal) Cap|(?:Iron|Steel|Dragon) Helm|(?:Massive Iron|Iron|Golden|Jewel Encrusted) Crown',
  'Leather Gloves|Gauntlets|Cesti',
  '(?:Small|Large) (?:Leather|Metal) Shield|Dragon Shield|Shield of Deflection',
  'Robe|Filthy Rag|Leather Jacket|Thunderlord Coat|(?:Soft|Hard) Studded Leather',
  '(?:Soft Leather|Hard Leather|Metal Brigandine|Metal Lamellar|Rhino Hide|Stone and Hide|Cord|Paper|Padded) Armour',
  '(?:Partial|Full|Ribbed) Plate Armour|(?:Adamantite|Mithril) Plate Mail',
  '(?:Leather|Metal|[\\w-]+ Dragon) Scale Mail|(?:Rusty |Augmented |Bar |Mithril |Double )?Chain Mail',
  '(?:Double )?Ring Mail|Splint Mail',
].join('|')})\\b`);

/** An item's name without its article, its figures, and the name of its ego or artifact. */
function plainName(text: string): string {
  return text
    .replace(/ [([{'].*$/, '')
    .replace(/^(?:an?|the|\d+) (?:.*\b(?:pair|set) of )?/i, '')
    .replace(/ of .*$/, '')
    .slice(0, 100)
    .toLowerCase();
}

interface Row {
  readonly slot: string;
  /** Without its inscription and its description. */
  readonly text: string;
  /** With its description. */
  readonly whole: string;
}

export function rowsIn(section: string): Row[] {
  const rows = section
    .replace(/\{[^{}]{0,80}\}/g, '')
    .split(ROW_START)
    .slice(1);
  checkLimit(rows.length, LIMITS.listLength, 'lines of equipment', 'text');
  return rows
    .map((row) => ({
      slot: row.charAt(0),
      whole: row,
      text: row
        .slice(3, 200)
        .replace(/ It [a-z].*/, '')
        .trim(),
    }))
    .filter(({ text }) => !text.startsWith('(nothing)'));
}

function symbioteIn({ text }: Row): Equipment['symbiote'] {
  const [, written, hp] = /^(?:an? )?(.+?) \(([1-9]\d*) hp\)/.exec(text) ?? [];
  return written ? { name: written.replace(/ named .*/, ''), hp: Number(hp) } : undefined;
}

/** What a weapon's description says of each slay and brand (`object_out_desc` in object1.c). */
const SLAYS = Object.entries({
  'slay animal': /deadly against natural/,
  'slay evil': /against evil/,
  'slay undead': /strikes at undead/,
  'slay demon': /strikes at demons/,
  'slay orc': /deadly against orcs/,
  'slay troll': /deadly against trolls/,
  'slay giant': /deadly against giants/,
  'slay dragon': /deadly against dragons/,
  'kill undead': /bane of undead/,
  'kill demon': /bane of demons/,
  'kill dragon': /bane of dragons/,
  'acid brand': /extra damage from [^.]{0,40}acid/,
  'lightning brand': /extra damage from [^.]{0,40}electricity/,
  'fire brand': /extra damage from [^.]{0,40}fire/,
  'cold brand': /extra damage from [^.]{0,40}frost/,
  'poison brand': /poisons your foes/,
});

function weaponIn({ text, whole }: Row): Equipment['weapon'] {
  const [, dice, sides] = DICE.exec(text) ?? [];
  if (!dice) return undefined;
  return {
    name: `${/blessed by the gods|\(Blessed\)/.test(whole) ? 'blessed ' : ''}${plainName(text)}`,
    dice: Number(dice),
    sides: Number(sides),
    toDam: Number(/\([+-]\d+, ?([+-]\d+)\)/.exec(text)?.[1] ?? 0),
    slays: SLAYS.filter(([, words]) => words.test(whole)).map(([name]) => name),
  };
}

/** The percent of mana that a point of bonus adds. */
const MANA_STEP = 20;

/** What the descriptions of the items add to a figure. */
function changeOf(section: string, figure: string): number {
  const changes = section.matchAll(
    new RegExp(`It (in|de)creases your [^.]{0,200}?\\b${figure}\\b[^.]{0,200}? by -?(\\d+)`, 'g'),
  );
  return [...changes].reduce((sum, [, way, by]) => sum + Number(by) * (way === 'in' ? 1 : -1), 0);
}

/** `section` is the sheet's list of equipment, as one line. */
export function equipmentIn(section: string): Equipment {
  const rows = rowsIn(section);
  // The arm may hold a staff or a horn, which has no armour figure.
  const armor = rows.filter(({ slot, text }) => ARMOR_SLOTS.test(slot) && /\[\d/.test(text));
  const hands = rows.filter(({ slot }) => WEAPON_SLOTS.test(slot));
  const carried = rows.filter(({ slot }) => slot === SYMBIOTE_SLOT);
  const wielded = hands.find(weaponIn);
  const worn = carried.find(symbioteIn);
  return {
    wearing: armor.map(({ text }) => ARMOR_KINDS.exec(text)?.[0].toLowerCase() ?? plainName(text)),
    weapon: wielded && weaponIn(wielded),
    symbiote: worn && symbioteIn(worn),
    baseAc: rows.reduce((sum, { text }) => sum + Number(/\[(\d+)[,\]]/.exec(text)?.[1] ?? 0), 0),
    luck: changeOf(section, 'luck'),
    speed: changeOf(section, '(?<!attack )speed'),
    spellBonus: changeOf(section, 'spell power'),
    manaBonus: Math.trunc(changeOf(section, 'mana capacity') / MANA_STEP),
    unread: [...hands, ...carried]
      .filter((row) => row !== wielded && row !== worn)
      .map(({ slot, text }) => `${slot}) ${text}`),
  };
}
