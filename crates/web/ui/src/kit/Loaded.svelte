<!-- Draws a part that is fetched only when it is wanted, to keep the first page light. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { Refusal } from '../api/http';
  import Retry from './Retry.svelte';
  import Waiting from './Waiting.svelte';

  interface Props {
    part: Promise<{ default: T }>;
    /** The part is a dialog, so what stands in for it takes no room from the page. */
    floats?: boolean;
    children: Snippet<[T]>;
  }

  let { part, floats = false, children }: Props = $props();
</script>

{#await part}
  {#if floats}<div class="floats"><Waiting /></div>{:else}<Waiting />{/if}
{:then module}
  {@render children(module.default)}
{:catch}
  <div class={{ floats, card: floats }}>
    <!-- A browser remembers that an import failed, until the page is loaded again. -->
    <Retry trouble={new Refusal('offline')} onretry={() => location.reload()} />
  </div>
{/await}

<style>
  .floats {
    position: fixed;
    inset: 35% 12px auto;
    z-index: 9;
    max-width: 23rem;
    margin: 0 auto;
  }

  .floats:not(.card) {
    pointer-events: none;
  }
</style>
