// Reads a record file by importing it into the person's library, where it stays, private.
import { Refusal } from '../../api/http';
import { Worded } from '../../api/refusals';
import { causeText } from '../../library/import/causes';
import { Importer } from '../../library/import/importer.svelte';
import { words } from './words';

/** The id of the one game in `file`. */
export async function importOne(file: File): Promise<string> {
  const importer = new Importer();
  await importer.take([{ file, path: file.name }]);
  const { view, trouble } = importer;
  if (!view) throw trouble;
  if (view.stored + view.duplicates + view.refused > 1) throw new Worded(words().severalGames);
  const [problem] = view.problems;
  if (problem)
    throw new Worded([problem.text, causeText(problem.cause)].filter(Boolean).join(' · '));
  if (!view.first) throw new Refusal('no_games');
  return view.first;
}
