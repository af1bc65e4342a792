// Lints the source, the tests and the configuration alike.
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const ROUTE = String.raw`/^\u002F(app|api)\u002F/`;
const TYPED =
  '/^(get|getIfChanged|post|postAsSomeone|postForLines|upload|openUpload|href|address|runSearch|listenTo|changeUser)$/';
const CALL = `CallExpression:matches([callee.name=${TYPED}], [callee.property.name=${TYPED}])`;

/** A route is spelt only where the compiler checks it: in a call to the client, or in a type. */
const UNTYPED_ROUTES = [
  `Literal[value=${ROUTE}]:not(${CALL} > *, TSLiteralType > *)`,
  `TemplateElement[value.raw=${ROUTE}]:not(${CALL} > * > *, TSTemplateLiteralType > *)`,
  `SvelteLiteral[value=${ROUTE}]`,
].map((selector) => ({ selector, message: 'Pass the route to get, post or href, in src/api.' }));

const GAME_NAME = 'Literal[value=/^(xiangqi|gomoku|othello)$/]';
const COMPARISON = 'BinaryExpression[operator=/^[=!]==?$/]';

/** Each of these would take a further game for one of the others, and no compiler would notice. */
const BY_NAME = [
  `${COMPARISON} > ${GAME_NAME}`,
  `SwitchCase > ${GAME_NAME}`,
  `MemberExpression[property.name='includes'] > ArrayExpression > ${GAME_NAME}`,
].map((selector) => ({
  selector,
  message: 'Ask GAME in games/games.ts, or a Record<GameKind, …>, and not the name of the game.',
}));

export default defineConfig(
  globalIgnores(['dist', 'test-results', 'playwright-report', 'src/api/types.ts']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error', 'no-alert': 'error' },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts', 'src/api/http.ts'],
    rules: {
      'no-restricted-globals': ['error', 'fetch', 'XMLHttpRequest', 'EventSource'],
      'no-restricted-syntax': ['error', ...UNTYPED_ROUTES, ...BY_NAME],
    },
  },
  {
    // These compare a request's route, which is typed, with those that they must treat apart.
    files: ['src/device/{transport,searches}.ts'],
    rules: { 'no-restricted-syntax': ['error', ...BY_NAME] },
  },
  { files: ['src/device/{files,service-worker}.ts'], rules: { 'no-restricted-globals': 'off' } },
);
