import { type Outgoing, outgoingAmount, outgoingLands, takesHitPoints } from '../../games/tome/internal.ts';
import { type BlowLabel, blowLabel } from './inputs.ts';
import { chanceOf, meanOf, remembered } from './odds.ts';

export interface OutgoingFigures extends BlowLabel {
  readonly hit: number;
  readonly element: string | null;
  /** False where `meanDamage` is the strength of a fear or a sleep, or nothing happens. */
  readonly harmful: boolean;
  /** With a miss as 0, and before the target's resistances. */
  readonly meanDamage: number;
}

/** Solves blows at one target, and keeps each result: races share most of their blows. */
export class OutgoingOdds {
  private readonly ac: number;
  private readonly hits = new Map<string, number>();
  private readonly amounts = new Map<string, number>();

  constructor(ac: number) {
    this.ac = ac;
  }

  figures(blow: Outgoing): OutgoingFigures {
    const { element } = blow;
    const hit = this.hit(blow);
    return {
      ...blowLabel(blow.blow),
      hit,
      element,
      harmful: takesHitPoints(element),
      meanDamage: hit * this.amount(blow),
    };
  }

  /** The mean hit points that a round takes. */
  damage(blows: readonly Outgoing[]): number {
    return blows.reduce(
      (sum, blow) => sum + (takesHitPoints(blow.element) ? this.hit(blow) * this.amount(blow) : 0),
      0,
    );
  }

  private hit(blow: Outgoing): number {
    return remembered(this.hits, `${blow.power} ${blow.level}`, () =>
      chanceOf((dice) => outgoingLands(dice, blow, this.ac)),
    );
  }

  private amount(blow: Outgoing): number {
    const key = `${blow.dice.count} ${blow.dice.sides} ${blow.plus} ${blow.acReduces}`;
    return remembered(this.amounts, key, () => meanOf((dice) => outgoingAmount(dice, blow, this.ac)));
  }
}
