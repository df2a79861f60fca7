// On pages that only someone who is signed out sees. Whoever signs in next is then asked before any
// game goes into their account.

import { stopSyncing } from "./link.js";

try {
  stopSyncing();
} catch {
  // With storage blocked, nothing was syncing.
}
