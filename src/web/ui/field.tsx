import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { worded } from '../../base/refusal.ts';
import { faults } from '../work/use-work.ts';
import { sentence } from './prose.tsx';

export interface FieldProps {
  readonly label: string;
  /** The field's place in a query. A refusal that blames it is shown here. */
  readonly path?: string | undefined;
  readonly span?: 'wide' | 'whole' | undefined;
  /** The label is for screen readers alone. */
  readonly quiet?: boolean;
}

/** What ties a control to its label and its fault. */
interface Wiring {
  readonly id: string;
  readonly 'aria-invalid': boolean;
  readonly 'aria-describedby': string | undefined;
}

/** The library's refusal of this field or a part of it, with the label in place of the path. */
export function refusalAt(path: string | undefined, label: string): string | undefined {
  const blames = (blamed: string): boolean => blamed === path || blamed.startsWith(`${path}[`);
  const fault = faults.value.find((one) => blames(one.path));
  return fault?.reason?.kind === 'field' ? worded(fault.reason, label) : fault?.message;
}

interface FrameProps extends FieldProps {
  /** A fault that the control has found by itself. */
  readonly fault?: string | undefined;
  readonly beside?: ComponentChildren;
  readonly children: (wiring: Wiring) => ComponentChildren;
}

export function Field({ label, path, span, quiet, fault, beside, children }: FrameProps): JSX.Element {
  const id = useId();
  const message = fault ?? refusalAt(path, label);
  return (
    <div class={`field ${span ?? ''}`}>
      <div class={quiet ? 'unseen' : 'label'}>
        <label for={id}>{label}</label> {beside}
      </div>
      {children({ id, 'aria-invalid': message !== undefined, 'aria-describedby': message && `${id}-fault` })}
      {message && (
        <p class="fault" id={`${id}-fault`} role="alert">
          {sentence(message)}
        </p>
      )}
    </div>
  );
}
