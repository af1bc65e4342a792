<!-- One of a player's two clocks. -->
<script lang="ts">
  import { LOW_TIME_MS, timeLeft } from './clocks';

  interface Props {
    label: string;
    ms: number;
    running: boolean;
    /** The page is out of touch with the club, so this is only a guess. */
    unsure: boolean;
  }

  let { label, ms, running, unsure }: Props = $props();
</script>

<div
  role="timer"
  aria-label={label}
  class={{ running, unsure, low: ms <= (running ? LOW_TIME_MS : 0) }}
>
  <span class="label" aria-hidden="true">{label}</span>
  <span class="time">{timeLeft(ms)}{unsure ? '?' : ''}</span>
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-auto-flow: var(--clock-flow, row);
    place-items: center;
    justify-content: space-around;
    column-gap: 2px;
    min-width: var(--clock-width, 3.9rem);
    padding: var(--clock-padding, 3px 7px);
    border-radius: var(--radius-small);
    background: var(--well);
    line-height: 1.1;
  }

  .label {
    font-size: var(--clock-label-size, 0.6875rem);
  }

  .time {
    font-size: var(--clock-size, 1.25rem);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }

  .running {
    background: var(--ink);
    color: var(--page);
  }

  .low {
    background: var(--accent);
    color: var(--on-accent);
  }

  .unsure {
    outline: 2px dashed var(--quiet);
    outline-offset: -2px;
    background: none;
    color: var(--quiet);
  }

  .unsure.low {
    color: var(--accent);
  }
</style>
