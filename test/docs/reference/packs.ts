import { readFileSync } from 'node:fs';
import { withCommas } from '../../../src/base/text.ts';
import { root } from '../../support/cli.ts';
import { code, page, table } from './markdown.ts';

const schema = JSON.parse(readFileSync(`${root}schemas/pack.schema.json`, 'utf8'));
const NOT_TABLES = ['$schema', 'version', 'name', 'description', 'extends'];
const MOST_WORDS = 12;

const isEdit = ({ properties = {} }) => 'set' in properties && 'add' in properties;

/** What a field takes, without the ways to edit it, which are the same for all. */
function taken(field) {
  if (field.$ref) return taken(schema.$defs[field.$ref.split('/').at(-1)]);
  if (field.anyOf) {
    const forms = field.anyOf.filter((form) => form.type !== 'null' && !isEdit(form));
    return [...new Set(forms.map(taken))].join(' or ');
  }
  if ('const' in field) return code(field.const);
  if (field.enum) return field.enum.length > MOST_WORDS ? 'name' : field.enum.map(code).join('/');
  if (field.maximum !== undefined) return `${withCommas(field.minimum)} to ${withCommas(field.maximum)}`;
  if (field.items) return `list of ${taken(field.items)}`;
  if (field.properties) return code(`{${Object.keys(field.properties).join(', ')}}`);
  if (field.additionalProperties) return `map to ${taken(field.additionalProperties)}`;
  return { string: 'text', boolean: 'true or false' }[field.type] ?? field.type ?? 'any';
}

function tableSection([name, { items, ...whole }]) {
  if (!items?.properties)
    return [`### ${code(name)}`, `Not a list of records: ${taken({ items, ...whole })}.`];
  const byForm = new Map();
  for (const [key, field] of Object.entries(items.properties)) {
    if (key !== 'name' && key !== 'extends')
      byForm.set(taken(field), [...(byForm.get(taken(field)) ?? []), key]);
  }
  const rows = [...byForm].map(([form, keys]) => [keys.map(code).join(', '), form]);
  return [`### ${code(name)}`, table(['field', 'takes'], rows)];
}

export function packsPage() {
  return page('Pack records', 'the schemas in `src/readers/pack`', [
    'Each record has a `name`, and may have `extends`. [The guide](../variant-authors.md#the-format) says how they apply.',
    schema.anyOf.map(({ properties }) => [
      `## ${code(properties.extends.anyOf[0].enum[0])}`,
      Object.entries(properties)
        .filter(([key]) => !NOT_TABLES.includes(key))
        .map(tableSection),
    ]),
  ]);
}
