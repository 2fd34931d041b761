// What the exact `threat` and the sampled `fight` have in common, for the terminal and the page.

interface Risk {
  readonly death: number;
  readonly deathUnlessCured?: number;
}

interface Guard extends Risk {
  readonly saves: number;
  readonly standardError?: number;
}

/** The chance of dying, with what kills unless it is cured counted where the answer tells them apart. */
export const dangerOf = ({ death, deathUnlessCured }: Risk): number => deathUnlessCured ?? death;

/** Those that make a clear difference, either way. A sampled one within three standard errors may be chance. */
export function tellingProtections<P extends Guard>(protections: readonly P[] = []): P[] {
  return protections.filter(
    ({ saves, standardError = 0 }) => Math.abs(saves) > Math.max(5e-5, 3 * standardError),
  );
}
