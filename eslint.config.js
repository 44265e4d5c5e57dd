import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

const markup = '/^((dangerouslySetI|i)nnerHTML|outerHTML|insertAdjacentHTML|srcdoc|srcDoc)$/';
const markupMessage = "A user's words must never be read as markup: use Picture or PageFrame.";

export default [
  { ignores: ['build/', 'build-*/', '!build-aux/'] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ['**/*.{ts,tsx}'] })),
  {
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['src/**/*.{js,ts,tsx}'],
    ignores: ['src/page/ui/picture.tsx', 'src/page/ui/page-frame.tsx'],
    rules: {
      // tsc knows the browser's names, so it is left to find undefined ones.
      'no-undef': 'off',
      'no-restricted-syntax': [
        'error',
        { selector: `:matches(Identifier, JSXIdentifier)[name=${markup}]`, message: markupMessage },
      ],
    },
  },
  {
    files: ['src/page/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': hooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['src/debrief/*.js'],
    languageOptions: { ecmaVersion: 2020, sourceType: 'script' },
    rules: { 'max-len': ['error', 100], 'no-shadow': 'error' },
  },
  { files: ['build-aux/**/*.mjs'], languageOptions: { globals: globals.node } },
  // A test hands some of its functions to the browser.
  {
    files: ['tests/**/*.mjs'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
