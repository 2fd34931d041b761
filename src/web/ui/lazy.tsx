import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { report } from './prose.tsx';

/** A component whose code comes when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<(props: Props) => JSX.Element>,
): (props: Props) => JSX.Element {
  let Loaded: ((props: Props) => JSX.Element) | undefined;
  return (props) => {
    const [hasSettled, setSettled] = useState(false);
    useEffect(() => {
      if (Loaded) return;
      const keep = (component: typeof Loaded): void => {
        Loaded = component;
      };
      void load()
        .then(keep, report)
        .then(() => setSettled(true));
    }, []);
    return Loaded ? <Loaded {...props} /> : <div aria-busy={!hasSettled} />;
  };
}
