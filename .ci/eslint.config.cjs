// For the pages' scripts. tsc knows the browser's names, so it is left to find undefined ones.
const js = require('@eslint/js');

module.exports = [
  js.configs.recommended,
  {
    languageOptions: {ecmaVersion: 2020, sourceType: 'script'},
    rules: {
      'no-undef': 'off',
      'eqeqeq': 'error',
      'max-len': ['error', 100],
      'no-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      // A user's words must never be read as markup.
      'no-restricted-properties': [
        'error', {property: 'innerHTML'}, {property: 'outerHTML'}, {property: 'insertAdjacentHTML'},
      ],
    },
  },
];
