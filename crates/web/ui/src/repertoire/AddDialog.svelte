<!-- Asks for which side a line is meant, adds it to that repertoire, and says so. -->
<script lang="ts">
  import type { JudgeRequest } from '../api/types';
  import SideToken from '../board/SideToken.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { words as kitWords } from '../kit/words';
  import { preferences } from '../settings/preferences.svelte';
  import { colourOf, poolOf, repertoirePath, SIDES, type RepertoireName } from './paths';
  import { colourName, repertoireTitle } from './repertoire-text';
  import { editRepertoire } from './requests';
  import { words } from './words';

  let { line, onclose }: { line: JudgeRequest; onclose(): void } = $props();

  let isSending = $state(false);
  let addedTo = $state.raw<RepertoireName | null>(null);
  let trouble = $state.raw<unknown>(null);

  const w = $derived(words());
  const names = $derived(SIDES.map((side) => ({ pool: poolOf(line), side })));

  async function add(name: RepertoireName) {
    if (isSending) return;
    [isSending, trouble] = [true, null];
    try {
      await editRepertoire({ line, side: name.side, action: 'add' });
      addedTo = name;
    } catch (error) {
      trouble = error;
    }
    isSending = false;
  }
</script>

<Dialog title={w.add} narrow {onclose}>
  <p role="status">
    {#if addedTo}
      {w.added(repertoireTitle(addedTo))}
    {:else}
      {isSending ? kitWords().sending : w.whichSide}
    {/if}
  </p>
  <Trouble {trouble} />
  <div class="menu">
    {#if addedTo}
      <a class="button" href={repertoirePath(addedTo, line.moves)}>{w.open}</a>
      <button class="button primary" onclick={onclose} {@attach (button) => button.focus()}>
        {w.done}
      </button>
    {:else}
      {#each names as name (name.side)}
        <button class="button" aria-busy={isSending} onclick={() => add(name)}>
          <SideToken game={line.game} colour={colourOf(name)} look={preferences.look} />
          {w.as(colourName(name))}
        </button>
      {/each}
    {/if}
  </div>
</Dialog>

<style>
  p {
    min-height: 2.9em;
  }

  .menu {
    --token-size: 24px;
  }
</style>
