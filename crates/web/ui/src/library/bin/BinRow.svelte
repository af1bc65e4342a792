<!-- One record in the bin. -->
<script lang="ts">
  import type { DeletedRecord } from '../../api/types';
  import { gameWords } from '../../games/words';
  import { day } from '../../i18n/dates';
  import IconButton from '../../kit/IconButton.svelte';
  import { pairing, recordTitle } from '../naming';
  import { words } from './words';

  interface Props {
    record: DeletedRecord;
    onrestore(): void;
    onpurge(): void;
  }

  let { record, onrestore, onpurge }: Props = $props();

  const w = $derived(words());
  const { card } = $derived(record);
  const title = $derived(recordTitle(card));
  const about = $derived(
    [card.date, pairing(card), gameWords().games[card.game], gameWords().moveCount(card.plies)]
      .filter((fact) => fact && fact !== title)
      .join(' · '),
  );
</script>

<li>
  <div class="grow">
    <p class="title one-line">{title}</p>
    <p class="quiet one-line">{about}</p>
    <p class="quiet one-line">{w.keptUntil(day(record.kept_until))}</p>
  </div>
  <button class="button" onclick={onrestore}>{w.restore}</button>
  <IconButton icon="discard" label={w.purging.yes} onclick={onpurge} />
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 10px 6px 10px 14px;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  .title {
    font-weight: 600;
  }

  button {
    flex: none;
    min-height: 36px;
    font-size: 0.9375rem;
  }
</style>
