<!-- A button that adds a line to the repertoire. Nothing for a line that has no move or an unusual start. -->
<script lang="ts">
  import { Fetched } from '../api/fetched.svelte';
  import type { JudgeRequest } from '../api/types';
  import AddDialog from './AddDialog.svelte';
  import { startsAsUsual } from './requests';
  import { words } from './words';

  let { line }: { line: JudgeRequest } = $props();

  /** The line as it was at the press, since the board may play on behind the dialog. */
  let adding = $state.raw<JudgeRequest | null>(null);

  const { game, position } = $derived(line);
  const isUsual = new Fetched(() => startsAsUsual({ game, position }));

  $effect(() => void isUsual.refresh());
</script>

<!-- If the start could not be checked, the club says what is wrong when the line is sent. -->
{#if line.moves.length > 0 && (isUsual.value ?? isUsual.trouble)}
  <button class="button" onclick={() => (adding = $state.snapshot(line))}>{words().add}</button>
{/if}
{#if adding}<AddDialog line={adding} onclose={() => (adding = null)} />{/if}
