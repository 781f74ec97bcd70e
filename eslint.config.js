import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { noKindComparison } from './scripts/eslint-no-kind-comparison.mjs';
import { noOuterContext } from './scripts/eslint-no-outer-context.mjs';

const source = ['{server,client,shared,scripts,examples}/**/*.{ts,tsx}'];

export default defineConfig(
  { ignores: ['dist', 'data', 'test-results'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ['scripts/*.mjs'], languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
  {
    files: source,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: {
      doro: { rules: { 'no-kind-comparison': noKindComparison, 'no-outer-context': noOuterContext } },
    },
    rules: {
      'doro/no-kind-comparison': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['client/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.recommended],
  },
  {
    files: ['client/**/*.{ts,tsx}'],
    ignores: ['client/lib/api/{request,release}.ts'],
    rules: { 'no-restricted-globals': ['error', { name: 'fetch', message: 'Use request() from lib/api.' }] },
  },
  {
    files: ['server/**/*.ts', 'shared/**/*.ts'],
    ignores: ['server/platform/{clock,config/config}.ts'],
    rules: {
      'doro/no-outer-context': 'error',
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'env', message: 'Only config reads the environment.' },
        { object: 'Date', property: 'now', message: 'Ask the clock.' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: 'Ask the clock.' },
      ],
    },
  },
);
