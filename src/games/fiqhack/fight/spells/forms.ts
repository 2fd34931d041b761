import { lookUp } from '../../../../base/names.ts';
import { hasFlag, hasGear } from '../../../hack/index.ts';
import type { FiqhackSpecies } from '../../tables.ts';
import { isMonster, type Monster } from '../creatures.ts';
import { fullHp, levelHere, reshape } from '../levels.ts';
import { type Cast, countOnHero, countOnSelf, isProof, type Strike, shrugsOff, slay } from './effect.ts';

// Follows bhitm in zap.c, and newcham in mon.c.

/** Its hit points keep their share of what its level stands for. Its spells and energy stay. */
function transform({ fight }: Cast, monster: Monster, species: FiqhackSpecies): void {
  const level = levelHere(species, fight.hero.depth);
  const scaled = (hp: number): number =>
    Math.max(1, Math.trunc((hp * fullHp(level)) / fullHp(monster.level)));
  monster.hp = scaled(monster.hp);
  monster.maxHp = scaled(monster.maxHp);
  monster.level = level;
  reshape(fight, monster, species);
  if (hasGear(monster)) fight.notModelled('the gear that a monster sheds or bursts in changing form');
}

function isOpenForm(species: FiqhackSpecies): boolean {
  return !hasFlag(species, 'noPolymorph') && !hasFlag(species, 'human');
}

export const polymorph: Strike = (cast, target) => {
  const { fight, caster } = cast;
  if (isProof(cast, target, 'unchanging')) return;
  if ((target !== caster && isProof(cast, target, 'magic resistance')) || shrugsOff(cast, target)) return;
  if (!isMonster(target)) {
    countOnHero(cast, target, 'polymorphed');
    fight.notModelled('the form that a polymorphed hero takes');
    return;
  }
  if (!hasFlag(target.species, 'shapeshifter') && fight.dice.chance(1, 25)) {
    slay(cast, target);
    return;
  }
  const species = fight.dice.retry(100, (dice) => dice.pick(fight.rules.ruleset.tables.monsters), isOpenForm);
  if (!species || species === target.species) return;
  countOnSelf(cast, target, 'casterPolymorphed');
  if (fight.setting.weighsSpells) fight.remove(target, 'in another form');
  else transform(cast, target, species);
};

export const stoneToFlesh: Strike = (cast, target) => {
  cast.fight.setTimer(target, 'stoning', 0);
  if (!isMonster(target) || target.species.name !== 'stone golem') return;
  const flesh = lookUp(cast.fight.rules.ruleset.tables.monsters, 'flesh golem');
  if (flesh) transform(cast, target, flesh);
};
