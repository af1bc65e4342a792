<!-- The page of one lesson: fetches it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { Refusal } from '../api/http';
  import { openLesson } from '../api/puzzles';
  import type { GameKind } from '../api/types';
  import Awaited from '../kit/Awaited.svelte';
  import NotFoundPage from '../shell/NotFoundPage.svelte';
  import LessonBoard from './LessonBoard.svelte';

  let { game, id }: { game: GameKind; id: string } = $props();

  const opened = new Fetched(() => openLesson(game, id));

  onMount(() => void opened.refresh());
</script>

{#if opened.trouble instanceof Refusal && opened.trouble.code === 'no_such_lesson'}
  <NotFoundPage />
{:else}
  <Awaited answer={opened}>
    {#snippet children(lesson)}<LessonBoard {game} {lesson} />{/snippet}
  </Awaited>
{/if}
