<!-- Which of a chapter's records to print. -->
<script lang="ts">
  import Field from '../kit/Field.svelte';
  import { fitRange, MOST_RECORDS, type Range } from './range';
  import { words } from './words';

  interface Props {
    range: Range;
    length: number;
    onchange(range: Range): void;
  }

  let { range, length, onchange }: Props = $props();

  let from = $derived(String(range.from));
  let to = $derived(String(range.to));

  const w = $derived(words());

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const fitted = fitRange(from, to, length);
    [from, to] = [String(fitted.from), String(fitted.to)];
    onchange(fitted);
  }
</script>

<form {onsubmit}>
  <Field label={w.from} inputmode="numeric" size={4} bind:value={from} />
  <Field label={w.to} inputmode="numeric" size={4} bind:value={to} />
  <button class="button">{w.useRange}</button>
  <p class="quiet">{w.rangeHint(length, MOST_RECORDS)}</p>
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-end;
    gap: 6px 8px;
  }

  p {
    width: 100%;
  }
</style>
