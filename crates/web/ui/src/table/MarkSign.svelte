<!-- The small sign beside a marked move. -->
<script lang="ts">
  import type { MoveMark } from './score-sheet';

  let { mark }: { mark: MoveMark } = $props();
</script>

<b class={mark.kind} aria-hidden="true">{mark.sign}</b>

<style>
  b {
    display: inline-block;
    width: 1.05rem;
    border: 1px solid var(--accent);
    border-radius: 3px;
    color: var(--accent);
    font-size: 0.6875rem;
    font-weight: 400;
    line-height: 0.95rem;
    text-align: center;
    vertical-align: 0.1em;
  }

  .followed {
    background: var(--accent);
    color: var(--card);
  }
</style>
