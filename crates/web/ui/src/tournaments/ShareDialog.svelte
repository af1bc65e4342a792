<!-- The link with which people watch a tournament, and for arbiters the one with which they enter. -->
<script lang="ts">
  import type { Tournament } from '../api/types';
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { tournamentPath } from '../shell/paths';
  import TableLink from '../table/TableLink.svelte';
  import { joinPath } from './paths';
  import { takesEntries } from './stage';
  import { words } from './words';

  const PURPOSES = ['join', 'watch'] as const;

  let { tournament, onclose }: { tournament: Tournament; onclose(): void } = $props();
  let purpose = $state<(typeof PURPOSES)[number]>('join');
  const w = $derived(words());
  const code = $derived(takesEntries(tournament) ? tournament.you.code : null);
  const helps = $derived({ open: w.openHelp, code: w.watchHelp, class: w.classHelp });
</script>

<Dialog title={w.share} narrow {onclose}>
  {#if code}
    <Choice
      legend={w.link}
      options={PURPOSES}
      label={(it) => w.links[it]}
      value={purpose}
      onchange={(it) => (purpose = it)}
    />
  {/if}
  {#if code && purpose === 'join'}
    <TableLink label={w.link} help={w.joinHelp(code)} address={joinPath(tournament.id, code)} />
  {:else}
    <TableLink
      label={w.link}
      help={helps[tournament.plan.access ?? 'code']}
      address={tournamentPath(tournament.id)}
    />
  {/if}
</Dialog>
