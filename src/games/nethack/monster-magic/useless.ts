import { suffers } from '../../../core/target.ts';
import { isWizardOfYendor } from '../species.ts';
import type { Useless } from './casting.ts';

/** mcastu.c, spell_would_be_useless: the tests that every version and dNetHack share. */
export const USELESS: Readonly<Record<string, Useless>> = {
  'cure self': (_dice, caster) => !caster.is('hurt'),
  'haste self': (_dice, caster) => caster.is('fast'),
  disappear: (_dice, caster, target) =>
    caster.is('invisible') ||
    caster.is('mummy wrapped') ||
    (caster.is('peaceful') && !target.has('see invisible')),
  'clone wizard': (_dice, caster) => !isWizardOfYendor(caster.species) || caster.is('cloned'),
  blindness: (_dice, _caster, target) => suffers(target, 'blinded'),
};
