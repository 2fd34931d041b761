import type { Monster } from '../../creature.ts';
import { anger } from '../../effects/afflictions.ts';
import { speciesCalled } from '../../forms/choice.ts';
import { changeForm } from '../../forms/monster-form.ts';
import { kindOf } from '../../species.ts';
import type { Cast } from './spell.ts';

export function softenGolem({ fight }: Cast, monster: Monster): void {
  const flesh = speciesCalled(fight, 'flesh golem');
  if (kindOf(monster.species) !== 'stone golem' || !flesh) return;
  changeForm(fight, monster, flesh);
  anger(fight, monster);
}
