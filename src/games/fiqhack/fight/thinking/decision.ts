import { HEADINGS } from '../../../../engine/geometry.ts';
import { hasFlag, isWizardOfYendor } from '../../../hack/index.ts';
import { canBeHasted, type Fight, isConfused, isHurt, type Monster, suffers } from '../creatures.ts';
import type { Intent } from '../spells/casting.ts';
import { isWilling, type Known, knowing } from '../spells/known.ts';
import { FOE } from './aiming.ts';
import { Outlook, WAYS } from './outlook.ts';

// Follows find_item in muse.c. Its first steps, the cures for stoning, slime and sickness, are left out: no monster here
// can catch those.

const NO_AIMING = 1e9;
/** It casts its best aimed spell one time in three, or two if that scores above 20. */
const BARS = [0, 20, NO_AIMING];

const hasHands = ({ species }: Monster): boolean => !hasFlag(species, 'handless');

function mindsBlindness(monster: Monster): boolean {
  const { properties, species } = monster;
  return (
    suffers(monster, 'blinded') &&
    hasHands(monster) &&
    !properties.has('telepathy') &&
    species.name !== 'Pestilence'
  );
}

function isLoneWizard(monster: Monster, fight: Fight): boolean {
  if (monster.doubled || !isWizardOfYendor(monster.species)) return false;
  return !fight.anyMonster((other) => other !== monster && isWizardOfYendor(other.species));
}

function onItself(monster: Monster, known: Known): Intent {
  return { known, heading: HEADINGS.self, at: monster };
}

function ifWilling({ dice }: Fight, monster: Monster, kind: string): Known | undefined {
  const known = knowing(monster, kind);
  return known && isWilling(dice, monster, known) ? known : undefined;
}

/** What a monster casts on itself before all else. */
function urgentSpell(fight: Fight, monster: Monster): Known | undefined {
  const nursesItself = monster.side !== 'hostile' && isHurt(monster) && hasHands(monster);
  return (
    (mindsBlindness(monster) && ifWilling(fight, monster, 'cure blindness')) ||
    (nursesItself && (ifWilling(fight, monster, 'extra healing') ?? ifWilling(fight, monster, 'healing'))) ||
    (isLoneWizard(monster, fight) && ifWilling(fight, monster, 'double trouble')) ||
    (canBeHasted(monster) && ifWilling(fight, monster, 'speed monster')) ||
    (monster.ward === 0 ? ifWilling(fight, monster, 'protection') : undefined)
  );
}

/** QUIRK: the test is made twice. */
function considers({ fight, caster }: Outlook, known: Known): boolean {
  return isWilling(fight.dice, caster, known) && isWilling(fight.dice, caster, known);
}

/** The best aimed spell if its score is above `bar`, and else a plain one. */
function choose(outlook: Outlook, bar: number): Intent | undefined {
  const { fight, caster } = outlook;
  // An attack that could not take the lead need not be scored.
  const bestAttack = outlook.isCrowded() ? NO_AIMING : FOE;
  let plain: Known | undefined;
  let picks = 0;
  let best = bar;
  let aimed: Intent | undefined;
  for (const known of caster.repertoire) {
    const { tactic } = known.kind;
    if (!tactic || (tactic.attacks && best >= bestAttack)) continue;
    const use = tactic.use(outlook, known);
    // QUIRK: only a spell that takes the pick is counted, which favours later ones.
    if (use === 'plain' && considers(outlook, known) && fight.dice.chance(1, picks + 1)) {
      plain = known;
      picks++;
    } else if (use === 'aimed' && bar !== NO_AIMING && considers(outlook, known)) {
      const aim = tactic.aim?.(outlook, known);
      if (!aim || aim.score <= best) continue;
      best = aim.score;
      aimed = { known, heading: aim.heading, at: aim.at };
    }
  }
  if (!aimed) return plain && onItself(caster, plain);
  const isDazed = suffers(caster, 'stunned') || (isConfused(caster) && fight.dice.chance(1, 5));
  return isDazed ? { ...aimed, heading: fight.dice.pick(WAYS) } : aimed;
}

/** The spell that a monster casts now, if any. It turns to a `book` only with no foe close. */
export function decide(fight: Fight, monster: Monster): Intent | 'book' | undefined {
  const urgent = urgentSpell(fight, monster);
  if (urgent) return onItself(monster, urgent);
  // The game makes these two draws last. Made first, they spare half of the scoring and change no odds.
  const turnsToItems = fight.dice.chance(1, 4) && hasHands(monster);
  const intent = turnsToItems ? undefined : choose(new Outlook(fight, monster), fight.dice.pick(BARS));
  if (intent || monster.gear.carried.length === 0) return intent;
  return hasHands(monster) && !new Outlook(fight, monster).close ? 'book' : undefined;
}
