<!-- Asks before an action and, where two people share the screen, whose action it is. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Snapshot } from '../api/types';
  import { sideName } from '../games/naming';
  import { atOneScreen } from '../games/seats';
  import Choice from '../kit/Choice.svelte';
  import Confirm, { type Question } from '../kit/Confirm.svelte';
  import type { Action } from './actions';
  import { words } from './words';

  interface Props {
    table: Snapshot;
    action: Action;
    question: Question;
    onyes(action: Action): void;
    onclose(): void;
  }

  let { table, action, question, onyes, onclose }: Props = $props();
  let seat = $state(untrack(() => table.to_act ?? 0));

  const w = $derived(words().questions);
  const ofOneSide = $derived.by(() => {
    const { deed } = action;
    if (!atOneScreen(table)) return null;
    if (deed.type === 'resign') {
      const text = w.sideResigns(sideName(table, seat));
      return { legend: w.whoResigns, text, deed: { ...deed, seat } };
    }
    if (deed.type !== 'offer' || deed.what !== 'draw') return null;
    return { legend: w.whoOffers, text: question.text, deed: { ...deed, seat } };
  });
</script>

<Confirm
  question={{ ...question, text: ofOneSide?.text ?? question.text }}
  onyes={() => onyes({ ...action, deed: ofOneSide?.deed ?? action.deed })}
  {onclose}
>
  {#if ofOneSide}
    <Choice
      legend={ofOneSide.legend}
      options={table.you}
      label={(it) => sideName(table, it)}
      value={seat}
      onchange={(it) => (seat = it)}
    />
  {/if}
</Confirm>
