import { solve } from '../../chance/index.ts';
import { blowsMade } from '../../games/tome/blows.ts';
import { outgoingAmount, outgoingElement, outgoingLands, type Striker } from '../../games/tome/outgoing.ts';
import { takesHitPoints } from '../../games/tome/powers.ts';
import type { Blow, Race, TomeRuleset } from '../../games/tome/types.ts';
import { type BlowLabel, blowLabel, chanceOf } from './inputs.ts';

export interface OutgoingFigures extends BlowLabel {
  readonly hit: number;
  readonly element: string | null;
  /** False where `meanDamage` is the strength of a fear or a sleep, or nothing happens. */
  readonly harmful: boolean;
  /** With a miss as 0, and before the target's resistances. */
  readonly meanDamage: number;
}

/** Solves the blows of one hero's symbiotes, or bodies, at one target. Races share most of their blows. */
export class OutgoingOdds {
  private readonly rules: TomeRuleset;
  private readonly ac: number;
  private readonly hits = new Map<string, number>();
  private readonly amounts = new Map<string, number>();

  constructor(rules: TomeRuleset, ac: number) {
    this.rules = rules;
    this.ac = ac;
  }

  blows(race: Race, striker: Striker): OutgoingFigures[] {
    return blowsMade(race).map((blow) => {
      const element = outgoingElement(this.rules, blow, striker);
      const hit = this.hit(blow, striker);
      const { rules, ac } = this;
      const meanDamage = hit * solve((dice) => outgoingAmount(dice, rules, blow, striker, ac)).mean();
      return { ...blowLabel(blow), hit, element, harmful: takesHitPoints(element), meanDamage };
    });
  }

  /** The mean hit points that a round takes. */
  damage(race: Race, striker: Striker): number {
    let total = 0;
    for (const blow of blowsMade(race)) {
      if (takesHitPoints(outgoingElement(this.rules, blow, striker)))
        total += this.hit(blow, striker) * this.harm(blow, striker);
    }
    return total;
  }

  private hit(blow: Blow, striker: Striker): number {
    return remembered(this.hits, `${blow.effect} ${striker.level}`, () =>
      chanceOf((dice) => outgoingLands(dice, this.rules, blow, striker, this.ac)),
    );
  }

  private harm(blow: Blow, striker: Striker): number {
    return remembered(this.amounts, `${blow.effect} ${blow.dice.count} ${blow.dice.sides}`, () =>
      solve((dice) => outgoingAmount(dice, this.rules, blow, striker, this.ac)).mean(),
    );
  }
}

export function remembered<K>(memory: Map<K, number>, key: K, work: () => number): number {
  if (!memory.has(key)) memory.set(key, work());
  return memory.get(key) as number;
}
