import type { Dice } from '../../../../chance/index.ts';
import type { Caster, Effect, Target } from '../../../hack/index.ts';
import {
  afterHalfSpell,
  kindOf,
  reduceHp,
  resists,
  rollCount,
  statOf,
  suffers,
} from '../../../hack/index.ts';
import { AFFLICTIONS as CLASSIC, petrify } from '../effects/afflictions.ts';
import { seesCaster } from './attack.ts';
import { afterMentalDefences, spellPower } from './power.ts';

// The spells that leave something behind on the target or its gear. Follows cast_spell in mcastu.c.

/** The alignment record from which punishment is at its rarest. */
const PIOUS = 20;
const SLIMING_TURNS = 10;

const { filth, plague, punish } = CLASSIC as Record<'filth' | 'plague' | 'punish', Effect>;

const turns = (dice: Dice, target: Target, count: number, sides: number): number =>
  afterHalfSpell(target, rollCount(dice, target, count, sides));

/** Free action stops it, and magic resistance leaves one turn. */
const hold =
  (
    name: string,
    affliction: 'stunned' | 'paralyzed',
    length: (...all: [Dice, Caster, Target]) => number,
  ): Effect =>
  (dice, caster, target) => {
    if (resists(caster, target, 'free action', name)) return;
    const isStun = affliction === 'stunned';
    if (resists(caster, target, 'magic resistance', name))
      target.afflict(affliction, 1, isStun ? 'replace' : 'longer');
    else
      target.afflict(
        affliction,
        target.uncounted ? 1 : length(dice, caster, target),
        isStun ? 'add' : 'longer',
      );
  };

/** xhity.c, xgazey: each must see the other. */
function meetsGaze(caster: Caster, target: Target): boolean {
  const { flags } = caster.species;
  if (flags.includes('eyeless') || (flags.includes('blindInLight') && !caster.is('in the dark')))
    return false;
  return seesCaster(target, caster);
}

const halved = (hp: number): number => (hp >> 1) + 1;

/** xhity.c, mummy_curses_x. Only the Stranger has more than the first curse. */
const mummyCurse: Effect = (dice, { species }, target) => {
  const name = 'mummy curse';
  const curse = kindOf(species) === 'Stranger' ? dice.below(5) : 0;
  if (curse === 0) reduceHp(target, (hp) => Math.max(hp - species.level, halved(hp)), name);
  else if (curse === 1) target.drain?.('luck', 26);
  else if (curse === 2) target.harmGear?.('curse items', 0);
  else if (curse === 3) reduceHp(target, halved, name);
  else {
    const most = Math.max(1, statOf(target, 'maxHp') - 25);
    target.drain?.('maxHp', statOf(target, 'maxHp') - most);
    reduceHp(target, (hp) => Math.floor(Math.min(hp, most) / 3) + 1, name);
  }
};

const DISINTEGRATIONS = new Map([
  ['blessed', 7],
  ['parasitized embraced alider', 4],
]);

/** xhity.c, xmeleehurty: each point eats at a piece of armour, or at a target that has none. */
const disintegration: Effect = (_dice, caster, target) => {
  const name = 'disintegration';
  for (let left = DISINTEGRATIONS.get(kindOf(caster.species)) ?? 3; left > 0; left--) {
    if (target.has('armor')) target.harmGear?.('weaken armor', 1);
    else if (resists(caster, target, 'disintegration resistance', name) || !target.hurt(Infinity, name))
      return;
  }
};

const destroyWeapon: Effect = (dice, caster, target) => {
  const isGuarded = target.has('magic resistance');
  if (target.uncounted && !target.has('wielded item')) return;
  if (target.has('breakable weapon') && !isGuarded && dice.chance(3, 4))
    return target.harmGear?.('weaken weapon', 1);
  const isLoose =
    target.has('wielded item') && !target.has('welded item') && (!isGuarded || dice.chance(1, 4));
  if (isLoose && dice.chance(caster.level - 1 - statOf(target, 'str'), caster.level))
    target.harmGear?.('drop weapon', 0);
  else caster.report?.('resisted', 'destroy weapon');
};

export const AFFLICTIONS: Readonly<Record<string, Effect>> = {
  stun: hold('stun', 'stunned', (dice, _caster, target) =>
    turns(dice, target, statOf(target, 'dex') < 12 ? 2 : 1, 4),
  ),
  paralyze: hold('paralyze', 'paralyzed', (dice, caster, target) =>
    afterHalfSpell(target, Math.min(dice.between(1, 4), caster.level)),
  ),
  confusion(dice, caster, target) {
    if (resists(caster, target, 'magic resistance', 'confusion')) return;
    if (resists(caster, target, 'free action', 'confusion')) return;
    const rolled = rollCount(dice, target, 1, 10) + rollCount(dice, target, 1, caster.level);
    target.afflict('confused', afterHalfSpell(target, rolled), 'add');
  },
  blindness(dice, _caster, target) {
    if (!suffers(target, 'blinded')) target.afflict('blinded', turns(dice, target, 1, 200), 'replace');
  },
  nightmare(dice, caster, target) {
    const strength = afterMentalDefences(target, rollCount(dice, target, 1, caster.level));
    target.afflict('confused', 10 * strength, 'add');
    target.afflict('stunned', strength, 'add');
    if (!target.has('hallucination resistance')) target.afflict('hallucinating', 15 * strength, 'add');
  },
  'turn to stone'(dice, caster, target) {
    if (!resists(caster, target, 'stoning resistance', 'turn to stone') && !suffers(target, 'stoning'))
      petrify(dice, caster, target);
  },
  slimify(_dice, caster, target) {
    if (!resists(caster, target, 'unchanging', 'slimify') && !suffers(target, 'sliming'))
      target.afflict('sliming', SLIMING_TURNS, 'replace');
  },
  filth(dice, caster, target, attack) {
    if (!suffers(target, 'sick')) plague(dice, caster, target, attack);
    filth(dice, caster, target, attack);
  },
  punish(dice, caster, target, attack) {
    if (kindOf(caster.species) === 'Voice-In-Screams' || dice.chance(1, PIOUS))
      punish(dice, caster, target, attack);
    else caster.report?.('resisted', 'punish');
  },
  incarcerate(dice, caster, target, attack) {
    if (dice.chance(1, 3)) punish(dice, caster, target, attack);
  },
  'evil eye'(dice, caster, target) {
    if (meetsGaze(caster, target) && (kindOf(caster.species) === 'Demogorgon' || dice.chance(4, 5)))
      target.drain?.('luck', rollCount(dice, target, 1, 4));
  },
  'hypnotic colors'(dice, caster, target) {
    if (meetsGaze(caster, target) && !resists(caster, target, 'free action', 'hypnotic colors'))
      target.afflict('paralyzed', rollCount(dice, target, 2, 6), 'longer');
  },
  darkness(_dice, caster, target) {
    if (caster.species.flags.includes('blindInLight')) caster.become('in the dark');
    target.upheave?.({ kind: 'darkness' }, caster);
  },
  // QUIRK: it replaces what study there was, even if that was more.
  vulnerability(dice, caster, target, attack) {
    const power = target.uncounted ? 1 : spellPower(dice, caster, attack);
    target.afflict('studied', afterMentalDefences(target, power), 'replace');
  },
  'mummy curse': mummyCurse,
  disintegration,
  'destroy weapon': destroyWeapon,
  'destroy armor'(dice, caster, target) {
    if (!resists(caster, target, 'magic resistance', 'destroy armor'))
      target.harmGear?.('weaken armor', turns(dice, target, 1, 4));
  },
};
