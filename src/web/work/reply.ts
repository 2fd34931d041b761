import { type Reason, Refusal, reasonOf, refusalBecause } from '../../base/refusal.ts';

/** Why there is no answer. */
export interface Fault {
  readonly message: string;
  /** The field to blame, as the library names it; empty if there is none. */
  readonly path: string;
  readonly reason?: Reason | undefined;
}

/** An error loses its class and fields on its way between threads, so refusals travel as data. */
export type Reply<T> = { readonly value: T } | { readonly refusal: Fault & Pick<Refusal, 'code'> };

export async function reply<T>(work: () => T | Promise<T>): Promise<Reply<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: { code: error.code, ...faultOf(error) } };
    throw error;
  }
}

export function valueIn<T>(answer: Reply<T>): T {
  if ('value' in answer) return answer.value;
  const { code, message, path, reason } = answer.refusal;
  throw reason ? refusalBecause(code, reason, path) : new Refusal(code, message, path);
}

export function faultOf(error: unknown): Fault {
  if (error instanceof Refusal) return { message: error.message, path: error.path, reason: reasonOf(error) };
  return {
    message: `stopped by a fault: ${error instanceof Error ? error.message : String(error)}`,
    path: '',
  };
}

/** The answer, or nothing if the question is refused. */
export function unlessRefused<T>(answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}
