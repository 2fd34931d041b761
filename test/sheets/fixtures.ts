import { readFileSync } from 'node:fs';
import { ask } from '../../src/index.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

export const DUMPS = {
  wizard: read('../../examples/wizard.txt'),
  nao: read('../fixtures/sheets/nao-polymorphed.txt'),
  screens: read('../fixtures/sheets/screens.txt'),
  fiqhack: read('../fixtures/sheets/fiqhack.txt'),
  dnethack: read('../fixtures/sheets/dnethack.txt'),
  tome: read('../fixtures/sheets/tome.txt'),
};

export const sheet = (text, rules?) => ask({ ask: 'sheet', text, rules });

/** A text dump as the HTML one words it: no newlines between rows, entities, and tooltips. */
export function asHtml(text) {
  const escaped = (line) => line.replaceAll('<', '&lt;').replaceAll("'", '&#39;');
  const tooltip = '<div class="tooltip"> <span class="tooltiptext">St:3 Dx:3 <b>a newt</b></span></div>';
  const row = (line) =>
    line.endsWith(':')
      ? `<h2>${escaped(line)}</h2>`
      : line.startsWith(' You')
        ? `<li>${escaped(line)}</li>`
        : `${tooltip}${escaped(line).replace(/^ {2}(\w) -/, '<span>$1</span> -')}<br />`;
  return `<!DOCTYPE html><head><style>b {}</style></head><body>${text.split('\n').map(row).join('')}</body></html>`;
}
