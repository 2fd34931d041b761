export const code = (text) => `\`${text}\``;

const row = (cells) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;

export const table = (heads, rows) => [heads, heads.map(() => '---'), ...rows].map(row).join('\n');

/** A generated page: its title, a line that says where it comes from, and its blocks. */
export function page(title, source, blocks) {
  const mark = `_Generated from ${source} by \`npm run docs\`. Edit there, not here._`;
  return `${[`# ${title}`, mark, ...blocks.flat(Infinity).filter(Boolean)].join('\n\n')}\n`;
}
