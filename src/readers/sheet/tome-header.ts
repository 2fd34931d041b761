const TITLE = /\[(\w[\w'. -]{0,40}?)(?: (v?\d+\.\d+[\w.]*)[^[\]]{0,40})? Character (?:Sheet|Dump)\]/;
/** What tells a sheet whose title was left out of the paste. */
const OWN_LINE = /^Class : .*Social Class \d|\+ To Melee Hit -?\d/;

/** The game and version that a sheet's title names. */
export function titleIn(lines: readonly string[]): { game?: string; version?: string } {
  const line = lines.find((line) => line.includes(' Character ') && TITLE.test(line));
  const [, game, version] = (line === undefined ? undefined : TITLE.exec(line)) ?? [];
  return { game, version };
}

/** Whether the text is a character sheet of ToME, or of another game of its family. */
export function isTomeSheet(lines: readonly string[]): boolean {
  return (
    titleIn(lines).game !== undefined ||
    lines.some((line) => (line.startsWith('Class :') || line.includes('Melee Hit')) && OWN_LINE.test(line))
  );
}
