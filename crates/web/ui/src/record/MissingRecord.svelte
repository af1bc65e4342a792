<!-- The page in place of a record that could not be fetched. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { Refusal } from '../api/http';
  import { explain } from '../api/refusals';
  import { reach } from '../device/reach.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { BIN_PATH } from '../shell/paths';
  import { words } from './words';

  let { trouble, onretry }: { trouble: unknown; onretry(): void } = $props();
</script>

<DeadEnd title={words().missing} help={explain(trouble)}>
  {#if trouble instanceof Refusal && trouble.code === 'no_such_record'}
    <a class="button primary" href="/records">{words().library}</a>
    {#if club.user && !reach.isOut}<a class="button" href={BIN_PATH}>{words().toBin}</a>{/if}
  {:else}
    <button class="button primary" onclick={onretry}>{words().retry}</button>
  {/if}
</DeadEnd>
