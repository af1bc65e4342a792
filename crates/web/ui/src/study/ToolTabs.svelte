<!-- The space beside a record's board that its notes, analysis, review and openings share. -->
<script lang="ts">
  import { explain } from '../api/refusals';
  import { reach } from '../device/reach.svelte';
  import Explorer from '../explorer/Explorer.svelte';
  import TabList from '../kit/TabList.svelte';
  import Notes from '../record/Notes.svelte';
  import type { DialogName } from '../record/RecordDialogs.svelte';
  import AnalysisPanel from './AnalysisPanel.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import { TABS, type Tools } from './tools.svelte';
  import { words } from './words';

  interface Props {
    tools: Tools;
    ondialog(dialog: DialogName): void;
    ondraw(): void;
  }

  let { tools, ondialog, ondraw }: Props = $props();

  const id = $props.id();
  const w = $derived(words());
  const { viewer, tab } = $derived(tools);
  const tabs = $derived(TABS.filter((it) => it !== 'explorer' || it === tab || !reach.isOut));

  $effect.pre(() => tools.keepAnalysing());
  $effect.pre(() => tools.keepReviewing());
  $effect(() => void tools.comparison?.answer.refresh());
</script>

<div class="tools card">
  <TabList label={w.tools} panel={id} {tabs} value={tab} onchange={(to) => tools.choose(to)}>
    {#snippet children(name)}{w.tabs[name]}{/snippet}
  </TabList>
  <div {id} class="panel" role="tabpanel" aria-label={w.tabs[tab]} tabindex="0">
    {#if tab !== 'notes' && viewer.trouble}
      <p class="trouble" role="alert">{explain(viewer.trouble)}</p>
    {/if}
    {#if tab === 'notes'}
      <Notes {viewer} precedent={tools.precedent} {ondialog} {ondraw} />
    {:else if tab === 'analysis'}
      <AnalysisPanel {tools} />
    {:else if tab === 'review'}
      <ReviewPanel {tools} onexport={() => ondialog('export')} />
    {:else}
      {const { game, rule, start } = $derived(viewer.record)}
      <Explorer {game} {rule} {start} moves={viewer.played} onplay={(move) => viewer.look(move)} />
    {/if}
  </div>
</div>

<style>
  .tools {
    --tab-padding: 4px;

    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
  }

  .tools :global([role='tab']) {
    flex: 1 1 auto;
    justify-content: center;
    min-height: 32px;
    font-size: 0.875rem;
  }

  .panel {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    outline-offset: -2px;
  }

  .trouble {
    padding: 4px 12px 0;
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    .tools :global([role='tab']) {
      min-height: 40px;
      font-size: 0.9375rem;
    }
  }
</style>
