<!-- The game that is being guessed, and the points so far. -->
<script lang="ts">
  import Icon from '../kit/Icon.svelte';
  import { recordTitle } from '../library/naming';
  import HelpLink from '../shell/HelpLink.svelte';
  import { recordPath } from '../shell/paths';
  import { tally } from './questions';
  import type { Sitting } from './sitting.svelte';
  import { words } from './words';

  let { sitting }: { sitting: Sitting } = $props();

  const w = $derived(words());
  const { answers } = $derived(sitting.progress);
  const { points, most } = $derived(tally(answers));
</script>

<section>
  <a class="button bare" href={recordPath(sitting.line.record.id)} aria-label={w.back}>
    <Icon name="back" />
  </a>
  <div class="grow">
    <h1 class="one-line">{recordTitle(sitting.line.record)}</h1>
    <p class="one-line">
      <b>{w.score(points, most)}</b>
      <span class="quiet">{w.count(answers.length, sitting.questions.length)}</span>
    </p>
  </div>
  <HelpLink />
</section>

<style>
  section {
    display: flex;
    align-items: center;
  }

  h1 {
    font-size: 1rem;
  }

  b {
    margin-right: 8px;
    color: var(--accent);
    font-size: 0.9375rem;
  }
</style>
