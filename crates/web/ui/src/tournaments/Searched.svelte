<!-- A list that may be long: a field that searches it, its first rows, and a way to the rest. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { isPlainEnter } from '../kit/enter';
  import { words } from './words';

  const SHORT = 10;
  const AT_FIRST = 100;

  interface Props {
    items: T[];
    matches(item: T, text: string): boolean;
    label?: string;
    text?: string;
    all?: boolean;
    input?: HTMLInputElement;
    /** Enter was pressed, and this is the first that matches. */
    onpick?(item: T): void;
    children: Snippet<[T[]]>;
  }

  let {
    items,
    matches,
    label = words().find,
    text = $bindable(''),
    all = $bindable(false),
    input = $bindable(),
    onpick,
    children,
  }: Props = $props();
  const found = $derived(text.trim() ? items.filter((item) => matches(item, text)) : items);
  const shown = $derived(all ? found : found.slice(0, AT_FIRST));

  function onkeydown(event: KeyboardEvent) {
    if (!isPlainEnter(event) || found[0] === undefined) return;
    event.preventDefault();
    onpick?.(found[0]);
  }
</script>

{#if items.length > SHORT || text}
  <input
    class="field"
    type="search"
    aria-label={label}
    placeholder={label}
    bind:value={text}
    bind:this={input}
    {onkeydown}
  />
{/if}
{#if shown.length > 0}{@render children(shown)}{:else}<p class="empty">{words().noMatch}</p>{/if}
{#if shown.length < found.length}
  <button class="button" onclick={() => (all = true)}>{words().showAll(found.length)}</button>
{/if}
