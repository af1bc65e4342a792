<!-- Common replies that a repertoire has no line against, each a link to the analysis board. -->
<script lang="ts">
  import type { RepertoireGap } from '../api/types';
  import { numbered } from './tree';
  import { extendPath, gameOf, type RepertoireName } from './paths';
  import { words } from './words';

  let { name, gaps }: { name: RepertoireName; gaps: RepertoireGap[] } = $props();
</script>

<ul class="rows">
  {#each gaps as { moves, reply, percent } (`${moves.length} ${reply.move}`)}
    <li>
      <a class="grow" href={extendPath(name, [...moves, reply.move])}>
        {numbered(gameOf(name.pool), moves.length + 1, reply)}
      </a>
      <span class="quiet">{words().share(percent)}</span>
    </li>
  {/each}
</ul>
