import type { Dice } from '../../../../chance/index.ts';
import { type Forms, hasFlag, kindOf, randomSpecies, STEPS_OF_VARIANTS } from '../../../hack/index.ts';
import type { FiqhackSpecies } from '../../tables.ts';
import { type Fight, has, type Monster } from '../creatures.ts';
import { changeForm } from '../levels.ts';

// Follows select_newcham_form and newcham in mon.c, and makemon in makemon.c.

const DRAWS = 100;

/** Follows were_summon in were.c. */
export const KIN: Forms['kin'] = {
  ...STEPS_OF_VARIANTS.forms.kin,
  werejackal: () => 'jackal',
  werewolf: (dice) => (dice.chance(4, 5) ? 'wolf' : 'winter wolf'),
};

/** The flag of the forms that a kind of shapeshifter leans to this time, if any. */
function leaning(dice: Dice, species: FiqhackSpecies): string | undefined {
  if (kindOf(species) === 'sandestin') return dice.chance(6, 7) ? 'summonedAsNasty' : undefined;
  if (kindOf(species) === 'chameleon') return dice.chance(1, 3) ? 'animal' : undefined;
  return dice.chance(1, 7) ? 'summonedAsNasty' : dice.chance(2, 3) ? 'playerMonster' : undefined;
}

function become(fight: Fight, monster: Monster, form: FiqhackSpecies | undefined): void {
  if (form && form !== monster.species) changeForm(fight, monster, form);
}

/** It starts as any monster that suits the place. */
export function shapeAtBirth(fight: Fight, monster: Monster): void {
  const { dice, hero, rules } = fight;
  if (
    !fight.setting.natural ||
    monster.trueForm ||
    !hasFlag(monster.species, 'shapeshifter') ||
    has(hero, 'protection from shape changers')
  )
    return;
  monster.trueForm = monster.species;
  become(fight, monster, randomSpecies(dice, rules.ruleset.tables.monsters, hero));
}

/** Once a turn. */
export function shiftShape(fight: Fight, monster: Monster, own: FiqhackSpecies): void {
  const { monsters } = fight.rules.ruleset.tables;
  if (!fight.dice.chance(1, 6)) return;
  const draw = (dice: Dice): FiqhackSpecies => {
    const flag = leaning(dice, own);
    const liked = flag ? monsters.filter((species) => hasFlag(species, flag)) : [];
    return dice.pick(liked.length > 0 ? liked : monsters);
  };
  const fits = (form: FiqhackSpecies): boolean =>
    hasFlag(form, 'playerMonster')
      ? kindOf(own) === 'doppelganger'
      : !hasFlag(form, 'noPolymorph') && !hasFlag(form, 'human');
  become(fight, monster, fight.dice.retry(DRAWS, draw, fits));
}
