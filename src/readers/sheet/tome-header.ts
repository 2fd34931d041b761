const HEADER =
  /\[(\w[\w' -]{0,40}?) (v?\d+\.\d+[\w.]*)[^\]]{0,40} Character (?:Sheet|Dump)\]|^Class : .* Social Class \d/;

export function headerIn(lines: readonly string[]): RegExpExecArray | undefined {
  const line = lines.find(
    (line) => (line.includes(' Character ') || line.startsWith('Class :')) && HEADER.test(line),
  );
  return line === undefined ? undefined : (HEADER.exec(line) ?? undefined);
}

/** Whether the text is a character sheet of ToME, or of another game of its family. */
export const isTomeSheet = (lines: readonly string[]): boolean => headerIn(lines) !== undefined;
