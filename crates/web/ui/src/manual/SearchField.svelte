<!-- The field in which the manual is searched. -->
<script lang="ts">
  import { words } from './words';

  let { query = $bindable(''), onsearch }: { query?: string; onsearch(query: string): void } =
    $props();
  let input: HTMLInputElement;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    // A phone's keyboard would hide the results.
    if (matchMedia('(pointer: coarse)').matches) input.blur();
    onsearch(query);
  }
</script>

<form class="unprinted" role="search" onsubmit={submit}>
  <input
    class="field grow"
    type="search"
    maxlength="100"
    autocapitalize="none"
    aria-label={words().searchLabel}
    placeholder={words().searchLabel}
    bind:value={query}
    bind:this={input}
  />
  <button class="button">{words().search}</button>
</form>

<style>
  form {
    display: flex;
    gap: 6px;
    min-width: 0;
  }

  input {
    width: 0;
    height: 42px;
  }
</style>
