<!-- Deletes one's own puzzle or set, once that has been agreed to. -->
<script lang="ts">
  import { deleteOwn } from '../api/puzzles';
  import Confirm, { type Question } from '../kit/Confirm.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { router } from '../shell/router.svelte';

  /** `then` is the page to go to afterwards. */
  let { id, question, then }: { id: string; question: Question; then: string } = $props();

  let isAsking = $state(false);
  let trouble = $state.raw<unknown>(null);

  function remove() {
    deleteOwn(id).then(
      () => router.go(then, { replace: true }),
      (error) => (trouble = error),
    );
  }
</script>

<button class="button danger" onclick={() => (isAsking = true)}>{question.yes}</button>
<Trouble {trouble} />
{#if isAsking}<Confirm {question} onyes={remove} onclose={() => (isAsking = false)} />{/if}
