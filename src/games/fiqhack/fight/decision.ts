import { COMPASS, HEADINGS } from '../../../core/geometry.ts';
import { hasFlag, isBlind } from '../../nethack/combat/creatures.ts';
import { isWizardOfYendor } from '../caster.ts';
import type { Aim } from './aiming.ts';
import type { Intent } from './casting.ts';
import {
  canBeHasted,
  isConfused,
  isHurt,
  type Known,
  knowing,
  type Monster,
  type Scene,
  suffers,
} from './creatures.ts';
import { Outlook } from './outlook.ts';
import { TACTICS } from './tactics.ts';
import { isWilling } from './willingness.ts';

// Follows find_item in muse.c. Its first steps, the cures for stoning, slime and sickness, are left out: no monster here
// can catch those.

const ANY_WAY = [...COMPASS, HEADINGS.self];
const GOOD_SCORE = 20;

const hasHands = ({ species }: Monster): boolean => !hasFlag(species, 'handless');
const nursesItself = (monster: Monster): boolean =>
  monster.side !== 'hostile' && isHurt(monster) && hasHands(monster);

function mindsBlindness(monster: Monster): boolean {
  const { properties, species } = monster;
  return (
    isBlind(monster) && hasHands(monster) && !properties.has('telepathy') && species.name !== 'Pestilence'
  );
}

function isLoneWizard(monster: Monster, arena: Scene): boolean {
  if (monster.doubled || !isWizardOfYendor(monster.species)) return false;
  return !arena.anyMonster((other) => other !== monster && isWizardOfYendor(other.species));
}

/** What a monster casts on itself before all else, in this order. */
const URGENT: readonly { effect: string; when(monster: Monster, arena: Scene): boolean }[] = [
  { effect: 'cure blindness', when: mindsBlindness },
  { effect: 'extra healing', when: nursesItself },
  { effect: 'healing', when: nursesItself },
  { effect: 'double trouble', when: isLoneWizard },
  { effect: 'speed monster', when: canBeHasted },
  { effect: 'protection', when: ({ ward }) => ward === 0 },
];

function onItself(monster: Monster, known: Known): Intent {
  return { known, heading: HEADINGS.self, at: monster };
}

function urgentSpell(arena: Scene, monster: Monster): Known | undefined {
  for (const { effect, when } of URGENT) {
    const known = when(monster, arena) ? knowing(monster, effect) : undefined;
    if (known && isWilling(arena.dice, monster, known)) return known;
  }
  return undefined;
}

/** The spell that a monster casts now, if any. It reads a `book` only when it has turned to its items in safety. */
export function decide(arena: Scene, monster: Monster): Intent | 'book' | undefined {
  const urgent = urgentSpell(arena, monster);
  if (urgent) return onItself(monster, urgent);

  const { dice } = arena;
  const outlook = new Outlook(arena, monster);
  let plain: Known | undefined;
  let picks = 0;
  let aimed: Known | undefined;
  let best: Aim | undefined;
  for (const known of monster.repertoire) {
    const tactic = TACTICS.get(known.effect);
    const use = tactic?.use(outlook);
    // QUIRK: the test is made twice, and the running pick favours later spells.
    if (!use || !isWilling(dice, monster, known) || !isWilling(dice, monster, known)) continue;
    if (use === 'plain' && dice.chance(1, picks + 1)) [plain, picks] = [known, picks + 1];
    const aim = use === 'aimed' ? tactic?.aim?.(outlook, known) : undefined;
    if (aim && aim.score > (best?.score ?? 0)) [aimed, best] = [known, aim];
  }

  if ((!plain && !aimed) || (dice.chance(1, 4) && hasHands(monster))) {
    return monster.gear.carried.length > 0 && !outlook.close && hasHands(monster) ? 'book' : undefined;
  }
  if (!aimed || !best || !dice.chance(best.score > GOOD_SCORE ? 2 : 1, 3))
    return plain && onItself(monster, plain);
  const isDazed = suffers(monster, 'stunned') || (isConfused(monster) && dice.chance(1, 5));
  return { known: aimed, heading: isDazed ? dice.pick(ANY_WAY) : best.heading, at: best.at };
}
