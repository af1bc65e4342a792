// Test files may share a worker, and so the language that the last of them chose.
import { beforeEach } from 'vitest';
import { language } from '../src/i18n/language.svelte';

beforeEach(() => {
  language.current = 'en';
});
