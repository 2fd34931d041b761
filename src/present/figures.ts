/** A probability as a player reads it. Only what is impossible shows as 0%, and only what is sure as 100%. */
export function percent(chance: number): string {
  if (chance <= 0) return '0%';
  // Exact answers are sums of floats, so a sure thing may fall short in the last places.
  if (chance >= 1 - 1e-12) return '100%';
  if (chance < 0.0001) return '<0.01%';
  if (chance > 0.9999) return '>99.99%';
  const fromEdge = Math.min(chance, 1 - chance);
  return `${rounded(chance * 100, fromEdge < 0.01 ? 2 : 1)}%`;
}

/** At most so many decimal places, with no trailing zeros. */
export function rounded(value: number, places = 1): string {
  return String(Number(value.toFixed(places)));
}

/** +3, -1, +0. */
export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

/** "1 turn", "3 turns". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "4 to 9", or "4" if both ends are alike. */
export function span(min: number, max: number): string {
  return min === max ? String(min) : `${min} to ${max}`;
}

/** The least and the most that a distribution allows. */
export function spanOf(chances: Readonly<Record<string, number>>): string {
  const values = Object.keys(chances).map(Number);
  return span(Math.min(...values), Math.max(...values));
}

/** "a robe", "an ogre". */
export function withArticle(noun: string): string {
  return `${/^(?!uni[cf])[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** The chance that so many trials could all have missed, one time in twenty. */
export function boundOf(trials: number): number {
  return Math.max(0.0001, 1 - 0.05 ** (1 / trials));
}

/** The decimal places that a figure with this standard error deserves: its last digit is worth at most twice the error. */
export function placesFor(error: number): number {
  return Math.max(0, Math.ceil(-Math.log10(2 * error)));
}

/** A share of some trials, to no more places than they support, and never rounded to nothing or to all. */
export function roundedShare(chance: number, error: number): number {
  let places = Math.max(2, placesFor(error));
  while (places < 12 && Number.isInteger(Number(chance.toFixed(places)))) places++;
  return Number(chance.toFixed(places));
}

export const shareError = (chance: number, trials: number): number =>
  Math.sqrt((chance * (1 - chance)) / trials);

/** Sampling cannot show that anything is impossible or sure, so at either end this is the bound that the trials support. */
export function sampledPercent(chance: number, trials: number | undefined): string {
  if (trials === undefined) return percent(chance);
  if (chance > 0 && chance < 1) return percent(roundedShare(chance, shareError(chance, trials)));
  return chance <= 0 ? `<${percent(boundOf(trials))}` : `>${percent(1 - boundOf(trials))}`;
}
