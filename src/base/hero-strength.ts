/** NetHack's Strength. Between 18 and 19 lie a hundred steps, 18/01 to 18/**. */
export interface Strength {
  readonly str: number;
  readonly strPercent?: number | undefined;
}

const FULL = 100;

/** Strength as a status line shows it. Undefined for any other text. */
export function readStrength(text: string): Strength | undefined {
  const [, str, percent] = /^(\d{1,3})$|^18\/(\d\d|\*\*|100)$/.exec(text.replace(/\s/g, '')) ?? [];
  if (percent === undefined) return str === undefined ? undefined : { str: Number(str) };
  return { str: 18, strPercent: percent === '**' ? FULL : Number(percent) };
}

export function writeStrength({ str, strPercent }: Strength): string {
  if (str !== 18 || !strPercent) return String(str);
  return `18/${strPercent === FULL ? '**' : String(strPercent).padStart(2, '0')}`;
}

/** Its place on the one scale by which it is gained and lost: 18/50 is 68, and 19 is 119. */
export function strengthSteps({ str, strPercent = 0 }: Strength): number {
  return str < 18 ? str : str + (str > 18 ? FULL : strPercent);
}

export function strengthAt(steps: number): { str: number; strPercent: number } {
  if (steps > 18 + FULL) return { str: steps - FULL, strPercent: 0 };
  return { str: Math.min(steps, 18), strPercent: Math.max(0, steps - 18) };
}
