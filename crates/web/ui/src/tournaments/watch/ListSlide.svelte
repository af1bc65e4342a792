<!-- A screenful of entrants, pairings or standings, to be read across a hall. -->
<script lang="ts">
  import type { Field } from '../field';
  import { listOf } from './lists';
  import { columnsOn, type Slide } from './slides';

  let { field, slide, columns }: { field: Field; slide: Slide; columns: number } = $props();
  const { heads, rows } = $derived(listOf(field, slide.kind));
</script>

{#each columnsOn(rows, slide, columns) as part, column (column)}
  <table class="figures">
    <thead>
      <tr>
        {#each heads as { label, width }, index (index)}<th class={{ words: !width }} style:width>
            {label}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each part as cells, row (row)}
        <tr>
          {#each cells as cell, index (index)}<td
              class={[
                'one-line',
                {
                  words: !heads[index]?.width,
                  main: heads[index]?.isMain,
                  minor: heads[index]?.isMinor,
                },
              ]}
            >
              {cell}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/each}

<style>
  table {
    --cell-padding: 0.22em 0.3em;

    flex: 1;
    max-width: 36em;
    table-layout: fixed;
  }

  .minor {
    font-size: 0.7em;
  }

  th {
    white-space: nowrap;
  }
</style>
