<!-- A notice where only the top corner can be spared. A press opens it, and closing puts it away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Icon from '../kit/Icon.svelte';
  import type { IconName } from '../kit/icons';

  interface Props {
    icon: IconName;
    title: string;
    children: Snippet;
    footer?: Snippet;
    onclose(): void;
  }

  let { icon, title, children, footer, onclose }: Props = $props();
  let isOpened = $state(false);
</script>

<button class="button primary" aria-haspopup="dialog" onclick={() => (isOpened = true)}>
  <Icon name={icon} /><span class="unseen">{title}</span>
</button>
{#if isOpened}<Dialog {title} narrow {children} {footer} {onclose} />{/if}

<style>
  button {
    position: fixed;
    top: 1px;
    right: 1px;
    z-index: 5;
    width: 38px;
    min-height: 34px;
    padding: 0;
  }

  button > :global(svg) {
    animation: ring 0.5s 6;
  }

  @keyframes ring {
    25% {
      transform: rotate(16deg);
    }

    75% {
      transform: rotate(-16deg);
    }
  }
</style>
