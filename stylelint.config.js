// Holds the style sheets to the browsers in package.json. Biome does all other linting.

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        // A browser that lacks one of these has no use for it, or only looks plainer.
        ignore: [
          "css3-cursors",
          "css3-cursors-grab",
          "css3-cursors-newer",
          "css-resize",
          "css-scrollbar",
          "css-text-wrap-balance",
          "css-touch-action",
          "extended-system-fonts",
        ],
      },
    ],
    // What the plugin's data, from caniuse, does not cover.
    "at-rule-allowed-list": ["import", "container", "keyframes", "layer", "media", "property", "supports"],
    "declaration-property-value-disallowed-list": { content: [/\/ "/] },
    "function-disallowed-list": ["light-dark", "linear", "mod", "rem", "round", "sibling-index"],
    "property-disallowed-list": ["backdrop-filter", "field-sizing", "transition-behavior"],
    "selector-pseudo-class-disallowed-list": ["open", "popover-open", "state", "user-invalid"],
  },
};
