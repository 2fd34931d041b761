import { lookUp } from '../../core/names.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Scenario } from '../../encounter/scenario.ts';
import { type ParsedDocument, readDocument } from '../../readers/document.ts';
import type { Change } from '../../readers/pack/apply.ts';
import { type Fault, isFields, MOST_FAULTS } from '../../readers/pack/place.ts';
import { looksLikeSave, readSave } from '../../readers/save.ts';
import { resumeEncounter } from '../encounter-api.ts';
import { buildPack } from '../pack/build.ts';

export type { Change, Fault };

export interface CheckReport {
  /** What the text was taken for. Absent if it is not YAML or JSON at all. */
  readonly kind?: 'pack' | 'scenario' | 'save';
  /** In the order of their lines. None means that it can be used. */
  readonly faults: readonly Fault[];
  /** Set if reading stopped at the limit on faults. */
  readonly hasMore?: true;
  /** For a sound pack: its name, the ruleset that it changes, and what it does. */
  readonly pack?: string;
  readonly rules?: string;
  readonly changes?: readonly Change[];
}

export interface CheckOptions {
  /** Checks against another version of the game than the text names. */
  readonly rules?: string;
  /** Checks a scenario with this pack. */
  readonly pack?: string | object;
  /** Puts other files' packs in the place of their names. */
  readonly withFiles?: (document: ParsedDocument, key: 'extends' | 'pack') => Promise<ParsedDocument>;
}

const SCENARIO_KEYS = ['hero', 'room', 'rules', 'title', 'seed'];

function kindOf(value: unknown): 'pack' | 'scenario' {
  const keys = isFields(value) ? Object.keys(value).slice(0, 100) : [];
  const has = (wanted: readonly string[]): boolean => keys.some((key) => lookUp(wanted, key));
  return has(['hero']) || (!has(['extends', 'name']) && has(SCENARIO_KEYS)) ? 'scenario' : 'pack';
}

/** The fault that stopped all reading. The parser's message has the line in it. */
function stoppedBy(error: unknown, document?: ParsedDocument): Fault[] {
  if (!(error instanceof Refusal)) throw error;
  const [, line, message] = /^the text, line (\d+): (.*)/s.exec(error.message) ?? [];
  const fault = { ...error.toJSON(), line: document?.lineOf(error.path) };
  return [message === undefined ? fault : { ...fault, line: Number(line), message }];
}

async function checkPack(document: ParsedDocument, { rules }: CheckOptions): Promise<CheckReport> {
  const { ruleset, changes, faults } = await buildPack(document, rules);
  if (faults.length === 0) return { faults, pack: ruleset?.pack, rules: ruleset?.id, changes };
  return faults.length < MOST_FAULTS ? { faults } : { faults, hasMore: true };
}

async function checkScenario(
  { value, lineOf }: ParsedDocument,
  { rules, pack }: CheckOptions,
): Promise<CheckReport> {
  const { faultsOfScenario } = await import('./scenario-faults.ts');
  const scenario = { ...(value as Scenario), ...(rules && { rules }), ...(pack && { pack }) };
  const faults = (await faultsOfScenario(scenario)).map((fault) => ({
    ...fault,
    line: lineOf(fault.path) ?? 1,
  }));
  return { faults: faults.sort((a, b) => a.line - b.line) };
}

/** Every fault in the text of a pack, a scenario or a save. */
export async function checkText(text: string, options: CheckOptions = {}): Promise<CheckReport> {
  let kind: CheckReport['kind'];
  let document: ParsedDocument | undefined;
  try {
    if (looksLikeSave(text)) {
      kind = 'save';
      await resumeEncounter(readSave(text));
      return { kind, faults: [] };
    }
    document = readDocument(text, 'the text');
    kind = kindOf(document.value);
    const whole = (await options.withFiles?.(document, kind === 'pack' ? 'extends' : 'pack')) ?? document;
    return { kind, ...(await (kind === 'pack' ? checkPack : checkScenario)(whole, options)) };
  } catch (error) {
    return { kind, faults: stoppedBy(error, document) };
  }
}
