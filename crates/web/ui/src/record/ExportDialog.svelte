<!-- Offers a record in each format that can hold it, and says what each would lose. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { exportPath, formatsOf } from '../api/records';
  import { reviewedExportPath } from '../api/study';
  import type { RecordFormat } from '../api/types';
  import DownloadLink from '../device/DownloadLink.svelte';
  import { language } from '../i18n/language.svelte';
  import Awaited from '../kit/Awaited.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Switch from '../kit/Switch.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { formatName, lossesText } from '../library/formats';
  import { words as studyWords } from '../study/words';
  import type { RecordViewer } from './viewer.svelte';
  import { words } from './words';

  let {
    viewer,
    isReviewed,
    onclose,
  }: { viewer: RecordViewer; isReviewed: boolean; onclose(): void } = $props();

  const WITHOUT_COMMENTS: RecordFormat[] = ['moves', 'psq', 'transcript', 'ggf'];

  let wantsReview = $state(true);
  let trouble = $state.raw<unknown>(null);

  const formats = new Fetched(() => formatsOf(viewer.record.id));
  const w = $derived(words());
  const { record } = $derived(viewer);

  const withReview = $derived(isReviewed && wantsReview);
  const serves = (format: RecordFormat) => !withReview || !WITHOUT_COMMENTS.includes(format);

  function pathOf(format: RecordFormat): string {
    if (!withReview) return exportPath(record.id, format);
    return reviewedExportPath(record.id, format, language.current);
  }

  onMount(() => void formats.refresh());
</script>

<Dialog title={w.export} {onclose}>
  {#if viewer.hasUnsaved}<p class="trouble">{w.trialsLeftOut}</p>{/if}
  {#if isReviewed}<Switch label={studyWords().withReview} bind:checked={wantsReview} />{/if}
  <Trouble {trouble} />
  <Awaited answer={formats}>
    {#snippet children(choices)}
      <ul class="rows">
        {#each choices.filter(({ format }) => serves(format)) as { format, losses } (format)}
          {const name = $derived(formatName(format, record.game))}
          <li>
            <div class="grow">
              <p>{name}</p>
              <p class={losses.length > 0 ? 'trouble' : 'quiet'}>{lossesText(losses)}</p>
            </div>
            <DownloadLink
              record={record.id}
              href={pathOf(format)}
              label="{w.download} {name}"
              onfail={(error) => (trouble = error)}
            >
              {w.download}
            </DownloadLink>
          </li>
        {/each}
      </ul>
    {/snippet}
  </Awaited>
</Dialog>
