import type { Property } from '../../hack/index.ts';
import {
  type Caster,
  isWizardOfYendor,
  never,
  statOf,
  suffers,
  type Target,
  USELESS,
  type Useless,
} from '../../hack/index.ts';

export const LEAST_ENERGY_TO_DRAIN = 5;

export const cannotSummon = (caster: Caster): boolean => caster.is('peaceful') || caster.is('out of sight');
const summons: Useless = (_dice, caster) => cannotSummon(caster);
const ray: Useless = (_dice, caster) => caster.is('out of line');

const TESTS = new Map<string, Useless>(
  Object.entries({
    ...USELESS,
    'clone wizard': (_dice, caster) =>
      !isWizardOfYendor(caster.species) || caster.is('cloned') || cannotSummon(caster),
    'make visible': (_dice, caster, target) =>
      caster.species.properties.includes('see invisible') || !target.has('intrinsic invisibility'),
    'destroy weapon': (_dice, _caster, target) => !target.has('wielded item'),
    'turn to stone': (_dice, _caster, target) =>
      target.has('stoning resistance') || suffers(target, 'stoning'),
    'acid rain': (_dice, _caster, target) => suffers(target, 'stoning'),
    'drain energy': (_dice, _caster, target) => statOf(target, 'energy') < LEAST_ENERGY_TO_DRAIN,
    web: (_dice, _caster, target) => shedsWebs(target),
    earthquake: (_dice, _caster, target) => target.has('off the ground') || suffers(target, 'inPit'),
    nightmare: (_dice, _caster, target) => suffers(target, 'hallucinating'),
    strangle: (_dice, _caster, target) => suffers(target, 'strangled'),
    'aggravate monsters': (_dice, caster) => caster.is('peaceful'),
    'summon monsters': summons,
    'summon insects': summons,
    'summon sphere': summons,
    'raise dead': summons,
    'summon angel': (_dice, caster) => cannotSummon(caster) || caster.is('in gehennom'),
    'lightning bolt': ray,
    sleep: ray,
    'magic missile': ray,
    'cone of cold': ray,
  } satisfies Record<string, Useless>),
);

const BENEATH_THE_WIZARD = [
  'summon sphere',
  'darkness',
  'punish',
  'summon insects',
  'summon angel',
  'drop boulder',
];

/** A prince knows better than to cast these at a target with the property. */
const KNOWN_TO_PRINCES: readonly (readonly [Property, readonly string[]])[] = [
  ['magic resistance', ['magic missile', 'destroy armor', 'paralyze', 'confusion', 'stun', 'drain energy']],
  ['reflection', ['magic missile', 'sleep', 'cone of cold', 'lightning bolt']],
  ['free action', ['stun', 'paralyze']],
  ['fire resistance', ['fire pillar']],
  ['cold resistance', ['cone of cold']],
  ['sleep resistance', ['sleep']],
  ['shock resistance', ['lightning bolt']],
  ['acid resistance', ['acid rain']],
  ['drain resistance', ['drain life']],
  ['sickness resistance', ['plague']],
];

export const isPrince = (caster: Caster): boolean => caster.species.flags.includes('prince');

/** mcastu.c, spell_would_be_useless. */
export function uselessnessOf(spell: string): Useless {
  const test = TESTS.get(spell) ?? never;
  const beneathTheWizard = BENEATH_THE_WIZARD.includes(spell);
  const defences = KNOWN_TO_PRINCES.flatMap(([defence, spells]) => (spells.includes(spell) ? [defence] : []));
  return (dice, caster, target) =>
    (beneathTheWizard && isWizardOfYendor(caster.species)) ||
    (defences.length > 0 && isPrince(caster) && defences.some((defence) => target.has(defence))) ||
    test(dice, caster, target);
}

function shedsWebs(target: Target): boolean {
  return (
    target.has('Sting') ||
    target.has('bad ground for a web') ||
    suffers(target, 'webbed') ||
    suffers(target, 'inPit') ||
    statOf(target, 'str') >= 18
  );
}
