import { CONDITION_NAMES } from '../../../src/base/conditions.ts';
import { heroSchema } from '../../../src/base/hero-schema.ts';
import { QUESTIONS } from '../../../src/questions/registry.ts';
import { textOf } from '../../support/docs.ts';
import { inputTable, keyTable } from './fields.ts';
import { code, page } from './markdown.ts';
import { checker, exported, meaningOf, membersOf, signaturesOf, typeOf } from './source.ts';

const REGISTRY = 'src/questions/registry.ts';

const publicKeys = (name) => membersOf(typeOf(exported('src/index.ts', name)));
const without = (common, symbols) => symbols.filter(({ name }) => !common.some((one) => one.name === name));
const resultOf = (type) => checker.getAwaitedType(checker.getReturnTypeOfSignature(signaturesOf(type)[0]));
const member = (type, name) => checker.getPropertyOfType(type, name);

/** Each line of the registry, with its question's doc comment and the keys of its query and answer. */
function typedQuestions() {
  const entries = checker.getTypeArguments(typeOf(exported(REGISTRY, 'QUESTIONS')));
  const files = textOf(REGISTRY).match(/(?<=import\('\.\/)[^']+/g);
  return QUESTIONS.map((entry, at) => {
    const answer = typeOf(
      member(typeOf(member(resultOf(typeOf(member(entries[at], 'load'))), 'question')), 'answer'),
    );
    return {
      ...entry,
      meaning: meaningOf(exported(`src/questions/${files[at]}`, 'question')),
      query: without(
        publicKeys('CommonQuery'),
        membersOf(checker.getParameterType(signaturesOf(answer)[0], 0)),
      ),
      figures: without(publicKeys('CommonAnswer'), membersOf(resultOf(answer))),
    };
  });
}

async function section({ rulesets, meaning, load, query, figures }) {
  const { schema } = (await load()).question;
  return [
    `${meaning} Under ${rulesets.map(code).join(', ')}.`.trim(),
    inputTable(query, schema),
    keyTable('answer', figures),
  ];
}

export async function questionsPage() {
  const questions = typedQuestions();
  const asks = [...new Set(questions.map(({ ask }) => ask))];
  const sections = asks.map(async (ask) => [
    `## ${code(ask)}`,
    await Promise.all(questions.filter((one) => one.ask === ask).map(section)),
  ]);
  return page('Questions', 'the schemas, types and doc comments in `src/questions`', [
    asks.map((ask) => `[${code(ask)}](#${ask})`).join(', '),
    '## Every question',
    keyTable('key', publicKeys('CommonQuery')),
    keyTable('answer', publicKeys('CommonAnswer')),
    '## The hero',
    meaningOf(exported('src/index.ts', 'Hero')),
    inputTable(publicKeys('Hero'), heroSchema),
    `The conditions are ${CONDITION_NAMES.map(code).join(', ')}.`,
    await Promise.all(sections),
  ]);
}
