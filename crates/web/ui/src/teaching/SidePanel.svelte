<!-- What stands beside the board. The class sees it too, so moves to come are shown only if opened. -->
<script lang="ts">
  import type { BoardCommand, PageView, TeachingView } from '../api/types';
  import { mustPass } from '../games/position';
  import IconButton from '../kit/IconButton.svelte';
  import { words as tableWords } from '../table/words';
  import Comment from './Comment.svelte';
  import DiagramPanel from './DiagramPanel.svelte';
  import EnginePanel from './EnginePanel.svelte';
  import MovesPanel from './MovesPanel.svelte';
  import { draftOf } from './position';
  import QuestionPanel from './QuestionPanel.svelte';
  import Standing from './Standing.svelte';
  import type { Teaching } from './teaching.svelte';
  import type { Tools } from './tools.svelte';
  import { words } from './words';

  interface Props {
    teaching: Teaching;
    tools: Tools;
    view: TeachingView;
    page: PageView;
  }

  let { teaching, tools, view, page }: Props = $props();

  const w = $derived(words());
  const { game, view: line, question, mover } = $derived(page);
  const oncommand = (command: BoardCommand) => teaching.command(command);
  const onplay = (move: string) => oncommand({ type: 'move', move });
</script>

{#if line}
  <Standing {game} view={line} />
  {#if mustPass(line)}
    <button class="button" onclick={() => onplay('pass')}>{tableWords().actions.pass}</button>
  {/if}
  {#if mover}
    <div role="status">
      <h2 class="grow">{w.handedTo(mover.name)}</h2>
      <IconButton icon="close" label={w.unhand} onclick={() => oncommand({ type: 'dismiss' })} />
    </div>
  {/if}
  {#if question}<QuestionPanel {question} pupils={view.pupils} {oncommand} />{/if}
  <Comment text={page.comment} />
  {#if tools.engine.isOn && teaching.isAsking}
    <p class="quiet">{w.engineWaits}</p>
  {:else if tools.engine.isOn}
    <EnginePanel engine={tools.engine} {page} view={line} {onplay} />
  {/if}
  {#if tools.showsMoves}<MovesPanel {view} ongo={(node) => oncommand({ type: 'go', node })} />{/if}
{:else}
  <DiagramPanel {teaching} {tools} draft={teaching.unsentDraft ?? draftOf(page)} />
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    color: var(--accent);
  }
</style>
