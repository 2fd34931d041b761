import { isFields } from '../../base/fields.ts';
import { lookUp } from '../../base/names.ts';
import type { Scenario } from '../../engine/setup/scenario.ts';
import { type ParsedDocument, readDocument } from '../../readers/document.ts';
import { KEPT_HERO_FORMAT } from '../../readers/kept-hero/format.ts';
import { looksLikeSave, readSave } from '../../readers/save.ts';
import { resumeEncounter } from '../encounters/api.ts';
import type { PackReport } from '../pack/check.ts';
import { reportOn, stoppedBy } from '../pack/report.ts';

export interface CheckReport extends PackReport {
  /** What the text was taken for. Absent if it is not YAML or JSON at all. */
  readonly kind?: 'pack' | 'scenario' | 'save' | 'kept hero';
}

export interface CheckOptions {
  /** Checks against another version of the game than the text names. */
  readonly rules?: string;
  /** Checks a scenario with this pack. */
  readonly pack?: string | object;
  /** Puts the pack whose file a key names in that name's place. */
  readonly withFile: (document: ParsedDocument, key: 'extends' | 'pack') => Promise<ParsedDocument>;
}

const SCENARIO_KEYS = ['room', 'rules', 'title', 'seed'];

function kindOf(value: unknown): 'pack' | 'scenario' {
  const keys = isFields(value) ? Object.keys(value).slice(0, 100) : [];
  const has = (wanted: readonly string[]): boolean => keys.some((key) => lookUp(wanted, key));
  return has(['hero']) || (!has(['extends', 'name']) && has(SCENARIO_KEYS)) ? 'scenario' : 'pack';
}

async function checkScenario(
  { value, lineOf }: ParsedDocument,
  { rules, pack }: CheckOptions,
): Promise<CheckReport> {
  const { faultsOfScenario } = await import('./scenario-faults.ts');
  const scenario = { ...(value as Scenario), ...(rules && { rules }), ...(pack && { pack }) };
  const { faults, ...rest } = await faultsOfScenario(scenario);
  const placed = faults.map((fault) => ({ ...fault, line: lineOf(fault.path) ?? 1 }));
  return { faults: placed.sort((a, b) => a.line - b.line), ...rest };
}

/** Every fault in the text of a pack, a scenario or a save; the first in a kept hero. */
export async function checkText(text: string, options: CheckOptions): Promise<CheckReport> {
  let kind: CheckReport['kind'];
  let document: ParsedDocument | undefined;
  try {
    if (looksLikeSave(text)) {
      kind = 'save';
      await resumeEncounter(readSave(text));
      return { kind, faults: [] };
    }
    document = readDocument(text, 'the file');
    if (isFields(document.value) && document.value.format === KEPT_HERO_FORMAT) {
      kind = 'kept hero';
      await (await import('../sheet/kept.ts')).checkKept(document, options.rules, options.pack);
      return { kind, faults: [] };
    }
    kind = kindOf(document.value);
    const whole = await options.withFile(document, kind === 'pack' ? 'extends' : 'pack');
    return {
      kind,
      ...(await (kind === 'pack' ? reportOn(whole, options.rules) : checkScenario(whole, options))),
    };
  } catch (error) {
    return { kind, faults: [stoppedBy(error, document)] };
  }
}
