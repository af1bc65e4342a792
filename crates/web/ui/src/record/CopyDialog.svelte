<!-- The position on the board and the moves that led to it, as text to copy. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { judgeLine } from '../api/records';
  import Awaited from '../kit/Awaited.svelte';
  import CopyField from '../kit/CopyField.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { notation } from '../settings/preferences.svelte';
  import { editorPath } from '../shell/paths';
  import type { RecordViewer } from './viewer.svelte';
  import { transcript } from './transcript';
  import { words } from './words';

  let { viewer, onclose }: { viewer: RecordViewer; onclose(): void } = $props();

  const judged = new Fetched(() => judgeLine(viewer.request()));
  const w = $derived(words());
  const { game, rule } = $derived(viewer.record);

  onMount(() => void judged.refresh());
</script>

<Dialog title={w.copy} {onclose}>
  <Awaited answer={judged}>
    {#snippet children(view)}
      <section>
        <h3>{w.position}</h3>
        <CopyField label={w.position} value={view.position} />
      </section>
      {#if view.moves.length > 0}
        <section>
          <h3>{w.transcript}</h3>
          <CopyField
            label={w.transcript}
            value={transcript({ ...view, game }, notation())}
            rows={4}
          />
        </section>
      {/if}
      <a class="button" href={editorPath(view.position, rule)}>{w.toEditor}</a>
    {/snippet}
  </Awaited>
</Dialog>

<style>
  h3 {
    margin-bottom: 6px;
    font-size: 0.875rem;
    font-weight: 600;
  }
</style>
