import { find, lookUp, type Search } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { listed, quote } from '../../base/text.ts';
import type { Species } from './species.ts';
import { isBornInvisible } from './species.ts';

// Undoes done_in_by in end.c, formatkiller in topten.c, and priestname in priest.c.

/** Words to take off a name, and what an answer loses with them. */
interface Wording {
  readonly pattern: RegExp;
  /** What is left, as a replacement. By default nothing. */
  readonly leaves?: string;
  readonly loses?: string;
}

const INVISIBILITY = 'its invisibility';
const RISING = 'the vampire that rises when it is killed';

/** Outermost first. A given name may be any words, so it goes before those that it could hold. */
const WORDINGS: readonly Wording[] = [
  { pattern: / \(with (?:the|a fake) Amulet\)/i },
  { pattern: /[,;] while .*/i, loses: "the hero's helplessness" },
  {
    pattern:
      /^(?:killed|poisoned|petrified|burned|digested|turned to slime|crushed to death|drowned in .*?) by /i,
  },
  { pattern: /^(?:the|an?) /i },
  { pattern: / (?:called|named) .*/i },
  { pattern: /^(?:peaceful|tame) /i, loses: 'its goodwill' },
  { pattern: /(^| the )invisible /i, leaves: '$1', loses: INVISIBILITY },
  { pattern: /^hallucinogen.distorted /i, loses: "the hero's hallucination" },
  { pattern: /^(?:ghost of .*|.*'s? ghost)$/i, leaves: 'ghost' },
  { pattern: /^(?:.*[,; ] ?the shopkeeper|M[rs]\. .*)$/i, leaves: 'shopkeeper' },
  { pattern: /^.*? imitating (?:the |an? )?/i, loses: 'its changes of shape' },
  { pattern: /^vampire.* in bat form$/i, leaves: 'vampire bat', loses: RISING },
  { pattern: /^vampire.* in (.*) form$|^Vlad.* in (.*) form$/i, leaves: '$1$2', loses: RISING },
  { pattern: /^.* in (.*) form$/i, leaves: '$1', loses: 'its changes of shape' },
  { pattern: / disguised as .*/i },
  { pattern: /^(?:renegade|guardian) (?=.* of |Angel$)/i },
  // A bare "priest" is the player's role, and a far weaker monster.
  { pattern: /^(?:high|grand) (?:priest(?:ess)?|cleric|poohbah)(?: of .*)?$/i, leaves: 'high priest' },
  {
    pattern: /^(?:(?:aligned )?(?:priest(?:ess)?|cleric) of .*|poohbah(?: of .*)?)$/i,
    leaves: 'aligned priest',
  },
];

// biome-ignore format: a list of names
const GODS = [
  'Quetzalcoatl', 'Camaxtli', 'Huhetotl', 'Mitra', 'Crom', 'Set', 'Anu', 'Ishtar', 'Anshar', 'Athena', 'Hermes',
  'Poseidon', 'Lugh', 'Brigit', 'Manannan Mac Lir', 'Shan Lai Ching', 'Chih Sung-tzu', 'Huan Ti', 'Issek', 'Mog', 'Kos',
  'Mercury', 'Venus', 'Mars', 'Amaterasu Omikami', 'Raijin', 'Susanowo', 'Blind Io', 'The Lady', 'Offler', 'Tyr', 'Odin',
  'Loki', 'Ptah', 'Thoth', 'Anhur', 'Moloch',
];

/** "Angel of Ptah", but not a slip such as "Wizard of Yendr". An angelic being may serve a variant's god too. */
function minionNamed<S extends Species>(monsters: readonly S[], words: string): S | undefined {
  const [, kind = '', god = ''] = /^(.*?) of (.+)/i.exec(words) ?? [];
  const species = lookUp(monsters, kind);
  return species?.symbol === 'A' || lookUp(GODS, god) ? species : undefined;
}

/** The species that a name means, be it the table's or a tombstone's: "killed by an invisible Angel of Ptah". */
export function speciesMeant<S extends Species>(
  monsters: readonly S[],
  name: string,
  search: Search,
  notes?: Notes,
): S {
  let species = lookUp(monsters, name);
  if (species) return species;
  let words = name.replace(/\s+/g, ' ').replaceAll('’', "'").trim().replace(/\.$/, '');
  const lost: string[] = [];
  for (const { pattern, leaves = '', loses } of WORDINGS) {
    if (!pattern.test(words)) continue;
    words = words.replace(pattern, leaves);
    if (loses) lost.push(loses);
    species = lookUp(monsters, words);
    if (species) break;
  }
  species ??= minionNamed(monsters, words) ?? find(monsters, words, search);
  const kept = isBornInvisible(species) ? lost.filter((what) => what !== INVISIBILITY) : lost;
  const without = kept.length > 0 ? `, without ${listed(kept, 'or')}` : '';
  notes?.assume(`${quote(name)} is taken as ${species.name}${without}`);
  return species;
}
