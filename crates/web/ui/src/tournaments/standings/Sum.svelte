<!-- The terms that make a figure, one a line, above their total. -->
<script lang="ts" module>
  export interface Term {
    when: string;
    what: string;
    why?: string;
    value: string;
    isLeftOut?: boolean;
  }
</script>

<script lang="ts">
  import { figure } from '../naming';
  import { words } from './words';

  let { terms, total }: { terms: Term[]; total: number } = $props();
</script>

<table class="figures">
  <tbody>
    {#each terms as { when, what, why, value, isLeftOut }, index (index)}
      <tr>
        <th class="quiet" scope="row">{when}</th>
        <td class="words">
          {what}{#if why}<small>{why}</small>{/if}
        </td>
        <td>
          {#if isLeftOut}<s>{value}</s><small>{words().leftOut}</small>{:else}{value}{/if}
        </td>
      </tr>
    {/each}
    <tr>
      <th class="words main" scope="row" colspan="2">{words().total}</th><td class="main">
        {figure(total)}
      </td>
    </tr>
  </tbody>
</table>

<style>
  .figures .quiet {
    width: 1%;
    text-align: left;
    white-space: nowrap;
  }
</style>
