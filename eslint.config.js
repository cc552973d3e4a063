import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const DIFFERS = 'Its result differs between JavaScript engines: use src/easing/math.ts.';
const inexactMath = `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh
  exp expm1 log log2 log10 log1p pow hypot cbrt random`.split(/\s+/);

export default defineConfig(
  globalIgnores(['**/dist/', 'coverage/', 'docs/api/']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/{sheets,cli,adapters,inspector,dom}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...inexactMath.map((property) => ({ object: 'Math', property, message: DIFFERS })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator="**"], [operator="**="]', message: DIFFERS },
      ],
    },
  },
);
