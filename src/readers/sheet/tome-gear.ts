import { checkLimit, LIMITS } from '../../core/limits.ts';
import { allMatches } from './lines.ts';

export interface Equipment {
  /** The kinds of armour worn, without their egos' and artifacts' names. */
  readonly wearing: readonly string[];
  readonly weapon?: {
    readonly name: string;
    readonly dice: number;
    readonly sides: number;
    readonly toDam: number;
  };
  readonly luck: number;
}

const WEAPON_SLOTS = /^[a-c]/;
const ARMOR_SLOTS = /^[n-y]/;
const ITEM_ROW = /^([a-z{|])\) (?!\(nothing\))(.*)$/;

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

export function equipmentIn(lines: readonly string[]): Equipment {
  const from = lines.findIndex((line) => line.startsWith('[Character Equipment]'));
  const to = lines.findIndex((line) => line.startsWith('[Character Inventory]'));
  const section = from < 0 ? [] : lines.slice(from, to);
  checkLimit(section.length, LIMITS.listLength, 'lines of equipment', 'text');
  const rows = allMatches(section, ITEM_ROW).map(([, slot = '', text = '']) => ({ slot, text }));
  // The arm may hold a staff or a horn, which has no armour figure.
  const armor = rows.filter(({ slot, text }) => ARMOR_SLOTS.test(slot) && /\[\d/.test(text));
  const wielded = rows.find(({ slot }) => WEAPON_SLOTS.test(slot))?.text ?? '';
  const [, dice, sides] = /\((\d+)d(\d+)\)/.exec(wielded) ?? [];
  const toDam = Number(/\([+-]\d+, ?([+-]\d+)\)/.exec(wielded)?.[1] ?? 0);
  const luckChanges = section
    .join(' ')
    .matchAll(/It (in|de)creases your [^.]{0,200}?\bluck\b[^.]{0,200}? by (\d+)/g);
  return {
    wearing: armor.map(({ text }) => ARMOR_KINDS.exec(text)?.[0].toLowerCase() ?? plainName(text)),
    weapon: dice ? { name: plainName(wielded), dice: Number(dice), sides: Number(sides), toDam } : undefined,
    luck: [...luckChanges].reduce((sum, [, way, by]) => sum + Number(by) * (way === 'in' ? 1 : -1), 0),
  };
}

/** The rows of the grid of flags that a rule reads. */
const GRID_ROWS: ReadonlyMap<string, string> = new Map([
  ['Res Acid', 'acid resistance'],
  ['Res Elec', 'shock resistance'],
  ['Res Fire', 'fire resistance'],
  ['Res Cold', 'cold resistance'],
  ['Res Pois', 'poison resistance'],
  ['Res Fear', 'fear resistance'],
  ['Res Blind', 'blindness resistance'],
  ['Res Conf', 'confusion resistance'],
  ['Res Chaos', 'chaos resistance'],
  ['Res Disen', 'disenchantment resistance'],
  ['Res Neth', 'nether resistance'],
  ['Res Nexus', 'nexus resistance'],
  ['Free Act', 'free action'],
  ['Hold Life', 'hold life'],
  ['Sens Fire', 'fire vulnerability'],
  ['Reflect', 'reflection'],
  ['Invisible', 'invisibility'],
  ['Regen', 'regeneration'],
  ['Sust Str', 'sustain str'],
  ['Sust Int', 'sustain int'],
  ['Sust Wis', 'sustain wis'],
  ['Sust Dex', 'sustain dex'],
  ['Sust Con', 'sustain con'],
  ['Sust Chr', 'sustain cha'],
]);

/** Those of the equipment too, since there is no table of ToME's items to add them from. */
export function propertiesIn(lines: readonly string[]): string[] {
  const properties = allMatches(lines, /^([A-Za-z ]{5,10}?) ?: ([.+*\d-]{2,})$/).flatMap(
    ([, row = '', marks = '']) => {
      const property = GRID_ROWS.get(row);
      if (!property || !/[^.]/.test(marks)) return [];
      const isImmune = marks.includes('*') && /^Res (?:Acid|Elec|Fire|Cold)$/.test(row);
      return [isImmune ? property.replace('resistance', 'immunity') : property];
    },
  );
  return [...new Set(properties)];
}
