import { distance } from '../../../engine/geometry.ts';
import { helplessFor, isFleeing, isScary, monsterAction as moveOrStrike } from '../../hack/index.ts';
import { type Fight, isConfused, type Monster, suffers } from './creatures.ts';
import { usesMagic } from './thinking/decision.ts';

/** One action of a monster: a spell or an item if it so decides, and else what NetHack's would do (dochug in monmove.c). */
export function monsterAction(fight: Fight, monster: Monster): void {
  if (helplessFor(monster) > 0) return;
  if (monster.side === 'hero' && fight.setting.melee)
    fight.notModelled("foes' blows at a pet, other than in return");
  if (usesMagic(fight, monster) || (decidesAgain(fight, monster) && usesMagic(fight, monster))) return;
  if (fight.setting.melee || fight.setting.moves) moveOrStrike(fight, monster);
}

/** One that is about to strike the hero thinks once more (mattacku in mhitu.c), and so does a pet (dog_move). */
function decidesAgain(fight: Fight, monster: Monster): boolean {
  const { hero, setting } = fight;
  if (!setting.melee || monster.side !== 'hostile') return setting.melee && monster.side === 'hero';
  const strays = setting.moves && (isFleeing(monster) || isConfused(monster) || suffers(monster, 'stunned'));
  return !strays && distance(monster, hero) === 1 && !isScary(fight, monster, hero);
}
