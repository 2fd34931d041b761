import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DomUtils, parseDocument } from 'htmlparser2';

// The programs that wiki editors paste tables into. Each reads many tables in one run, working in `folder`.

const MAINTENANCE = '/usr/share/mediawiki/maintenance';

export const hasMediaWiki = () =>
  existsSync(MAINTENANCE) && /pdo_sqlite/.test(spawnSync('php', ['-m'], { encoding: 'utf8' }).stdout ?? '');
export const hasLibreOffice = () => existsSync('/usr/lib/libreoffice/program/libsclo.so');

const run = (program, args, env = {}) =>
  execFileSync(program, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    stdio: 'pipe',
    env: { ...process.env, ...env },
  });

const childrenOf = (node) => node.children.filter(({ type }) => type === 'tag');
const all = (name, node) => DomUtils.getElementsByTagName(name, node.children);

/** MediaWiki hardens the space before a percent sign or a colon. */
const wikiCell = (cell) => ({
  text: DomUtils.textContent(cell).replaceAll('\u00a0', ' ').trim(),
  tags: DomUtils.findAll(() => true, cell.children).map(({ name }) => name),
  pages: all('a', cell).map(({ attribs }) =>
    new URL(attribs.href, 'http://wiki.invalid').searchParams.get('title'),
  ),
});

/** The `caption` and `rows` of each table, or the name of anything else that the page came to hold. */
export function parsedByMediaWiki(texts, folder) {
  const [page, settings] = [join(folder, 'page.wiki'), join(folder, 'LocalSettings.php')];
  const php = (script, ...args) =>
    run('php', [join(MAINTENANCE, script), ...args], { MW_CONFIG_FILE: settings });
  const place = ['--dbtype=sqlite', `--dbpath=${folder}`, `--confpath=${folder}`];
  php('install.php', ...place, '--pass=only-for-these-tables', 'Tables', 'Editor');
  writeFileSync(page, texts.join(''));
  const [output] = childrenOf(parseDocument(php('parse.php', page)));
  return childrenOf(output.name === 'table' ? output.parent : output).map((table) =>
    table.name === 'table'
      ? {
          caption: wikiCell(all('caption', table)[0]),
          rows: all('tr', table).map((row) => childrenOf(row).map(wikiCell)),
        }
      : table.name,
  );
}

const repeats = (node, what) => Number(node.attribs[`table:number-${what}-repeated`] ?? 1);

function sheetText(node) {
  if (node.name === 'text:s') return ' '.repeat(Number(node.attribs['text:c'] ?? 1));
  return node.children ? node.children.map(sheetText).join('') : node.data;
}

function sheetCell(cell) {
  const { 'table:formula': formula, 'office:value-type': type, 'office:value': value } = cell.attribs;
  if (formula) return { formula };
  if (type === 'string') return all('text:p', cell).map(sheetText).join('\n');
  return type === 'float' ? Number(value) : type ? { type } : null;
}

/** The rows of each sheet. A cell is a number, a text or null; a formula, a date and the like are objects. */
export function openedByLibreOffice(texts, folder) {
  const files = texts.map((_, at) => join(folder, `${at}.csv`));
  for (const [at, file] of files.entries()) writeFileSync(file, texts[at]);
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  // Commas, double quotes and UTF-8, as its dialog offers.
  const filter = '--infilter=CSV:44,34,76';
  run('soffice', [profile, '--headless', filter, '--convert-to', 'fods', '--outdir', folder, ...files]);
  return files.map((file) => {
    const sheet = parseDocument(readFileSync(file.replace(/csv$/, 'fods'), 'utf8'), { xmlMode: true });
    return all('table:table-row', sheet).flatMap((row) =>
      Array(repeats(row, 'rows')).fill(
        childrenOf(row).flatMap((cell) => Array(repeats(cell, 'columns')).fill(sheetCell(cell))),
      ),
    );
  });
}
