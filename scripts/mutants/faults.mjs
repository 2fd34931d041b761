// Stryker has no seeded sample and leaves numbers alone, so the faults are found here, in rolldown's syntax tree.
import { parseAst } from 'rolldown/parseAst';

// biome-ignore format: a table
const SWAPS = {
  '+': '-', '-': '+', '*': '/', '/': '*', '%': '*', '>>': '<<', '<': '<=', '<=': '<', '>': '>=', '>=': '>',
  '===': '!==', '!==': '===', '&&': '||', '||': '&&', '+=': '-=', '-=': '+=',
};

/** The faults that one node allows, each as [start, end, new text, the expression that runs when it does]. */
function faultsAt(node, text) {
  const { type, start, end, operator, left, right, test, value, expression } = node;
  if (left && right && SWAPS[operator]) {
    const at = text.indexOf(operator, left.end);
    return [[at, at + operator.length, SWAPS[operator], node]];
  }
  if (type === 'Literal' && typeof value === 'number') return [[start, end, `${value + 1}`, node]];
  if (type === 'Literal' && typeof value === 'boolean') return [[start, end, `${!value}`, node]];
  if (type === 'UnaryExpression' && '!-'.includes(operator)) return [[start, start + 1, '', node]];
  if (type === 'IfStatement' || type === 'ConditionalExpression')
    return ['true', 'false'].map((always) => [test.start, test.end, always, test]);
  const isCall = type === 'ExpressionStatement' && /^(Call|Chain)Expression$/.test(expression.type);
  return isCall ? [[start, end, ';', expression]] : [];
}

function* nodesOf(node) {
  if (!(node instanceof Object) || /^TS(Type|Interface|Module|Literal)/.test(node.type)) return;
  if (node.type) yield node;
  for (const child of Object.values(node)) yield* nodesOf(child);
}

/** A source file, with every mutant that it allows. */
export function readModule(file, text) {
  const nodes = [...nodesOf(parseAst(text, { lang: 'ts' }))];
  const mutants = nodes
    .flatMap((node) => faultsAt(node, text))
    .map(([start, end, fault, site]) => ({ file, text, start, end, fault, site }));
  return { file, text, nodes, mutants };
}

export const mutated = ({ text, start, end, fault }) => text.slice(0, start) + fault + text.slice(end);

/** The module's text, which now tells ./runner.mjs when any function of it runs, and when a drawn site does. */
export function withProbes({ text, nodes, probe }, drawn) {
  const keys = new Set(nodes.filter(({ computed }) => computed === false).map(({ key }) => key));
  const around = (node, number) => {
    const [open, close] = keys.has(node) ? ['[(', ')]'] : ['(', ')'];
    return [
      [node.start, `${open}probes.reach(${number}), `, -node.end],
      [node.end, close, -Infinity],
    ];
  };
  const entering = ({ body }) =>
    body.type === 'BlockStatement'
      ? [[body.start + 1, `probes.reach(${probe});`, -Infinity]]
      : around(body, probe);
  const insertions = [
    ...nodes.filter(({ type, body }) => type.includes('Function') && body).flatMap(entering),
    ...drawn.flatMap((mutant) => around(mutant.site, mutant.probe)),
  ];
  const probed = insertions
    .sort(([a, , first], [b, , second]) => b - a || second - first)
    .reduce((whole, [at, added]) => whole.slice(0, at) + added + whole.slice(at), text);
  return `const probes = globalThis.mutantProbes; probes.loading++; ${probed}\nprobes.loading--;`;
}

export function describe({ file, text, start, end, fault }) {
  const lines = text.slice(0, start).split('\n');
  const was = text.slice(start, end).replace(/\s+/g, ' ').slice(0, 70);
  return `${file}:${lines.length}:${lines.at(-1).length + 1}  ${was}  ->  ${fault}`;
}
