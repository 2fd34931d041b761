import { LIMITS } from '../../../base/limits.ts';
import type { Extended, PlacedMonster } from '../../../engine/setup/lineup.ts';
import type { Hero, Plan } from '../../../index.ts';
import { foesInWords } from '../../../present/fight.ts';
import { planInWords } from '../../../present/plan.ts';
import { pack, raceFile } from '../../state/own-rules.ts';
import type { Fight } from '../../state/schema.ts';
import { hero, rules } from '../../state/store.ts';
import { openFight } from './held.ts';

/** The page's hero, perhaps at another depth, and a monster. */
interface Opponents {
  readonly hero: Hero;
  readonly monster: Extended<PlacedMonster>;
}

interface Terms {
  readonly distance?: number | undefined;
  /** The coach's, to be shown beside the fight. */
  readonly plan?: Plan | undefined;
}

export const USUAL_DISTANCE = 5;

/** A scenario under the chosen rules and the user's files. */
export function fightOf(text: string): Fight {
  return { rules: rules.value, pack: pack.value?.text, raceFile: raceFile.value, text, commands: [] };
}

/** The fight that `danger` and `coach` sample. */
export function duelOf(meeting: Opponents, { distance = USUAL_DISTANCE, plan }: Terms = {}): Fight {
  const { name = 'monster', level, count = 1 } = meeting.monster;
  const { depth, hp = 0, currentHp = hp } = meeting.hero;
  const foes = foesInWords({ monsters: [{ name, level, count, side: 'hostile' }] });
  const title = `You against ${foes}`.slice(0, LIMITS.nameLength);
  return {
    ...fightOf(JSON.stringify({ title, setting: 'natural', distance, monsters: [meeting.monster] })),
    hero: hero.value,
    depth: depth === hero.value.depth ? undefined : depth,
    advice: plan && planInWords(plan, currentHp),
  };
}

/** Opens that fight in the Arena. One that is in progress is set aside. */
export function fightIt(meeting: Opponents, terms?: Terms): void {
  openFight(duelOf(meeting, terms));
}
