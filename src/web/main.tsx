import { render } from 'preact';
import { App } from './shell/app.tsx';
import { followAddress } from './state/address.ts';

/** Long enough for the first view to have the network to itself. */
const OFFLINE_DELAY_MS = 1500;

await followAddress();
render(<App />, document.getElementById('app') as HTMLElement);

if (import.meta.env.PROD) {
  // Browsers allow this only on HTTPS and loopback. Elsewhere the page works, but not offline.
  setTimeout(
    () => navigator.serviceWorker?.register('service-worker.js').catch(console.warn),
    OFFLINE_DELAY_MS,
  );
}
