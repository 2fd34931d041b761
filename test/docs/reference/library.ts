import manifest from '../../../package.json';
import { code, page, table } from './markdown.ts';
import { exportsOf, isOptional, isType, meaningOf, publicMembersOf, signaturesOf, typeOf } from './source.ts';

/** The page of questions has these. */
const ELSEWHERE = new Set(['Hero', 'Query', 'Answer', 'CommonQuery', 'CommonAnswer']);

function called(name, symbol) {
  const [signature] = signaturesOf(typeOf(symbol));
  const names = signature?.getParameters().map((one) => (one.name.startsWith('__') ? 'options' : one.name));
  return code(`${name}${isOptional(symbol) ? '?' : ''}${names ? `(${names.join(', ')})` : ''}`);
}

/** An event's fields are its whole meaning, so they are named. */
function eventWords(event) {
  const fields = publicMembersOf(typeOf(event)).map((field) => called(field.name, field));
  return `${meaningOf(event)} ${fields.length > 0 ? `Has ${fields.join(', ')}.` : ''}`.trim();
}

/** Members that need no words, or had them under an earlier type, are only named. */
function typeSection(name, symbol, isFirst) {
  const wordsOf = name === 'EventFields' ? eventWords : (one) => (isFirst(one) ? meaningOf(one) : '');
  const members = publicMembersOf(typeOf(symbol)).map((one) => [called(one.name, one), wordsOf(one)]);
  if (members.length === 0) return [];
  const worded = members.filter(([, meaning]) => meaning);
  const bare = members.filter(([, meaning]) => !meaning).map(([member]) => member);
  return [
    `### ${code(name)}`,
    meaningOf(symbol),
    worded.length > 0 && table(['member', 'meaning'], worded),
    bare.length > 0 && `${worded.length > 0 ? 'Also' : 'Has'} ${bare.join(', ')}.`,
  ];
}

export function libraryPage() {
  const shown = new Set();
  const isNew = ([name, { id }]) => !ELSEWHERE.has(name) && !shown.has(id) && shown.add(id);
  const isFirst = ({ declarations: [{ path, index } = {}] }) =>
    !shown.has(path + index) && shown.add(path + index);
  const sections = Object.entries(manifest.exports).map(([path, { types }]) => {
    if (!types) return [];
    const file = types.replace('./dist/types', 'src').replace('.d.ts', '.ts');
    const all = exportsOf(file).sort(([a], [b]) => a.localeCompare(b, 'en'));
    const values = all.filter(([, symbol]) => !isType(symbol));
    return [
      `## ${code(path.replace('.', manifest.name))}`,
      table(
        ['export', 'meaning'],
        values.map(([name, symbol]) => [called(name, symbol), meaningOf(symbol)]),
      ),
      all
        .filter(([, symbol]) => isType(symbol))
        .filter(isNew)
        .map(([name, symbol]) => typeSection(name, symbol, isFirst)),
    ];
  });
  return page('The library', 'the exports and their doc comments', sections);
}
