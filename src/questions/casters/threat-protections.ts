import type { Property } from '../../games/hack/index.ts';
import type { Progress } from '../question.ts';
import type { TollFigures } from './threat-figures.ts';
import type { Victim } from './victim.ts';

// biome-ignore format: like properties share a line
export const PROTECTIONS: readonly Property[] = [
  'magic resistance', 'reflection', 'free action', 'half spell damage', 'half physical damage',
  'fire resistance', 'cold resistance', 'shock resistance', 'sleep resistance', 'poison resistance',
  'acid resistance', 'drain resistance', 'stoning resistance', 'sickness resistance', 'see invisible',
];

/** The same threat again, with one property more. */
export interface Protection {
  readonly name: Property;
  readonly deathUnlessCured: number;
  readonly death: number;
  readonly meanDamage: number;
  /** How much lower `deathUnlessCured` is than without it. Below 0 where the caster turns to worse spells. */
  readonly saves: number;
  /** Of `saves`, if sampled. */
  readonly standardError?: number;
}

/** The figures for the hero with one property more, or none. `asked` gathers the properties that matter. */
export type FiguresWith = (
  extra: Property | undefined,
  asked: Set<string>,
  part: Progress,
) => Promise<TollFigures>;

/** The plain figures, and if `wanted`, what each protection that the hero lacks would save. */
export async function withProtections(
  victim: Victim,
  wanted: boolean | undefined,
  figuresWith: FiguresWith,
): Promise<TollFigures & { readonly protections?: readonly Protection[] }> {
  const lacking = wanted ? PROTECTIONS.filter((name) => !victim.qualities.has(name)) : [];
  const total = lacking.length + 1;
  const asked = new Set<string>();
  const plain = await figuresWith(undefined, asked, { done: 0, total });
  if (!wanted) return plain;
  const protections: Protection[] = [];
  for (const [at, name] of lacking.entries()) {
    // A property that no rule asked about cannot change anything.
    const guarded = asked.has(name) ? await figuresWith(name, new Set(), { done: at + 1, total }) : plain;
    const { deathUnlessCured, death, meanDamage } = guarded;
    const saves = plain.deathUnlessCured - deathUnlessCured;
    protections.push({
      name,
      deathUnlessCured,
      death,
      meanDamage,
      saves: Math.abs(saves) < 1e-14 ? 0 : saves,
    });
  }
  return {
    ...plain,
    protections: protections.sort((a, b) => b.saves - a.saves || a.meanDamage - b.meanDamage),
  };
}
