import type { Notes } from '../../base/notes.ts';
import type { Property } from '../../games/hack/index.ts';
import { castingAttacks } from '../../games/hack/index.ts';
import type { CasterRuleset } from './monster.ts';
import type { Note } from './slate.ts';
import type { TollFigures } from './threat-figures.ts';
import type { Standoff } from './threat-siege.ts';
import type { Victim } from './victim.ts';

const SHARED: readonly Note[] = [
  'doomed',
  'stunned',
  'paralyzed',
  'confused',
  'blinded',
  'weakened',
  'summoned',
];

/** What each game's `threat` reports. */
// biome-ignore format: one game to a paragraph
export const AFFLICTIONS: Readonly<Record<'nethack' | 'dnethack', readonly Note[]>> = {
  nethack: [...SHARED, 'maxHpLost', 'hasted', 'invisible'],
  dnethack: [
    ...SHARED, 'asleep', 'inPit', 'webbed', 'punished', 'stoning', 'sick', 'strangled', 'hallucinating',
    'levelDrained', 'statDrained', 'energyDrained', 'luckDrained',
  ],
};

/** NetHack's also tells a full stun or paralysis from the one turn that magic resistance or free action leaves. */
export function withLongOnes(
  afflictions: TollFigures['afflictions'],
  { qualities }: Victim,
): TollFigures['afflictions'] {
  if (qualities.has('magic resistance') || qualities.has('free action')) return afflictions;
  return Object.fromEntries(
    Object.entries(afflictions).flatMap(([name, chance]) =>
      (name === 'stunned' || name === 'paralyzed' ? [name, `${name}Long`] : [name]).map((each) => [
        each,
        chance,
      ]),
    ),
  );
}

/** Properties that would change the real fight, and do nothing here. */
const IGNORED: readonly Property[] = ['life saving', 'sustain ability', 'invisibility', 'displacement'];

export function noteSetting({ met, victim }: Standoff, ruleset: CasterRuleset, notes: Notes): void {
  notes.assume('for its spells alone, the hero stands next to it, does nothing and does not heal');
  if (castingAttacks(met.species).length === 0)
    notes.assume(`${met.species.name} has no spells in ${ruleset.id}`);
  notes.leaveOut('melee and its other attacks: only its spells count');
  notes.leaveOut('whatever summoned monsters go on to do');
  if (victim.hasGear)
    notes.leaveOut("harm to the hero's gear, and the damage and loss of properties that follow");
  for (const property of IGNORED)
    if (victim.qualities.has(property)) notes.leaveOut(`the hero's ${property}`);
}

export function noteSpells({ victim }: Standoff, { afflictions }: TollFigures, notes: Notes): void {
  const guarded = victim.qualities.has('magic resistance') || victim.qualities.has('half spell damage');
  if (afflictions.hallucinating && !guarded) {
    notes.assume('nightmare has its whole strength; against this hero the game divides by zero');
  }
}
