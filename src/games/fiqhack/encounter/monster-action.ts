import { distance } from '../../../core/geometry.ts';
import { helplessFor, isFleeing } from '../../nethack/encounter/creatures.ts';
import { monsterAction as moveOrStrike } from '../../nethack/encounter/monster-action.ts';
import { everCasts } from '../magic/caster.ts';
import { type Battle, isConfused, type Monster, type Rules, suffers } from './creatures.ts';
import { castSpell } from './spells/casting.ts';
import { monsterReads } from './spells/study.ts';
import { decide } from './thinking/decision.ts';

/** One action of a monster: a spell or a book if it so decides, and else what NetHack's would do (dochug in monmove.c). */
export function monsterAction(rules: Rules, arena: Battle, monster: Monster): void {
  if (helplessFor(monster) > 0) return;
  if (monster.side === 'hero' && arena.setting.melee)
    arena.notModelled("foes' blows at a pet, other than in return");
  if (monster.repertoire.length + monster.gear.carried.length > 0 && everCasts(monster.species)) {
    if (usesMagic(rules, arena, monster)) return;
    if (decidesAgain(arena, monster) && usesMagic(rules, arena, monster)) return;
  }
  if (arena.setting.melee || arena.setting.moves) moveOrStrike(rules, arena, monster);
}

function usesMagic(rules: Rules, arena: Battle, monster: Monster): boolean {
  const choice = decide(arena, monster);
  if (choice === 'book') return monsterReads(rules, arena, monster);
  return choice !== undefined && castSpell(rules, arena, monster, choice);
}

/** One that is about to strike the hero thinks once more (mattacku in mhitu.c), and so does a pet (dog_move). */
function decidesAgain({ hero, setting }: Battle, monster: Monster): boolean {
  if (!setting.melee || monster.side !== 'hostile') return setting.melee && monster.side === 'hero';
  const strays = setting.moves && (isFleeing(monster) || isConfused(monster) || suffers(monster, 'stunned'));
  return !strays && distance(monster, hero) === 1;
}
