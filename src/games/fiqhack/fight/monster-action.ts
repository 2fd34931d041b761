import { distance } from '../../../engine/geometry.ts';
import { helplessFor, isFleeing, isScary, monsterAction as moveOrStrike } from '../../hack/index.ts';
import { everCasts } from '../magic/caster.ts';
import { type Fight, isConfused, type Monster, suffers } from './creatures.ts';
import { castSpell } from './spells/casting.ts';
import { monsterReads } from './spells/study.ts';
import { decide } from './thinking/decision.ts';

/** One action of a monster: a spell or a book if it so decides, and else what NetHack's would do (dochug in monmove.c). */
export function monsterAction(fight: Fight, monster: Monster): void {
  if (helplessFor(monster) > 0) return;
  if (monster.side === 'hero' && fight.setting.melee)
    fight.notModelled("foes' blows at a pet, other than in return");
  if (monster.repertoire.length + monster.gear.carried.length > 0 && everCasts(monster.species)) {
    if (usesMagic(fight, monster)) return;
    if (decidesAgain(fight, monster) && usesMagic(fight, monster)) return;
  }
  if (fight.setting.melee || fight.setting.moves) moveOrStrike(fight, monster);
}

function usesMagic(fight: Fight, monster: Monster): boolean {
  const choice = decide(fight, monster);
  if (choice === 'book') return monsterReads(fight, monster);
  return choice !== undefined && castSpell(fight, monster, choice);
}

/** One that is about to strike the hero thinks once more (mattacku in mhitu.c), and so does a pet (dog_move). */
function decidesAgain(fight: Fight, monster: Monster): boolean {
  const { hero, setting } = fight;
  if (!setting.melee || monster.side !== 'hostile') return setting.melee && monster.side === 'hero';
  const strays = setting.moves && (isFleeing(monster) || isConfused(monster) || suffers(monster, 'stunned'));
  return !strays && distance(monster, hero) === 1 && !isScary(fight, monster, hero);
}
