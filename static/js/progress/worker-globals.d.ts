// cardsite/progress/installing.py defines this at the top of the service worker.
declare const OFFLINE: { version: string; page: string; files: string[] };
