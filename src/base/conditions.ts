import { find } from './names.ts';

/** What a status line can show of the hero, under its own word and the games' short ones. */
const CONDITIONS = [
  { name: 'stoning', aliases: ['stone', 'ston', 'sto', 'petrify'] },
  { name: 'sliming', aliases: ['slime', 'slim', 'slm'] },
  { name: 'strangled', aliases: ['strngl', 'stngl', 'str', 'strangle'] },
  { name: 'sick', aliases: ['foodpois', 'food poisoning', 'ill', 'termill', 'fpois', 'poi'] },
  { name: 'zombifying', aliases: ['zombie'] },
  { name: 'slowed', aliases: ['slow'] },
  { name: 'cancelled' },
  { name: 'blinded', aliases: ['blind', 'blnd', 'bl'] },
  { name: 'stunned', aliases: ['stun', 'st'] },
  { name: 'confused', aliases: ['conf', 'cnf', 'cf'] },
  { name: 'hallucinating', aliases: ['hallu', 'hal', 'hl'] },
  { name: 'paralyzed', aliases: ['parlyz', 'paralysed', 'para', 'par'] },
  { name: 'asleep', aliases: ['zzz', 'unconscious', 'zz', 'out', 'ko'] },
  { name: 'slippery', aliases: ['glib', 'slip', 'slp', 'sl', 'greasy'] },
  { name: 'held', aliases: ['grab', 'grabbed', 'grb', 'gr', 'hld', 'hd'] },
  {
    name: 'trapped',
    aliases: ['trap', 'trp', 'tr', 'teth', 'tth', 'te', 'pit', 'web', 'beartrap', 'infloor'],
  },
  { name: 'in lava', aliases: ['lava', 'inlava', 'lav', 'la'] },
  { name: 'deaf', aliases: ['def', 'df'] },
  { name: 'levitating', aliases: ['lev', 'lv'] },
  { name: 'flying', aliases: ['fly', 'fl'] },
  { name: 'riding', aliases: ['ride', 'rid', 'rd'] },
  { name: 'satiated' },
  { name: 'hungry' },
  { name: 'weak' },
  { name: 'fainting', aliases: ['fainted', 'starved'] },
  { name: 'burdened', aliases: ['burden', 'brd'] },
  { name: 'stressed', aliases: ['stress', 'strs'] },
  { name: 'strained', aliases: ['strain', 'strn'] },
  { name: 'overtaxed', aliases: ['overtax', 'ovtx'] },
  { name: 'overloaded', aliases: ['overload', 'ovld'] },
] as const;

export type Condition = (typeof CONDITIONS)[number]['name'];

export const CONDITION_NAMES: readonly Condition[] = CONDITIONS.map(({ name }) => name);

export function conditionsNamed(names: readonly string[] | undefined, path: string): Condition[] {
  return (names ?? []).map(
    (name, at) => find(CONDITIONS, name, { kind: 'condition', path: `${path}[${at}]` }).name,
  );
}

/** Whether it kills unless it is cured. */
export function isDeadly(condition: Condition): boolean {
  return ['stoning', 'sliming', 'strangled', 'sick', 'zombifying', 'in lava'].includes(condition);
}

/** What status lines show besides, which no rule here asks about. */
const HARMLESS = new Set(
  'bare bar bh busy bsy by iron irn fe glow glo gl icy ic submrg subm sm wlegs leg lg lame uhold uhld uhd dig ranged cwielded unarmed nonweap melee'.split(
    ' ',
  ),
);

const SHOWN: ReadonlyMap<string, Condition> = new Map(
  CONDITIONS.flatMap((one) =>
    [one.name, ...('aliases' in one ? one.aliases : [])].map((word) => [word, one.name] as const),
  ),
);

/** The condition that a word of a status line stands for. Follows conditions[] in botl.c, with its short forms. */
export function conditionShownAs(word: string): Condition | undefined {
  return SHOWN.get(word.toLowerCase());
}

export function isStatusWord(word: string): boolean {
  return SHOWN.has(word.toLowerCase()) || HARMLESS.has(word.toLowerCase());
}
