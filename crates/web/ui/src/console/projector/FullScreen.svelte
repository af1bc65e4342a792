<!-- Has the page fill the screen, or stop doing so, in a browser that can. -->
<script lang="ts">
  import { words } from './words';

  let { bare = true }: { bare?: boolean } = $props();

  function toggle() {
    if (document.fullscreenElement) void document.exitFullscreen();
    else void document.documentElement.requestFullscreen();
  }
</script>

{#if document.fullscreenEnabled}
  <button class={['button', { bare }]} onclick={toggle}>{words().fullScreen}</button>
{/if}
