import type { Command, CommanderError, Option } from 'commander';
import { lookUp, suggestion } from '../base/names.ts';
import type { Reason } from '../base/refusal.ts';
import { Refusal, reasonOf, worded } from '../base/refusal.ts';
import { listed, quote } from '../base/text.ts';
import { ask, rulesetNamed, rulesetsAnswering } from '../index.ts';
import { examplesOf } from './command.ts';

// The library refuses in terms of a query, and commander in its own. A person typed neither.

type Of<Kind> = Extract<Reason, { kind: Kind }>;

/** The flags whose names are not the last key of what they set. */
const FLAG_OF_PATH = new Map([
  ['hero.level', 'xl'],
  ['hero.magicCancellation', 'mc'],
  ['hero.inGehennom', 'gehennom'],
  ['monster.name', 'monster'],
  ['monster.level', 'monsterLevel'],
  ['monster.hp', 'monsterHp'],
  ['maxFailPercent', 'maxFail'],
  ['target.ac', 'targetAc'],
  ['plan.heal.below', 'healBelow'],
  ['rounds', 'turns'],
  ['count', 'roll'],
]);

/** A flag with two names goes by the one that was typed, or else by its first. */
function nameOf({ short, long = '' }: Option): string {
  return process.argv.some((word) => word.split('=')[0] === long) ? long : (short ?? long);
}

function optionFor(path: string, { options }: Command): Option | undefined {
  const field = path.replace(/^question\./, '').replace(/^monsters\[\d+\]/, 'monster');
  const key =
    FLAG_OF_PATH.get(field) ?? (/^hero\.weapon\.(?!toHit)/.test(field) ? 'weapon' : field.split('.').at(-1));
  return options.find((option) => option.attributeName() === key);
}

function missingInWords({ path }: Refusal, command: Command): string | undefined {
  const [option, file] = [optionFor(path, command), optionFor('hero', command)];
  const lacksFile = file && path.startsWith('hero') && command.getOptionValue('hero') === undefined;
  if (lacksFile && ['hero', 'hero.role'].includes(path))
    return 'give a character dump with --hero FILE, or describe yourself with --role, --level and --int or --wis';
  if (!option) return optionFor('set', command) && `${path} is missing; give it with --set ${path}=VALUE`;
  const [what] = option.description.split(/,| \(/);
  return `give ${what} with ${nameOf(option)}${lacksFile ? ', or a character dump with --hero FILE' : ''}`;
}

function valueInWords({ path }: Refusal, { fault, text }: Of<'field'>, command: Command): string | undefined {
  const option = optionFor(path, command);
  if (!option || command.getOptionValue(option.attributeName()) === undefined) return undefined;
  const part = option.attributeName() === 'weapon' ? `the ${path.split('.').at(-1)} of ` : '';
  // Whatever is typed is text, so that goes without saying.
  return `${part}${nameOf(option)} ${fault}${text === undefined ? '' : `, not ${quote(text)}`}`;
}

/** The commands that are told which question to ask. */
const ASKING_ANY = ['table', 'compare'];

function unsupportedInWords(
  { rules, question }: Of<'no such question'>,
  command: Command,
): string | undefined {
  if (ASKING_ANY.includes(command.name())) return undefined;
  // Each game has a question of its own behind `monster`.
  const able = command.name() === 'monster' ? 'any other' : listed(rulesetsAnswering(question), 'or');
  return `'${command.name()}' does not work in ${rules}; --rules can choose ${able}`;
}

const MONSTER_NOUNS = ['monster', 'spellcasting monster'];

/** A monster that the usual game lacks is most often another game's. */
async function elsewhereInWords(
  { noun, name, rules }: Of<'unknown name'>,
  command: Command,
): Promise<string | undefined> {
  if (!MONSTER_NOUNS.includes(noun) || !rules || !['monster', 'fight', 'threat'].includes(command.name()))
    return undefined;
  if (['rules', 'pack', 'hero'].some((flag) => command.getOptionValue(flag) !== undefined)) return undefined;
  for (const game of ['nethack', 'fiqhack', 'dnethack', 'tome']) {
    const { id, title } = rulesetNamed(game);
    if (id === rules) continue;
    if (lookUp((await ask({ ask: 'list', rules: id, table: 'monsters' })).records, name))
      return `no monster '${name}' in ${rules}, but ${title} has one: add --rules ${game}`;
  }
  return undefined;
}

const STANDING_PATHS = ['hero.canPray', 'hero.inGehennom'];

const CLAUSE_OF_KEY = new Map([
  ['hpBelow', 'below'],
  ['afflicted', 'when'],
  ['times', 'times'],
]);

function stepInWords({ path, message }: Refusal, command: Command): string | undefined {
  const [, at, key = ''] = /^plan\.steps\[(\d+)\]\.(\w+)$/.exec(path) ?? [];
  const clause = command.getOptionValue('step') && CLAUSE_OF_KEY.get(key);
  return clause && message.replace(path, `'${clause}' in step ${Number(at) + 1}`);
}

async function inWords(refusal: Refusal, command: Command): Promise<string | undefined> {
  const reason = reasonOf(refusal);
  const ofStep = stepInWords(refusal, command);
  if (ofStep) return ofStep;
  if (
    refusal.code === 'unknown-key' &&
    STANDING_PATHS.includes(refusal.path) &&
    command.opts()[FLAG_OF_PATH.get(refusal.path) ?? 'canPray']
  )
    return '--can-pray and --gehennom are not for this game';
  if (reason?.kind === 'field')
    return refusal.code === 'missing'
      ? missingInWords(refusal, command)
      : valueInWords(refusal, reason, command);
  if (reason?.kind === 'unknown game') return worded({ ...reason, remedy: 'give --rules' }, refusal.path);
  if (reason?.kind === 'no such question') return unsupportedInWords(reason, command);
  return reason?.kind === 'unknown name' ? elsewhereInWords(reason, command) : undefined;
}

/** The same refusal, speaking of the command's flags and saying what to type. */
export async function inFlagTerms(refusal: Refusal, command: Command): Promise<Refusal> {
  const { code, path, message } = refusal;
  if (path === 'SPELLWRIGHT_RULES' || path === 'SPELLWRIGHT_HERO')
    return new Refusal(code, `${path} is set wrongly: ${message}`, path);
  const words = await inWords(refusal, command);
  if (words === undefined) return refusal;
  const isUsualUnused = process.env.SPELLWRIGHT_HERO && command.getOptionValue('hero') === undefined;
  const lacksHero = ['hero', 'hero.role'].includes(path) || command.getOptionValue('role') !== undefined;
  const why = code === 'missing' && path.startsWith('hero') && isUsualUnused && lacksHero;
  return new Refusal(
    code,
    why ? `${words}. SPELLWRIGHT_HERO is not used with --role, or in another game` : words,
    path,
  );
}

export function unknownFlag(typed: string, command: Command, guess?: string): Refusal {
  const known = command.options.flatMap(({ short, long }) => [short ?? [], long ?? []].flat());
  const near = guess ? `; did you mean '${guess}'?` : suggestion(typed, known);
  const help = `; 'spellwright ${command.parent ? `help ${command.name()}` : 'help'}' says what there is`;
  return new Refusal('unknown-key', `no flag ${quote(typed)}${near.endsWith('?') ? near : help}`);
}

export function unknownCommand(typed: string, { commands }: Command): Refusal {
  const names = commands.map((command) => command.name());
  const advice = suggestion(typed, names) || "; 'spellwright help' lists them";
  return new Refusal('unknown-name', `no command ${quote(typed)}${advice}`);
}

/** A slip in the command line itself. */
export function usageRefusal({ code, message }: CommanderError, command: Command): Refusal {
  const [, quoted = ''] = /'(.*?)'/s.exec(message) ?? [];
  const option = command.options.find(({ flags }) => flags === quoted);
  const example = `, as in: spellwright ${exampleFor(command)}`;
  switch (code) {
    case 'commander.unknownOption':
      // Commander's guess allows for swapped letters.
      return unknownFlag(quoted, command, /Did you mean (--[\w-]+)\?/.exec(message)?.[1]);
    case 'commander.missingArgument':
      return new Refusal('missing', `name the ${quoted}${example}`);
    case 'commander.excessArguments':
      return new Refusal('bad-value', `too many words; put a name that has spaces in quotes${example}`);
    case 'commander.optionMissingArgument':
      return new Refusal('missing', `${option && nameOf(option)} needs a value: ${option?.description}`);
    default: {
      const [, value, what, must] =
        /'(.*)' is invalid(?: for argument '(\w+)')?\. (must.*)$/s.exec(
          message.replace(/^.*? (argument|value) (?=')/s, ''),
        ) ?? [];
      if (value === undefined) return new Refusal('bad-value', message.replace(/^error: /, ''));
      return new Refusal(
        'bad-value',
        `${option ? nameOf(option) : `the ${what}`} ${must}, not ${quote(value)}`,
      );
    }
  }
}

/** One of the game that was named, if the command has one. */
function exampleFor(command: Command): string | undefined {
  const [game] = String(command.getOptionValue('rules')).toLowerCase().split('-');
  const examples = examplesOf(command);
  return examples.find((line) => line.includes(`--rules ${game}`)) ?? examples[0];
}
