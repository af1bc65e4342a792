<!-- The tab's title. When our turn comes to a hidden tab it flashes, and may raise a notification. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Snapshot } from '../api/types';
  import { notifyByWorker } from '../device/notifications';
  import { tableTitle } from '../games/naming';
  import { atOneScreen, isOurTurn } from '../games/seats';
  import { notify } from '../settings/notifications';

  interface Props {
    table: Snapshot;
    status: string;
    /** Whether our move is on its way already, as after a premove. */
    hasMoved: boolean;
  }

  let { table, status, hasMoved }: Props = $props();

  const FLASH_MS = 1_000;

  let isHidden = $state(document.hidden);
  let isLit = $state(true);

  const isCalling = $derived(isHidden && isOurTurn(table) && !hasMoved && !atOneScreen(table));
  /** Whoever hides the tab on their own turn knows of it already. */
  let seenStep = untrack(() => table.step);
  const step = $derived(table.step);

  function call() {
    const message = [table.id, status, tableTitle(table)] as const;
    return notify(...message) ?? notifyByWorker(...message);
  }

  $effect(() => {
    if (!isHidden) seenStep = step;
  });
  $effect(() => {
    if (!isCalling) return;
    const timer = setInterval(() => (isLit = !isLit), FLASH_MS);
    const isNews = step !== seenStep;
    const withdraw = isNews && untrack(call);
    return () => {
      clearInterval(timer);
      if (withdraw) withdraw();
    };
  });
  const mark = $derived(isCalling ? (isLit ? '● ' : '○ ') : '');
</script>

<svelte:document onvisibilitychange={() => (isHidden = document.hidden)} />
<svelte:head><title>{mark}{status} · {tableTitle(table)}</title></svelte:head>
