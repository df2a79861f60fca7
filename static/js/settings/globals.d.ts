// What boot.js puts on the window.
interface Window {
  /** Applies a setting at once, and tells whether it could be saved. */
  chooseSetting(name: string, value: string): boolean;
}
