import type { Fault } from '../../base/pack/place.ts';
import type { Change } from '../../readers/pack/apply.ts';

export type { Change, Fault };

export interface PackReport {
  /** In the order of their lines. None means that the pack can be used. */
  readonly faults: readonly Fault[];
  /** Set if reading stopped at the limit on faults. */
  readonly hasMore?: true;
  /** Without faults: the pack's name, the ruleset that it changes, and what it does. */
  readonly pack?: string;
  readonly rules?: string;
  readonly changes?: readonly Change[];
}

/** Every fault of a pack, given as text or as an object. `rules` tries it on another version of its game. */
export async function checkPack(pack: string | object, rules?: string): Promise<PackReport> {
  const [{ documentOf }, { reportOn, stoppedBy }] = await Promise.all([
    import('./load.ts'),
    import('./report.ts'),
  ]);
  try {
    return await reportOn(await documentOf(pack), rules);
  } catch (error) {
    return { faults: [stoppedBy(error)] };
  }
}
