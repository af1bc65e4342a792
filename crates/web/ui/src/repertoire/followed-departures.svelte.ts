// Where a game left the reader's repertoires. It is an aside, so a refusal is passed over in silence.
import { untrack } from 'svelte';
import { club } from '../api/club.svelte';
import { Fetched } from '../api/fetched.svelte';
import type { RepertoireDeparture } from '../api/types';
import { departuresIn } from './requests';

/** For a component, which it keeps in step with `record`. */
export function followDepartures(record: () => string): { readonly all: RepertoireDeparture[] } {
  const id = $derived(record());
  const reader = $derived(club.user?.id);
  const answer = $derived(id && reader ? new Fetched(() => departuresIn(id)) : null);
  $effect(() => {
    if (answer) untrack(() => void answer.refresh());
  });
  return {
    get all() {
      return answer?.value ?? [];
    },
  };
}
