<!-- Downloads a record's file, from the club or from the device. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isOnDevice, loadDevice } from './reach.svelte';

  interface Props {
    record: string;
    href: string;
    label: string;
    onfail(trouble: unknown): void;
    children: Snippet;
  }

  let { record, href, label, onfail, children }: Props = $props();

  const download = () =>
    loadDevice()
      .then((device) => device.download(href))
      .catch(onfail);
</script>

{#if isOnDevice(record)}
  <button class="button" aria-label={label} onclick={download}>{@render children()}</button>
{:else}
  <a class="button" {href} download aria-label={label}>{@render children()}</a>
{/if}
