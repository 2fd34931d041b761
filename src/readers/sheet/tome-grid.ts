// Follows display_player_ben_one in files.c.

/** The rows of the grid of flags that a rule reads. */
const ROWS: ReadonlyMap<string, string> = new Map([
  ['Res Acid', 'acid resistance'],
  ['Res Elec', 'shock resistance'],
  ['Res Fire', 'fire resistance'],
  ['Res Cold', 'cold resistance'],
  ['Res Pois', 'poison resistance'],
  ['Res Fear', 'fear resistance'],
  ['Res Light', 'light resistance'],
  ['Res Dark', 'darkness resistance'],
  ['Res Blind', 'blindness resistance'],
  ['Res Conf', 'confusion resistance'],
  ['Res Sound', 'sound resistance'],
  ['Res Shard', 'shards resistance'],
  ['Res Chaos', 'chaos resistance'],
  ['Res Disen', 'disenchantment resistance'],
  ['Res Neth', 'nether resistance'],
  ['Res Nexus', 'nexus resistance'],
  ['Free Act', 'free action'],
  ['Hold Life', 'hold life'],
  ['Sens Fire', 'fire vulnerability'],
  ['Reflect', 'reflection'],
  ['Invisible', 'invisibility'],
  ['See Invis', 'see invisible'],
  ['Full ESP', 'telepathy'],
  ['Regen', 'regeneration'],
  ['Digestion', 'slow digestion'],
  ['Aura Fire', 'fire aura'],
  ['Aura Elec', 'shock aura'],
  ['WraithForm', 'wraith form'],
  ['Levitate', 'levitation'],
  ['Sust Str', 'sustain str'],
  ['Sust Int', 'sustain int'],
  ['Sust Wis', 'sustain wis'],
  ['Sust Dex', 'sustain dex'],
  ['Sust Con', 'sustain con'],
  ['Sust Chr', 'sustain cha'],
]);

/** An immunity takes over its resistance's row: it renames it, and marks its source with a star. */
const IMMUNITIES: ReadonlyMap<string, string> = new Map([
  ['Acid', 'acid immunity'],
  ['Elec', 'shock immunity'],
  ['Fire', 'fire immunity'],
  ['Cold', 'cold immunity'],
  ['Neth', 'nether immunity'],
]);

/** A screen has two rows to a line. */
const ROW = new RegExp(
  `\\b((?:Res|Imm) [A-Z]\\w{2,5}|${[...ROWS.keys()].join('|')}) ?: ([.+*\\d-]{2,})`,
  'g',
);

/** Those of the equipment too, since there is no table of ToME's items to add them from. */
export function propertiesIn(sheet: string, unread: string[]): string[] {
  const properties = new Set<string>();
  for (const [row, label = '', marks = ''] of sheet.matchAll(ROW)) {
    if (!/[^.]/.test(marks)) continue;
    const isImmune = label.startsWith('Imm ') || (label.startsWith('Res ') && marks.includes('*'));
    const property = (isImmune ? IMMUNITIES.get(label.slice(4)) : undefined) ?? ROWS.get(label);
    if (property) properties.add(property);
    else unread.push(row);
  }
  return [...properties];
}

export const hasGrid = (sheet: string): boolean => /: [.+*\d-]{6}/.test(sheet);
