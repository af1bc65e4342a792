<!-- Takes an Othello game's discs. -->
<script lang="ts">
  import { readDiscs, type Verdict } from './results';
  import { words } from './words';

  interface Props {
    label: string;
    ontype(verdict: Verdict): void;
    onkeydown?(event: KeyboardEvent): void;
  }

  let { label, ontype, onkeydown }: Props = $props();
  let text = $state('');
  let isWrong = $state(false);
  const verdict = $derived(readDiscs(text));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    isWrong = !verdict;
    if (!verdict) return;
    ontype(verdict);
    text = '';
  }
</script>

<form {onsubmit}>
  <input
    class="field"
    inputmode="decimal"
    enterkeyhint="next"
    autocomplete="off"
    aria-label={label}
    aria-invalid={isWrong}
    placeholder={words().discs}
    data-entry
    bind:value={text}
    oninput={() => (isWrong = false)}
    {onkeydown}
  />
  <button class="button">{verdict?.discs?.join('–') ?? words().enter}</button>
  {#if isWrong}<p class="trouble" role="alert">{words().badDiscs}</p>{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.6rem;
    gap: 4px;
    width: 100%;
  }

  button {
    min-height: 40px;
    padding: 0;
  }

  p {
    grid-column: 1 / -1;
  }
</style>
