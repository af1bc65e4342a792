<!-- A length of time, typed in seconds, or in minutes and seconds. It stays as it was typed. -->
<script lang="ts">
  import { LONGEST_SECONDS } from './setup';
  import { words } from './words';

  interface Props {
    label: string;
    seconds: number;
    withMinutes?: boolean;
    disabled?: boolean;
  }

  type Typed = Record<'minutes' | 'seconds', number | null>;

  let { label, seconds = $bindable(), withMinutes = false, disabled }: Props = $props();
  let typed = $state.raw<Typed | null>(null);

  const units = $derived(withMinutes ? (['minutes', 'seconds'] as const) : (['seconds'] as const));
  /** Once a preset or the limit has made it another length, that is shown. */
  const shown = $derived.by((): Typed => {
    if (typed && total(typed) === seconds) return typed;
    const minutes = withMinutes ? Math.floor(seconds / 60) : 0;
    return { minutes, seconds: seconds - 60 * minutes };
  });

  function total({ minutes, seconds }: Typed): number {
    // Rounded up, since 0 would mean no limit. The thousandths are only a float's error.
    return Math.ceil(Number((60 * (minutes ?? 0) + (seconds ?? 0)).toFixed(3)));
  }

  function retype(unit: keyof Typed, count: number | null) {
    typed = { ...shown, [unit]: count && Math.abs(count) };
    seconds = Math.min(total(typed), LONGEST_SECONDS);
  }
</script>

<div class="duration">
  <span>{label}</span>
  {#each units as unit (unit)}
    <label>
      <input
        class="field"
        type="number"
        inputmode="decimal"
        min="0"
        step="any"
        aria-label="{label} ({words()[unit]})"
        {disabled}
        onfocus={(event) => event.currentTarget.select()}
        bind:value={() => shown[unit], (count) => retype(unit, count)}
      />
      {words()[unit]}
    </label>
  {/each}
</div>

<style>
  .duration {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  span {
    flex: 1;
  }

  label {
    color: var(--quiet);
    white-space: nowrap;
  }

  input {
    width: 4rem;
    color: var(--ink);
  }

  input:disabled {
    opacity: 0.42;
  }
</style>
