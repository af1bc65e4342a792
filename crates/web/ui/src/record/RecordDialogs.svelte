<!-- Whichever of a record's dialogs is open. -->
<script lang="ts" module>
  export type Errand =
    | 'menu'
    | 'play'
    | 'share'
    | 'export'
    | 'picture'
    | 'copy'
    | 'comment'
    | 'tags'
    | 'settings'
    | 'remove'
    | 'delete';
</script>

<script lang="ts">
  import { deleteRecord } from '../api/records';
  import Confirm from '../kit/Confirm.svelte';
  import { recordTitle } from '../library/naming';
  import PictureDialog from '../picture/PictureDialog.svelte';
  import SettingsDialog from '../settings/SettingsDialog.svelte';
  import { router } from '../shell/router.svelte';
  import type { Autoplay } from './autoplay.svelte';
  import CommentDialog from './CommentDialog.svelte';
  import CopyDialog from './CopyDialog.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import PlayOn from './PlayOn.svelte';
  import { positionOnShow } from './position';
  import RecordMenu from './RecordMenu.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import type { Study } from './study.svelte';
  import TagsDialog from './TagsDialog.svelte';
  import { words } from './words';

  interface Props {
    study: Study;
    autoplay: Autoplay;
    isReviewed: boolean;
    errand: Errand | null;
  }

  let { study, autoplay, isReviewed, errand = $bindable() }: Props = $props();

  const { record } = $derived(study);
  const onclose = () => (errand = null);

  async function discard() {
    await deleteRecord(record.id);
    router.go('/records?scope=mine', { replace: true });
  }
</script>

{#if errand === 'menu'}
  <RecordMenu {study} {autoplay} onerrand={(next) => (errand = next)} />
{:else if errand === 'play'}
  <PlayOn line={study.request()} {record} {onclose} />
{:else if errand === 'share'}
  <ShareDialog {study} {onclose} />
{:else if errand === 'export'}
  <ExportDialog {study} {isReviewed} {onclose} />
{:else if errand === 'picture'}
  <PictureDialog position={positionOnShow(study)} name={recordTitle(record)} {onclose} />
{:else if errand === 'copy'}
  <CopyDialog {study} {onclose} />
{:else if errand === 'comment'}
  <CommentDialog {study} {onclose} />
{:else if errand === 'tags'}
  <TagsDialog {study} {onclose} />
{:else if errand === 'settings'}
  <SettingsDialog {onclose} />
{:else if errand === 'remove'}
  <Confirm question={words().removing} onyes={() => study.watch(study.remove())} {onclose} />
{:else if errand === 'delete'}
  <Confirm question={words().deleting} onyes={() => study.watch(discard())} {onclose} />
{/if}
