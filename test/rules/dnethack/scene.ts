import { expect } from 'vitest';
import { CasterInFight } from '../../../src/games/hack/casting/monster/in-fight.ts';
import { monsterSpell } from '../../support/rule.ts';

export const rules = 'dnethack-classic';
export const NEW_ID = '1..13200=1';

export const map = (row) => ({ room: ['#'.repeat(row.length + 2), `#${row}#`, '#'.repeat(row.length + 2)] });
export const featureAt = ({ fight }, x) => fight.board.featureAt({ x, y: 1 });
export const lying = (x, name) => ({ also: (scene) => expect(featureAt(scene, x)?.name).toBe(name) });
export const casterIn = ({ fight, monster }) => new CasterInFight(fight, monster);

/** The first monster's spell takes effect: one from a list, or under `fixed` that of an attack with no list. */
export const spell = (name, more = {}, among = 'spells') => ({
  does: (scene, script) => monsterSpell(scene.fight.rules.casting[among].get(name).effect)(scene, script),
  ...more,
});
