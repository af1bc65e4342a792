<!-- A game's lessons, by chapter. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { courseOf } from '../../api/puzzles';
  import type { GameKind } from '../../api/types';
  import { language } from '../../i18n/language.svelte';
  import Awaited from '../../kit/Awaited.svelte';
  import type { Draft } from './draft.svelte';
  import Tick from './Tick.svelte';
  import { words } from './words';

  let { game, chosen }: { game: GameKind; chosen: Draft['lessons'] } = $props();

  const course = new Fetched(() => courseOf(game));

  onMount(() => void course.refresh());
</script>

<Awaited answer={course}>
  {#snippet children({ chapters })}
    {#each chapters as { title, lessons } (title.en)}
      <div>
        <h3 class="quiet">{title[language.current]}</h3>
        <ul class="rows">
          {#each lessons.map((it) => ({ ...it, game })) as lesson (lesson.id)}
            <Tick
              name={lesson.title[language.current]}
              about={words().exercises(lesson.exercises)}
              checked={chosen.has(lesson)}
              onchange={() => chosen.toggle(lesson)}
            />
          {/each}
        </ul>
      </div>
    {/each}
  {/snippet}
</Awaited>
