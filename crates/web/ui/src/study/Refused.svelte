<!-- Why a search was refused or broke off, and the way on. -->
<script lang="ts">
  import { Refusal } from '../api/http';
  import { explain } from '../api/refusals';
  import { inbox } from '../chat/inbox.svelte';
  import { followPath } from '../classes/paths';
  import { words as kitWords } from '../kit/words';
  import { words } from './words';

  let { trouble, onretry }: { trouble: unknown; onretry(): void } = $props();

  const code = $derived(trouble instanceof Refusal && trouble.code);
  const [lesson] = $derived(inbox.lessons);
</script>

<div>
  <p class="trouble" role="alert">{explain(trouble)}</p>
  <div class="buttons">
    {#if code === 'still_playing'}
      <a class="button" href="/">{words().toYourGames}</a>
    {:else if code === 'homework_first'}
      <a class="button" href="/">{words().toHomework}</a>
    {:else if code === 'closed_for_lesson' && lesson}
      <a class="button" href={followPath(lesson.class)}>{words().toLesson}</a>
    {/if}
    <button class="button" onclick={onretry}>{kitWords().retry}</button>
  </div>
</div>

<style>
  p {
    margin-bottom: 6px;
  }

  .button {
    min-height: 34px;
    font-size: 0.875rem;
  }
</style>
