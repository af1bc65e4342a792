<!-- Fills its parent, and draws what is costly to draw only once it is nearly on the screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `margin` is how far off the screen is near enough. */
  let { margin = '50%', children }: { margin?: string; children: Snippet } = $props();

  let isNear = $state(false);

  function watch(element: Element) {
    const notice = (entries: IntersectionObserverEntry[]) =>
      (isNear ||= entries.some(({ isIntersecting }) => isIntersecting));
    const observer = new IntersectionObserver(notice, { rootMargin: margin });
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<div style:height="100%" {@attach watch}>
  {#if isNear}{@render children()}{/if}
</div>
