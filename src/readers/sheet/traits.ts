import type { Notes } from '../../base/notes.ts';
import type { Property } from '../../games/hack/index.ts';
import { firstMatch } from './lines.ts';
import type { Traits } from './sheet.ts';

/** The ways that a list of attributes gives each property, after "You are", "You had" and so on. */
const WORDS: readonly (readonly [Property, string])[] = [
  ['magic resistance', 'magic-protected|magic resistant'],
  ['reflection', 'reflection'],
  ['free action', 'free action'],
  ['half spell damage', 'half spell damage|reduced spell damage|resistant to magical damage'],
  ['half physical damage', 'half physical damage|reduced physical damage|resistant to physical damage'],
  ['fire resistance', 'fire resistant|immune to fire'],
  ['cold resistance', 'cold resistant|immune to cold'],
  ['shock resistance', 'shock resistant|immune to electricity'],
  ['sleep resistance', 'sleep resistant|immune to sleep'],
  ['poison resistance', 'poison resistant|immune to poison'],
  ['acid resistance', 'acid resistant|immune to acid'],
  ['disintegration resistance', 'disintegration-resistant|disintegration resistant'],
  ['drain resistance', 'level-drain resistant'],
  ['stoning resistance', 'petrification resistant'],
  ['sickness resistance', 'immune to sickness'],
  ['death resistance', 'resistant to death magic'],
  ['hallucination resistance', 'hallucination resistant|resist hallucinations|resisted hallucinations'],
  ['see invisible', 'see invisible|saw invisible|will see invisible|would have seen invisible'],
  ['telepathy', 'telepathic'],
  ['warning', 'warned'],
  ['warning of a monster kind', 'warned of|aware of the presence of'],
  ['searching', 'automatic searching'],
  ['clairvoyance', 'clairvoyant'],
  ['infravision', 'infravision'],
  ['invisibility', 'invisible'],
  ['displacement', 'displaced'],
  ['stealth', 'stealthy'],
  ['jumping', 'jump'],
  ['levitation', 'levitating'],
  ['flying', 'fly'],
  ['water walking', 'walk on water'],
  ['swimming', 'swim'],
  ['phasing', 'walk through walls'],
  ['magical breathing', 'survive without air|breathe water'],
  ['teleportation', 'teleport'],
  ['teleport control', 'teleport control'],
  ['polymorph', 'polymorphing'],
  ['polymorph control', 'polymorph control'],
  ['unchanging', 'not change form|not change from'],
  ['regeneration', 'regenerate'],
  ['slow digestion', 'slower digestion'],
  ['sustain ability', 'fixed abilities'],
  ['life saving', 'life saving|life will be saved|life would have been saved'],
  ['protection from shape changers', 'protected from shape changers'],
  ['aggravate monster', 'aggravate'],
  ['conflict', 'cause conflict|caused conflict|conflicting'],
];

/** The longest first, so that "teleport control" is not taken for "teleport". */
const PHRASES = WORDS.flatMap(([property, ways]) =>
  ways.split('|').map((phrase) => [phrase, property] as const),
).sort(([a], [b]) => b.length - a.length);

const HEADING = /\b(?:(?:Final|Current) [Aa]ttributes\b|(?<!Base |'s? )Attributes:)/;
/** Every list begins by telling how the hero stands with their god. */
const FIRST_CLAIM = /^(?:(?:piously|devoutly|fervently|stridently|haltingly|nominally) )?aligned\b/;
/** A sentence runs to its full stop, or, in dumps that have none, to the next. */
const SENTENCE =
  /\bYour? (?:(?:are|were|have|had|can|could|take|took) )?(?:temporarily )?((?:(?! Your? )[^.]){1,90})/g;
/** What a reply to a post has, and a claim that holds has not. */
const HEDGE = /^[^A-Z]*(?:\b(?:so|but|if)\b|\?)/;
const ONES_OWN = ['innately', 'intrinsically', 'from birth', 'your experience'];
const CANCELLATION = ['warded', 'guarded', 'protected'];
/** The least luck that each word stands for. */
const LUCK_WORDS: Readonly<Record<string, number>> = { extremely: 10, very: 5 };

function luckIn(claims: readonly string[], notes: Notes): number | undefined {
  const [words, degree = '', bad, figure] =
    firstMatch(claims, /^(?:(very|extremely) )?(un)?lucky(?: \((-?\d+)\))?/) ?? [];
  if (words === undefined) return 0;
  if (figure !== undefined) return Number(figure);
  const luck = (LUCK_WORDS[degree] ?? 1) * (bad ? -1 : 1);
  notes.assume(`luck is ${luck}, the nearest to 0 that is '${words}'`, { about: 'luck' });
  return luck;
}

/** Undefined if the text has no list of magical attributes, which a game in progress keeps hidden. */
export function traitsIn(prose: string, notes: Notes): Traits | undefined {
  const said = new Set(Array.from(prose.matchAll(SENTENCE), ([, claim = '']) => claim));
  const claims = [...said].filter((claim) => !HEDGE.test(claim));
  // From 3.6 on, which brought the Background, levitation is listed as a passing state.
  const isRecent =
    prose.includes('Background:') || claims.some((claim) => /^(?:warded|guarded)\b/.test(claim));
  const properties = new Map<Property, boolean>();
  const immunities = new Set<Property>();
  for (const claim of claims) {
    const property = PHRASES.find(
      ([phrase]) => claim.startsWith(phrase) && /^d?(?![a-z])/.test(claim.slice(phrase.length)),
    )?.[1];
    if (!property || (isRecent && property === 'levitation')) continue;
    const isOwn = ONES_OWN.some((words) => claim.includes(words));
    properties.set(property, isOwn);
    if (claim.startsWith('immune')) immunities.add(property);
  }
  const speed = (firstMatch(claims, /^(?:very )?fast\b(?! metabolism)/)?.[0] ?? 'normal') as Traits['speed'];
  if (!HEADING.test(prose) && !firstMatch(claims, FIRST_CLAIM) && properties.size < 3) return undefined;
  const words = claims.map((claim) => /^(warded|guarded|protected)\b(?! from)/.exec(claim)?.[1]);
  return {
    properties,
    immunities,
    speed,
    luck: luckIn(claims, notes),
    // Before 3.6, "protected" is about armour class.
    magicCancellation: isRecent ? CANCELLATION.findLastIndex((word) => words.includes(word)) + 1 : undefined,
    isProtected:
      claims.some((claim) => /\bdefense\b/.test(claim)) || (!isRecent && words.includes('protected')),
    isWhole: !/Final [Aa]ttributes/.test(prose) || /You (?:survived|are dead)/.test(prose),
  };
}
