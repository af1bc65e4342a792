<!-- How one of an entrant's tie-breaks was reached. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { get } from '../../api/http';
  import type { TieBreak, WorkingTerm } from '../../api/types';
  import Awaited from '../../kit/Awaited.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { entrantName, type Entrant, type Field } from '../field';
  import { figure } from '../naming';
  import { words as shared } from '../words';
  import Sum, { type Term } from './Sum.svelte';
  import { words } from './words';

  interface Props {
    field: Field;
    entrant: Entrant;
    tieBreak: TieBreak;
    onclose(): void;
  }

  let { field, entrant, tieBreak, onclose }: Props = $props();
  const { id, seq } = $derived(field.tournament);
  const working = new Fetched(() =>
    get('/app/tournaments/{id}/working', {
      id,
      query: { number: entrant.number, tie_break: tieBreak },
    }),
  );
  const w = $derived(words());

  $effect(() => {
    void seq;
    void untrack(() => working.refresh());
  });

  function worded({ round, opponent, basis, points, times, value, counts }: WorkingTerm): Term {
    const product = points !== null && times !== null && times !== 1;
    return {
      when: shared().round(round),
      what: opponent === null ? w.noOpponent : field.name(opponent),
      why: w.bases[basis] + (product ? ` ${figure(points)} × ${figure(times)}` : ''),
      value: figure(value),
      isLeftOut: !counts,
    };
  }
</script>

<Dialog title="{entrantName(entrant)} · {w.tieBreaks[tieBreak].name}" {onclose}>
  <p class="quiet">{w.tieBreaks[tieBreak].gist}</p>
  <Awaited answer={working}>
    {#snippet children(terms)}<Sum
        terms={terms.map(worded)}
        total={entrant.tiebreaks[tieBreak] ?? 0}
      />{/snippet}
  </Awaited>
</Dialog>
