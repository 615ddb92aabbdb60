// Measures the server on loopback, and prints the tables in docs/performance.md. It needs what ./check installs.
// Each part can also be run alone.
//   ./play --web --build-only && node bench/server.mjs
import { measureEvents } from './events.mjs';
import { measureReplays } from './replays.mjs';
import { measureThinClients } from './thin.mjs';
import { measureVisits } from './visits.mjs';

console.log('| | |\n|---|---|');
await measureReplays();
await measureVisits();
await measureEvents();
await measureThinClients(); // last, since it ends with a table of its own
