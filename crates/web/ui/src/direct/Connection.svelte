<!-- How the direct connection stands, with the way to its table and the way out. -->
<script lang="ts">
  import type { DirectView } from '../api/types';
  import { gameWords } from '../games/words';
  import Confirm from '../kit/Confirm.svelte';
  import Panel from '../kit/Panel.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { tablePath } from '../shell/paths';
  import { portOf } from './form';
  import { words } from './words';

  let { view, onstop }: { view: DirectView; onstop(): Promise<void> } = $props();
  let asking = $state(false);
  let stopping = $state(false);
  let trouble = $state.raw<unknown>(null);
  const w = $derived(words());
  const absent = $derived(view.absence && gameWords().peerAbsences[view.absence]);
  const playing = $derived(view.state === 'playing');

  async function stop() {
    [stopping, trouble] = [true, null];
    await onstop().catch((error) => (trouble = error));
    stopping = false;
  }
</script>

<Panel title={w.connection}>
  <div class="lines">
    <p class={['state', view.state, { absent }]} role="status">
      {absent?.title ?? w.states[view.state]}
    </p>
    {#if view.setup && view.state !== 'closed'}
      <p>{w.route(portOf(view.setup.listen), view.setup.peer)}</p>
    {/if}
    {#if playing}
      <p>{view.dialect ? w.withOldProgram(w.dialects[view.dialect]) : w.withQishe}</p>
    {/if}
    <p class="quiet">{absent?.detail ?? w.hints[view.state]}</p>
    <Trouble {trouble} />
  </div>
  {#if view.table || view.state !== 'closed'}
    <div class="buttons">
      {#if view.table}
        <a class={['button', { primary: playing }]} href={tablePath(view.table)}>
          {playing ? w.toTable : w.lastGame}
        </a>
      {/if}
      {#if view.state !== 'closed'}
        <button class="button" disabled={stopping} onclick={playing ? () => (asking = true) : stop}>
          {w.disconnect}
        </button>
      {/if}
    </div>
  {/if}
</Panel>

{#if asking}
  <Confirm
    question={{ title: w.leaveTitle, text: w.leaveText, yes: w.disconnect }}
    onyes={stop}
    onclose={() => (asking = false)}
  />
{/if}

<style>
  .lines {
    display: grid;
    gap: 6px;
    overflow-wrap: anywhere;
  }

  .state {
    display: flex;
    align-items: center;
    gap: 8px;
    font-weight: 600;
  }

  .state::before {
    flex: none;
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: var(--good);
    content: '';
  }

  .closed::before {
    background: var(--line-strong);
  }

  .calling::before,
  .absent::before {
    background: var(--accent);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
</style>
