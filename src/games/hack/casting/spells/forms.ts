import { hasFlag, type Monster } from '../../creature.ts';
import { anger, letGo } from '../../effects/afflictions.ts';
import { isProof, shrugsOff } from '../../effects/source.ts';
import { speciesLeftOut } from '../../fight/left-out.ts';
import { levelMade } from '../../levels.ts';
import type { Species } from '../../species.ts';
import { isBornInvisible } from '../../species.ts';
import type { Cast } from './spell.ts';

const BARRED_FORMS = ['unique', 'human', 'were', 'minion', 'playerMonster'];
const SHAPESHIFTERS = /^(?:chameleon|doppelganger|sandestin|Vlad the Impaler|vampire(?! bat).*)$/;
/** The game counts these, so that it cannot let one become something else. */
const FIXED_IN_FORM = /^(?:Nazgul|erinys)$/;

/** It keeps its share of its hit points, and its state of mind. Follows newcham in mon.c. */
function reshape({ fight }: Cast, monster: Monster, species: Species): void {
  const { id, x, y, side, movement, timers, pace, cancelled, confused, fleeing } = monster;
  const made = fight.rules.makeMonster(
    fight,
    species,
    levelMade(species, fight.hero.depth, fight.hero.level),
  );
  const hp = Math.max(1, Math.trunc((monster.hp * made.maxHp) / monster.maxHp));
  fight.emit?.({ type: 'reshaped', actor: monster, into: species.name });
  const kept = { id, x, y, side, movement, timers, pace, cancelled, confused, fleeing };
  Object.assign(monster, made, kept, { hp, invisible: isBornInvisible(species) });
  for (const note of speciesLeftOut(species, fight.setting)) fight.notModelled(note);
  letGo(fight, monster);
}

export function polymorphMonster(cast: Cast, monster: Monster): void {
  const { fight, source } = cast;
  const { dice } = fight;
  const { species } = monster;
  const target = fight.rules.targetOf(fight, monster, fight.hero);
  anger(fight, monster);
  if (isProof(source, target, 'magic resistance') || shrugsOff(dice, source, target)) return;
  if (!SHAPESHIFTERS.test(species.name) && dice.chance(1, 25)) {
    fight.kill(monster, 'system shock', fight.hero);
    return;
  }
  if (hasFlag(species, 'rider') || FIXED_IN_FORM.test(species.name)) {
    target.noteSpared?.(source.name, 'immune');
    return;
  }
  fight.notModelled('the exact list of forms that polymorph can give');
  const forms = fight.rules.tables.monsters.filter(
    (form) => form !== species && form.frequency && !BARRED_FORMS.some((flag) => hasFlag(form, flag)),
  );
  if (forms.length > 0) reshape(cast, monster, dice.pick(forms));
}

export function softenGolem(cast: Cast, monster: Monster): void {
  const flesh = cast.fight.rules.tables.monsters.find(({ name }) => name === 'flesh golem');
  if (monster.species.name !== 'stone golem' || !flesh) return;
  reshape(cast, monster, flesh);
  anger(cast.fight, monster);
}
