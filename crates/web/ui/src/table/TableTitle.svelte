<!-- The tab's title. When our turn comes to a hidden tab it flashes, and may raise a notification. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Snapshot } from '../api/types';
  import { tableTitle } from '../games/naming';
  import { atOneScreen, isOurTurn } from '../games/seats';
  import { notify } from '../settings/notifications';

  let { table, status }: { table: Snapshot; status: string } = $props();

  const FLASH_MS = 1_000;

  let isHidden = $state(document.hidden);
  let isLit = $state(true);

  const isCalling = $derived(isHidden && isOurTurn(table) && !atOneScreen(table));
  /** Whoever hides the tab on their own turn knows of it already. */
  let seenStep = untrack(() => table.step);
  const step = $derived(table.step);

  $effect(() => {
    if (!isHidden) seenStep = step;
  });
  $effect(() => {
    if (!isCalling) return;
    const timer = setInterval(() => (isLit = !isLit), FLASH_MS);
    const isNews = step !== seenStep;
    const withdraw = untrack(() => isNews && notify(table.id, status, tableTitle(table)));
    return () => {
      clearInterval(timer);
      if (withdraw) withdraw();
    };
  });
  const mark = $derived(isCalling ? (isLit ? '● ' : '○ ') : '');
</script>

<svelte:document onvisibilitychange={() => (isHidden = document.hidden)} />
<svelte:head><title>{mark}{status} · {tableTitle(table)}</title></svelte:head>
