const LONGEST_QUOTE = 60;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to take out
const CONTROLS = /[\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

/** Text with nothing in it that a terminal would obey, or that would reorder a line. */
export function plain(text: string): string {
  return text.replace(CONTROLS, (control) => (/\s/.test(control) ? ' ' : '\ufffd'));
}

/** A user's words as a message repeats them: quoted, short and harmless. */
export function quote(text: string): string {
  return `'${plain(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text)}'`;
}

/** "a, b and c". */
export function listed(words: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joiner} ${words.at(-1)}`;
}

/** 12,345. `toLocaleString` would load the locale data, which takes longer than most questions. */
export function withCommas(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}
