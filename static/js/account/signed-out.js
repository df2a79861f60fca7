// On pages that only someone who is signed out sees. Whoever signs in next is then asked before any
// game goes into their account.

import { setSyncing } from "../shared/syncing.js";

setSyncing(null);
