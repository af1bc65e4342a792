<!-- Further options, folded away until they are wanted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    open?: boolean;
    children: Snippet;
  }

  let { label, open = $bindable(false), children }: Props = $props();
</script>

<details bind:open>
  <summary><Icon name="forward" />{label}</summary>
  <div class="options">{@render children()}</div>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    min-height: 32px;
    margin-left: -6px;
    color: var(--quiet);
    cursor: pointer;
    list-style: none;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary :global(svg) {
    transform: rotate(90deg);
  }

  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    padding-top: 10px;
  }
</style>
