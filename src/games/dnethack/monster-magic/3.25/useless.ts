import type { Caster, Property, Target, Useless } from '../../../hack/index.ts';
import { isWizardOfYendor, never, statOf, suffers, USELESS } from '../../../hack/index.ts';
import type { DNetHackSpell } from '../../tables.ts';
import { isPrince } from '../useless.ts';

// Follows spell_would_be_useless in mcastu.c.

const isHurt = (caster: Caster): boolean => caster.is('hurt');
const hasHurtAlly = (caster: Caster, near: 'caster' | 'target'): boolean =>
  caster.allies?.(near).some(isHurt) ?? false;

const outOfLine: Useless = (_dice, caster) => caster.is('out of line');
const apart: Useless = (_dice, caster) => caster.is('apart');
const allWell: Useless = (_dice, caster) => !isHurt(caster) && !hasHurtAlly(caster, 'caster');
// QUIRK: the game looks for the hurt around the hero, even where the spell works around the caster.
const noneToCure: Useless = (_dice, caster) => !isHurt(caster) && !hasHurtAlly(caster, 'target');

/** What no caster overlooks. */
const PLAIN = new Map<string, Useless>(
  Object.entries({
    ...USELESS,
    blindness: never,
    'summon angel': (_dice, caster) => caster.is('in gehennom'),
    'aggravate monsters': (_dice, caster) => caster.is('peaceful'),
    web: (_dice, _caster, target) =>
      target.has('bad ground for a web') || suffers(target, 'webbed') || suffers(target, 'inPit'),
    'magic missile': outOfLine,
    sleep: outOfLine,
    'cone of cold': outOfLine,
    'lightning ray': outOfLine,
    'aura bolt': outOfLine,
    'disintegration ray': outOfLine,
    'madness fire burst': outOfLine,
    'drain life': apart,
    'touch of death': apart,
    'red word': (_dice, caster, target) =>
      caster.is('apart') || !(target.has('armor') || target.has('amulet')),
    'curse items': (_dice, caster) => caster.is('far off'),
    recover: (_dice, caster) => !caster.is('impaired') && !caster.is('confused'),
    'mass cure close': noneToCure,
    'burn into life': noneToCure,
    'mass cure far': (_dice, caster) => !hasHurtAlly(caster, 'target'),
    protection: allWell,
    'mass haste': allWell,
  } satisfies Record<string, Useless>),
);

// biome-ignore format: a list of names
const BENEATH_THE_WIZARD = [
  'summon sphere', 'darkness', 'punish', 'summon insects', 'summon angel', 'drop boulder',
  'disintegration ray', 'disintegration', 'madness fire burst', 'summon rogue halos',
];

/** A caster knows better than to cast these at a target with the property. */
const DEFENCES: readonly (readonly [Property, readonly string[]])[] = [
  ['magic resistance', ['magic missile', 'destroy armor', 'paralyze', 'confusion', 'stun', 'drain energy']],
  ['reflection', ['magic missile', 'sleep', 'cone of cold', 'lightning bolt', 'lightning ray', 'aura bolt']],
  ['free action', ['stun', 'paralyze']],
  ['fire resistance', ['fire pillar']],
  ['cold resistance', ['cone of cold']],
  ['shock resistance', ['lightning bolt', 'lightning ray']],
  ['acid resistance', ['acid rain']],
  ['drain resistance', ['drain life']],
  ['sickness resistance', ['plague']],
  ['sleep resistance', ['sleep']],
  ['stoning resistance', ['turn to stone']],
  ['hallucination resistance', ['nightmare']],
  ['sustain ability', ['drain strength', 'weaken stats']],
];

type Futile = (target: Target, caster: Caster) => boolean;

const FUTILE = new Map<string, Futile>(
  Object.entries({
    'turn to stone': (target) => suffers(target, 'stoning'),
    'acid rain': (target) => suffers(target, 'stoning'),
    nightmare: (target) => suffers(target, 'hallucinating'),
    strangle: (target) => suffers(target, 'strangled'),
    'make visible': (target, caster) =>
      caster.species.properties.includes('see invisible') || !target.has('intrinsic invisibility'),
    'destroy weapon': (target) => !target.has('wielded item'),
    'destroy armor': (target) => !target.has('armor'),
    web: (target) => target.has('Sting') || statOf(target, 'str') >= 18,
    darkness: (target) => target.race === 'drow' || target.race === 'myrkalfr',
  } satisfies Record<string, Futile>),
);

/** QUIRK: the higher its level, the likelier a caster is to overlook a defence, and a prince likelier still. */
const overlooks: Useless = (dice, caster) =>
  dice.chance(32 - Math.clz32(caster.level), isPrince(caster) || isWizardOfYendor(caster.species) ? 8 : 10);

export function uselessnessOf({ name, directed, buff, summons }: DNetHackSpell): Useless {
  const plain = PLAIN.get(name) ?? never;
  const futile = FUTILE.get(name);
  const beneathTheWizard = BENEATH_THE_WIZARD.includes(name);
  const defences = DEFENCES.flatMap(([defence, spells]) => (spells.includes(name) ? [defence] : []));
  return (dice, caster, target) => {
    if (directed && caster.is('out of sight')) return true;
    if (summons && (caster.is('peaceful') || caster.is('after a summons'))) return true;
    if ((beneathTheWizard && isWizardOfYendor(caster.species)) || plain(dice, caster, target)) return true;
    if (buff) return false;
    const isFutile =
      defences.some((defence) => target.has(defence)) ||
      // QUIRK: a misplaced bracket makes every spell seem wasted on the blind, and not only blindness.
      suffers(target, 'blinded') ||
      futile?.(target, caster);
    return Boolean(isFutile) && !overlooks(dice, caster, target);
  };
}
