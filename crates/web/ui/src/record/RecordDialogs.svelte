<!-- Whichever of a record's dialogs is open. -->
<script lang="ts" module>
  export type DialogName =
    | 'menu'
    | 'play'
    | 'share'
    | 'export'
    | 'picture'
    | 'copy'
    | 'collect'
    | 'puzzle'
    | 'comment'
    | 'tags'
    | 'settings'
    | 'remove'
    | 'delete';
</script>

<script lang="ts">
  import { deleteRecord } from '../api/records';
  import type { Colour } from '../api/types';
  import PutDialog from '../collections/PutDialog.svelte';
  import { shelfPath } from '../device/paths';
  import { isOnDevice } from '../device/reach.svelte';
  import Confirm from '../kit/Confirm.svelte';
  import { recordTitle } from '../library/naming';
  import PictureDialog from '../picture/PictureDialog.svelte';
  import MakeDialog from '../puzzles/MakeDialog.svelte';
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
  import type { RecordViewer } from './viewer.svelte';
  import TagsDialog from './TagsDialog.svelte';
  import { words } from './words';

  interface Props {
    viewer: RecordViewer;
    autoplay: Autoplay;
    compact: boolean;
    /** Who is to move in the position on show. */
    turn: Colour;
    isReviewed: boolean;
    dialog: DialogName | null;
    ondraw(): void;
  }

  let {
    viewer,
    autoplay,
    compact,
    turn,
    isReviewed,
    dialog = $bindable(),
    ondraw,
  }: Props = $props();

  const { record } = $derived(viewer);
  const deleting = $derived({
    ...words().deleting,
    ...(isOnDevice(record.id) && { text: words().noBin }),
  });
  const onclose = () => (dialog = null);

  async function discard() {
    await deleteRecord(record.id);
    router.go(isOnDevice(record.id) ? shelfPath() : '/records?scope=mine', { replace: true });
  }
</script>

{#if dialog === 'menu'}
  <RecordMenu {viewer} {autoplay} {compact} {turn} {ondraw} ondialog={(next) => (dialog = next)} />
{:else if dialog === 'play'}
  <PlayOn line={viewer.request()} {record} {onclose} />
{:else if dialog === 'share'}
  <ShareDialog {viewer} {onclose} />
{:else if dialog === 'export'}
  <ExportDialog {viewer} {isReviewed} {onclose} />
{:else if dialog === 'picture'}
  <PictureDialog position={positionOnShow(viewer)} name={recordTitle(record)} {onclose} />
{:else if dialog === 'copy'}
  <CopyDialog {viewer} {onclose} />
{:else if dialog === 'collect'}
  <PutDialog records={[record.id]} {onclose} />
{:else if dialog === 'puzzle'}
  <MakeDialog line={viewer.request()} {onclose} />
{:else if dialog === 'comment'}
  <CommentDialog {viewer} {onclose} />
{:else if dialog === 'tags'}
  <TagsDialog {viewer} {onclose} />
{:else if dialog === 'settings'}
  <SettingsDialog {onclose} />
{:else if dialog === 'remove'}
  <Confirm question={words().removing} onyes={() => viewer.watch(viewer.remove())} {onclose} />
{:else if dialog === 'delete'}
  <Confirm question={deleting} onyes={() => viewer.watch(discard())} {onclose} />
{/if}
