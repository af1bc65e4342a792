<!-- While mounted, brings the focus back to the board after every action and dialog. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { mainFocus, returnFocus } from '../kit/main-focus';

  /** `holder` is an element around the board. */
  let { holder }: { holder: HTMLElement } = $props();

  const ACTIONS = ':is(.actions, .status) button:not([data-repeats])';

  let usesKeys = false;

  onMount(() => {
    mainFocus.take = take;
    return () => {
      if (mainFocus.take === take) mainFocus.take = null;
    };
  });

  function take() {
    mainFocus.isQuiet = !usesKeys;
    holder.querySelector<SVGElement>('[role=application]')?.focus({ preventScroll: true });
    mainFocus.isQuiet = false;
  }

  /** Runs before the action, which may take its own button away. */
  function followAction({ target }: MouseEvent) {
    if (target instanceof Element && target.closest(ACTIONS)) returnFocus();
  }
</script>

<svelte:window
  onkeydowncapture={() => (usesKeys = true)}
  onpointerdowncapture={() => (usesKeys = false)}
  onclickcapture={followAction}
/>
