<!-- The title, the due date and the note of a piece of homework. -->
<script lang="ts">
  import type { HomeworkCard } from '../api/types';
  import DueTag from './DueTag.svelte';
  import Title from './Title.svelte';

  let { card, isFinished, back }: { card: HomeworkCard; isFinished: boolean; back: string } =
    $props();
</script>

<Title text={card.title} {back}><DueTag at={card.due_at} {isFinished} /></Title>
{#if card.note}<p>{card.note}</p>{/if}

<style>
  p {
    overflow-wrap: break-word;
    white-space: pre-line;
  }
</style>
