<!-- The teaching board's rarer actions. -->
<script lang="ts">
  import type { BoardCommand, TeachingView } from '../api/types';
  import LessonSwitches from '../classes/LessonSwitches.svelte';
  import FullScreen from '../console/projector/FullScreen.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { words as recordWords } from '../record/words';
  import { words as tableWords } from '../table/words';
  import type { Teaching } from './teaching.svelte';
  import type { DialogName, Tools } from './tools.svelte';
  import { words } from './words';

  let {
    id,
    teaching,
    tools,
    view,
  }: { id: string; teaching: Teaching; tools: Tools; view: TeachingView } = $props();

  const w = $derived(words());
  const { page } = $derived(view.board);
  const line = $derived(page?.view);

  const open = (dialog: DialogName | null) => (tools.dialog = dialog);

  function command(command: BoardCommand) {
    teaching.command(command);
    open(null);
  }

  /** It asks first if more than the one move would go. */
  function takeBack() {
    if (view.forks.length > 0) open('take-back');
    else command({ type: 'take_back' });
  }
</script>

<Dialog title={w.title} narrow onclose={() => open(null)}>
  <div class="menu">
    <button class="button" disabled={!line?.moves.length} onclick={takeBack}>{w.takeBack}</button>
    <button class="button" disabled={!page} onclick={() => command({ type: 'flip' })}>
      {tableWords().flip}
    </button>
    <button class="button" disabled={!line} onclick={() => open('comment')}>
      {recordWords().comment}
    </button>
    {#if line?.legal.some(({ move }) => move === 'pass')}
      <button class="button" onclick={() => command({ type: 'move', move: 'pass' })}>
        {tableWords().actions.pass}
      </button>
    {/if}
    <button class="button" onclick={() => open('pages')}>{w.pages}</button>
    <button class="button" disabled={!page} onclick={() => open('save')}>{w.save}</button>
    <FullScreen bare={false} />
  </div>
  <LessonSwitches {id} />
</Dialog>
