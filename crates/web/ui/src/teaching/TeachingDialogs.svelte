<!-- Whichever of the teaching board's dialogs is open. -->
<script lang="ts">
  import type { TeachingView } from '../api/types';
  import Confirm from '../kit/Confirm.svelte';
  import { words as recordWords } from '../record/words';
  import CommentDialog from './CommentDialog.svelte';
  import HandDialog from './HandDialog.svelte';
  import PagesDialog from './PagesDialog.svelte';
  import SaveDialog from './SaveDialog.svelte';
  import AddDialog from './sources/AddDialog.svelte';
  import type { Teaching } from './teaching.svelte';
  import TeachingMenu from './TeachingMenu.svelte';
  import type { Tools } from './tools.svelte';

  interface Props {
    id: string;
    teaching: Teaching;
    tools: Tools;
    view: TeachingView;
  }

  let { id, teaching, tools, view }: Props = $props();

  const { dialog } = $derived(tools);
  const onclose = () => (tools.dialog = null);
</script>

{#if dialog === 'menu'}
  <TeachingMenu {id} {teaching} {tools} {view} />
{:else if dialog === 'pages'}
  <PagesDialog {teaching} {view} onadd={() => (tools.dialog = 'add')} {onclose} />
{:else if dialog === 'add'}
  <AddDialog {id} {teaching} pupils={view.pupils} {onclose} />
{:else if dialog === 'hand'}
  <HandDialog
    pupils={view.pupils}
    onhand={(pupil) => teaching.command({ type: 'hand', pupil })}
    {onclose}
  />
{:else if dialog === 'comment'}
  <CommentDialog {teaching} {onclose} />
{:else if dialog === 'save'}
  <SaveDialog {id} pages={view.pages} {onclose} />
{:else if dialog === 'take-back'}
  <Confirm
    question={recordWords().removing}
    onyes={() => teaching.command({ type: 'take_back' })}
    {onclose}
  />
{/if}
