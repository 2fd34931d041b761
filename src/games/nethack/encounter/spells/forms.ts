import type { Species } from '../../../../core/species.ts';
import { isProof, shrugsOff } from '../../hero-magic/attacks.ts';
import { levelAt } from '../../monster-level.ts';
import { isBornInvisible } from '../../species.ts';
import { hasFlag, type Monster } from '../creatures.ts';
import { speciesLeftOut } from '../left-out.ts';
import type { Working } from './mage.ts';
import { anger, letGo, RoomVictim } from './victim.ts';

const BARRED_FORMS = ['unique', 'human', 'were', 'minion', 'playerMonster'];
const SHAPESHIFTERS = /^(?:chameleon|doppelganger|sandestin|Vlad the Impaler|vampire(?! bat).*)$/;
/** The game counts these, so that it cannot let one become something else. */
const FIXED_IN_FORM = /^(?:Nazgul|erinys)$/;

/** It keeps its share of its hit points, and its state of mind. Follows newcham in mon.c. */
function reshape({ arena, combat }: Working, monster: Monster, species: Species): void {
  const { id, x, y, side, movement, timers, pace, cancelled, confused, fleeing } = monster;
  const made = combat.makeMonster(arena, species, levelAt(species, arena.hero.depth, arena.hero.level));
  const hp = Math.max(1, Math.trunc((monster.hp * made.maxHp) / monster.maxHp));
  arena.emit?.({ type: 'reshaped', actor: monster, into: species.name });
  const kept = { id, x, y, side, movement, timers, pace, cancelled, confused, fleeing };
  Object.assign(monster, made, kept, { hp, invisible: isBornInvisible(species) });
  for (const note of speciesLeftOut(species, arena.setting)) arena.notModelled(note);
  letGo(arena, monster);
}

export function polymorphMonster(working: Working, monster: Monster): void {
  const { arena, combat, cast } = working;
  const { dice } = arena;
  const { species } = monster;
  const victim = new RoomVictim(arena, monster);
  anger(arena, monster);
  if (isProof(cast, victim, 'magic resistance') || shrugsOff(dice, cast, victim)) return;
  if (!SHAPESHIFTERS.test(species.name) && dice.chance(1, 25)) {
    arena.kill(monster, 'system shock', arena.hero);
    return;
  }
  if (hasFlag(species, 'rider') || FIXED_IN_FORM.test(species.name)) {
    victim.spared(cast.spell, 'immune');
    return;
  }
  arena.notModelled('the exact list of forms that polymorph can give');
  const forms = combat.tables.monsters.filter(
    (form) => form !== species && form.frequency && !BARRED_FORMS.some((flag) => hasFlag(form, flag)),
  );
  if (forms.length > 0) reshape(working, monster, dice.pick(forms));
}

export function softenGolem(working: Working, monster: Monster): void {
  const flesh = working.combat.tables.monsters.find(({ name }) => name === 'flesh golem');
  if (monster.species.name !== 'stone golem' || !flesh) return;
  reshape(working, monster, flesh);
  anger(working.arena, monster);
}
