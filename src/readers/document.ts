import { type Document, isMap, isNode, isScalar, Lexer, LineCounter, parseDocument, visit } from 'yaml';
import { checkTextLength, LIMITS, overLimit } from '../base/limits.ts';
import { Refusal, refusalBecause } from '../base/refusal.ts';
import { plain, quote } from '../base/text.ts';
import { checkNesting, tooDeep } from './nesting.ts';

/** A YAML or JSON text as plain data. */
export interface ParsedDocument {
  readonly value: unknown;
  /** The line of a field such as `monsters[1].name`, or else of the nearest field that holds it. */
  lineOf(path: string): number | undefined;
}

/** The lines that Markdown puts round a block of code. A row of a map is indented, so it is never one. */
const FENCES = /^```[a-z]* *$/gm;

/** Reads YAML, and so JSON too. `what` names the text in a refusal: "the scenario". */
export function readDocument(text: string, what: string): ParsedDocument {
  checkTextLength(text.length, what);
  // Text pasted from a web page or a word processor has these where spaces were meant.
  const source = text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(FENCES, '');
  checkTokens(source, what);
  const lineCounter = new LineCounter();
  // The parser's own test for repeated keys takes time by the square of their number.
  const document = parseDocument(source, {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: 'silent',
  });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const fault = parserFault(document) ?? keyFault(document);
  if (fault)
    throw refusalBecause('bad-file', {
      kind: 'syntax',
      file: what,
      line: lineAt(fault.offset),
      fault: fault.message,
    });
  keepVersionAsWritten(document);
  return {
    value: dataOf(document, what),
    lineOf(path) {
      const offset = offsetOf(document, path);
      return offset === undefined ? undefined : lineAt(offset);
    },
  };
}

/** A refusal of one of the document's fields, with its line. Any other error is left as it is. */
export function withLine(error: unknown, document: ParsedDocument): unknown {
  const line = error instanceof Refusal ? document.lineOf(error.path) : undefined;
  if (line === undefined) return error;
  const { code, message, path } = error as Refusal;
  return new Refusal(code, `line ${line}: ${message}`, path);
}

/** The lexer is quick and does not recurse, so it can turn away what would stall the parser. */
function checkTokens(source: string, what: string): void {
  let [tokens, depth] = [0, 0];
  for (const token of new Lexer().lex(source)) {
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    if (depth > LIMITS.nesting) throw tooDeep(what);
    if (++tokens > LIMITS.documentTokens)
      throw new Refusal('over-limit', `${what} ${overLimit(LIMITS.documentTokens, 'words and signs')}`);
  }
}

interface Fault {
  readonly offset: number;
  readonly message: string;
}

const REWORDED = new Map([
  ['MULTIPLE_DOCS', "a second document begins here; remove the '---'"],
  ['TAB_AS_INDENT', 'it is indented with a tab, and YAML takes only spaces'],
  ['RESOURCE_EXHAUSTION', 'it is nested too deeply'],
]);

function parserFault({ errors: [error] }: Document): Fault | undefined {
  if (!error) return undefined;
  const message = REWORDED.get(error.code) ?? `not valid YAML or JSON: ${plain(error.message.slice(0, 160))}`;
  return { offset: error.pos[0], message };
}

function keyFault(document: Document): Fault | undefined {
  let fault: Fault | undefined;
  visit(document, {
    Map(_, { items, range }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        const offset = (isNode(key) ? key.range : range)?.[0] ?? 0;
        if (!isScalar(key)) fault ??= { offset, message: 'a key must be a plain word' };
        else if (seen.has(String(key))) fault ??= { offset, message: `${quote(String(key))} is given twice` };
        else seen.add(String(key));
      }
      return fault ? visit.BREAK : undefined;
    },
  });
  return fault;
}

/** `rules: 5.0` names a version, which YAML would read as the number 5. */
function keepVersionAsWritten({ contents }: Document): void {
  const rules = isMap(contents) ? contents.get('rules', true) : undefined;
  if (isScalar(rules) && typeof rules.value === 'number') rules.value = rules.source;
}

function dataOf(document: Document, what: string): unknown {
  let value: unknown;
  try {
    value = document.toJS();
  } catch (error) {
    // An alias that points nowhere, or aliases that multiply.
    throw new Refusal('bad-file', `${what} cannot be read: ${plain((error as Error).message.slice(0, 160))}`);
  }
  if (value === null) throw new Refusal('bad-file', `${what} is empty`);
  checkNesting(value, what);
  return value;
}

function offsetOf(document: Document, path: string): number | undefined {
  const steps = path.split(/[.[\]]+/).filter((step) => step !== '');
  for (; steps.length > 0; steps.pop()) {
    const holder = document.getIn(steps.slice(0, -1), true);
    const node = isMap(holder)
      ? holder.items.find(({ key }) => String(key) === steps.at(-1))?.key
      : document.getIn(steps, true);
    if (isNode(node)) return node.range?.[0];
  }
  return undefined;
}
