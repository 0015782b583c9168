import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What each folder of src/ may import, besides itself and model/. */
const MAY_IMPORT = {
  model: [],
  io: [],
  parse: [],
  mcp: ['io', 'parse'],
  ecosystems: ['io', 'parse'],
  collect: ['mcp', 'ecosystems', 'io', 'parse'],
  rules: ['parse'],
  engine: ['collect', 'rules', 'parse'],
  report: ['parse'],
  publish: ['report', 'io', 'parse'],
  options: ['ecosystems', 'io', 'parse'],
  portfolio: ['options', 'engine', 'rules', 'ecosystems', 'io', 'parse'],
  fix: ['engine', 'collect', 'rules', 'ecosystems', 'io', 'parse'],
  graded: ['options', 'engine', 'collect', 'mcp', 'io', 'parse'],
  serve: ['portfolio', 'options', 'engine', 'report', 'io', 'parse'],
  commands: [
    'portfolio',
    'fix',
    'graded',
    'options',
    'engine',
    'collect',
    'ecosystems',
    'report',
    'publish',
    'io',
    'parse',
  ],
  cli: ['commands', 'options', 'engine', 'rules', 'report', 'publish', 'serve', 'io', 'parse'],
  action: ['commands', 'options', 'engine', 'report', 'publish', 'io', 'parse'],
};
const PURE = ['model', 'parse', 'rules', 'report'];
const LAYERS = [...Object.keys(MAY_IMPORT), 'tooling'];

function importDirections([layer, allowed]) {
  const forbidden = LAYERS.filter((other) => ![layer, 'model', ...allowed].includes(other));
  const regex = `^(?:\\.\\.\\x2f)+(?:${forbidden.join('|')})(?:\\x2f|$)`;
  const message = `${layer}/ may import only: ${['model', ...allowed].join(', ')}.`;
  const io = { regex: '^node:(?:fs|child_process|net|https?|tls|os)', message: `${layer}/ does no I/O.` };
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex, message }, ...(PURE.includes(layer) ? [io] : [])] }],
      'no-restricted-syntax': ['error', { selector: `ImportExpression[source.value=/${regex}/]`, message }],
    },
  };
}

export default defineConfig(
  { ignores: ['dist/', 'generated/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  Object.entries(MAY_IMPORT).map(importDirections),
);
