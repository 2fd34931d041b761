import { withCommas } from '../../../src/base/text.ts';
import { code, table } from './markdown.ts';
import { keysWithin, meaningOf, typeOf } from './source.ts';

/** These have a table of their own, or only repeat the keys around them. */
const WHOLE = new Set(['hero', 'standardErrors', 'question', 'answer']);

/** Each key, with those inside it. */
function keysUnder(symbols, prefix = '', depth = 3) {
  return symbols.flatMap((symbol) => {
    const path = prefix + symbol.name;
    const [step, inner] = WHOLE.has(symbol.name) || depth === 1 ? ['', []] : keysWithin(typeOf(symbol));
    return [
      { path, symbol, meaning: meaningOf(symbol), inner: keysUnder(inner, `${path}${step}.`, depth - 1) },
    ];
  });
}

const isPlain = ({ meaning, inner }) => !meaning && inner.every(isPlain);
const namesOf = (keys) => keys.map(({ symbol }) => code(symbol.name)).join(', ');

/** Inner keys that need no words are only named, in the row of the key that holds them. */
function rowsOf(keys) {
  return keys.flatMap(({ path, meaning, inner }) => {
    const named = inner.filter(isPlain);
    const words = [meaning, named.length > 0 && `Has ${namesOf(named)}.`].filter(Boolean).join(' ');
    return [[path, words], ...rowsOf(inner.filter((key) => !isPlain(key)))];
  });
}

function schemaAt(schema, [step, ...rest]) {
  if (!schema || step === undefined) return schema;
  const bare = schema.wrapped ?? schema;
  return schemaAt(step === '[]' ? bare.item : bare.entries?.[step], rest);
}

/** What a schema takes, in a few words. */
function taken(schema) {
  if (schema.wrapped) return taken(schema.wrapped);
  if (schema.item) return 'list';
  const step = (type) => schema.pipe?.find((one) => one.type === type);
  const [least, most] = [step('min_value'), step('max_value')].map((one) => one?.requirement);
  if (least < -1e15) return 'a whole number';
  if (most !== undefined) return `${withCommas(least)} ${most > 1e15 ? 'or more' : `to ${withCommas(most)}`}`;
  if (step('picklist')) return step('picklist').options.map(code).join(', ');
  if (schema.type === 'union') return [...new Set(schema.options.map(taken))].filter(Boolean).join(' or ');
  return { string: 'text', boolean: 'true or false', strict_object: 'object' }[schema.type] ?? '';
}

export function inputTable(symbols, schema) {
  const rows = rowsOf(keysUnder(symbols)).map(([path, meaning]) => {
    const field = schemaAt(schema, path.match(/\[\]|[^.[\]]+/g));
    const need = field && !field.wrapped && 'needed';
    return [code(path), [field && taken(field), need].filter(Boolean).join('; '), meaning];
  });
  return table(['key', 'takes', 'meaning'], rows);
}

export function keyTable(head, symbols) {
  const rows = rowsOf(keysUnder(symbols));
  const bare = rows.filter(([, meaning]) => !meaning).map(([path]) => code(path));
  const worded = rows.filter(([, meaning]) => meaning).map(([path, meaning]) => [code(path), meaning]);
  return table([head, 'meaning'], [...(bare.length > 0 ? [[bare.join(', '), '']] : []), ...worded]);
}
