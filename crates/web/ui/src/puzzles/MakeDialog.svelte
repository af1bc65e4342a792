<!-- Has the solver make a puzzle of a position, and gives its link. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { makePuzzle } from '../api/puzzles';
  import type { ComposingNews, JudgeRequest } from '../api/types';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import { puzzlePath } from './paths';
  import ShareLink from './ShareLink.svelte';
  import { words } from './words';

  let { line, onclose }: { line: JudgeRequest; onclose(): void } = $props();

  let title = $state('');
  let made = $state<string | null>(null);

  const w = $derived(words());
  const leaving = new AbortController();

  function hear(news: ComposingNews) {
    if (news.type === 'composed') made = news.id;
  }

  onMount(() => () => leaving.abort());
</script>

<Dialog title={w.make} narrow {onclose}>
  {#if made}
    <p role="status">{w.made}</p>
    <ShareLink path={puzzlePath(made)} />
    <a class="button" href={puzzlePath(made)}>{w.tryIt}</a>
  {:else}
    <p class="quiet">{w.makeHelp}</p>
    <Form
      action={w.make}
      main
      onsend={() => makePuzzle({ line, title }, { hear, signal: leaving.signal })}
    >
      <Field label={w.title} maxlength={80} bind:value={title} data-first-focus />
    </Form>
  {/if}
</Dialog>
