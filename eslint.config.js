// Holds the scripts to the browsers in package.json. Biome does all other linting, and tsc's
// `lib` refuses JavaScript's own newer functions, such as Object.groupBy.

import compat from "eslint-plugin-compat";

// The plugin does not see these, since it knows no types.
const TOO_NEW = [
  { object: "AbortSignal", property: "any" },
  { object: "URL", property: "canParse" },
  { object: "URL", property: "parse" },
  { object: "Response", property: "json" },
  ...[
    "checkVisibility",
    "hidePopover",
    "requestClose",
    "setHTMLUnsafe",
    "showPopover",
    "startViewTransition",
    "togglePopover",
  ].map((property) => ({ property })),
];

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2023 },
    rules: { "no-restricted-properties": ["error", ...TOO_NEW] },
  },
];
