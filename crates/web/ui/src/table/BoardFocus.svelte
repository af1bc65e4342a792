<!-- While mounted, brings the focus back to the board after every action and dialog. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { mainFocus, returnFocus } from '../kit/main-focus';

  /** `holder` is an element around the board. */
  let { holder }: { holder: HTMLElement } = $props();

  const ACTIONS = ':is(.actions, .status) button:not([data-repeats])';

  onMount(() => {
    mainFocus.take = take;
    return () => {
      if (mainFocus.take === take) Object.assign(mainFocus, { take: null, isQuiet: false });
    };
  });

  function take() {
    holder.querySelector<SVGElement>('[role=application]')?.focus({ preventScroll: true });
  }

  /** Runs before the action, which may take its own button away. */
  function followAction({ target }: MouseEvent) {
    if (target instanceof Element && target.closest(ACTIONS)) returnFocus();
  }
</script>

<svelte:window
  onkeydowncapture={() => (mainFocus.isQuiet = false)}
  onpointerdowncapture={() => (mainFocus.isQuiet = true)}
  onclickcapture={followAction}
/>
