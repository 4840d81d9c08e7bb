import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-alert': 'error', 'prefer-const': 'error' } },
  { files: ['src/**', 'bundle/**'], languageOptions: { globals: globals.browser } },
  // The oldest browsers that play know ES2022. Older ones still run the scripts that tell them so.
  { files: ['src/**'], languageOptions: { ecmaVersion: 2022 } },
  { files: ['src/{main,dom,language,source}.js', 'bundle/**'], languageOptions: { ecmaVersion: 2020 } },
  { files: ['service-worker.js'], languageOptions: { globals: globals.serviceworker } },
  // Tests run in Node, and hand some of their functions to the page.
  { files: ['tests/**', 'bench/**', 'pictures/**', 'wine/**', '*.config.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
