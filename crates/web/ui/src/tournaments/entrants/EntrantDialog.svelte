<!-- What an arbiter does about one entrant: their details, their byes, and their leaving or return. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Tournament } from '../../api/types';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';
  import Form from '../../kit/Form.svelte';
  import CommandButton from '../CommandButton.svelte';
  import { entrantName, type Entrant } from '../field';
  import type { Followed } from '../followed.svelte';
  import { byeRounds, isClosed } from '../stage';
  import { words as shared } from '../words';
  import Byes from './Byes.svelte';
  import DetailFields from './DetailFields.svelte';
  import { LONGEST_NAME, readRating } from './lines';
  import { words } from './words';

  interface Props {
    tournament: Tournament;
    followed: Followed;
    who: Entrant;
    onclose(): void;
  }

  let { tournament, followed, who, onclose }: Props = $props();
  let typed = $state(
    untrack(() => ({ name: who.name, team: who.team ?? '', rating: String(who.rating ?? '') })),
  );
  const w = $derived(words());
  const { entrant } = $derived(who);
  const leaving = $derived(tournament.rounds.length > 0 ? w.withdrawOther : w.remove);

  async function send() {
    await followed.send({ type: 'edit', entrant, ...typed, rating: readRating(typed.rating) });
    onclose();
  }
</script>

<Dialog title={entrantName(who)} {onclose}>
  {#if !who.confirmed}<p class="quiet">{w.unconfirmedHelp}</p>{/if}
  <Form action={shared().save} onsend={send}>
    {#if who.user === null && who.level === null}
      <Field
        label={shared().heads.name}
        maxlength={LONGEST_NAME}
        required
        bind:value={typed.name}
      />
    {/if}
    <DetailFields bind:team={typed.team} bind:rating={typed.rating} />
  </Form>
  {#if !who.withdrawn && byeRounds(tournament).length > 0}
    <h3>{w.byes}</h3>
    <Byes {tournament} {followed} {who} />
  {/if}
  {#if who.withdrawn}
    <CommandButton
      {followed}
      label={w.reinstate}
      command={{ type: 'reinstate', entrant }}
      ondone={onclose}
    />
  {:else if !isClosed(tournament)}
    <CommandButton
      {followed}
      label={leaving.label}
      command={{ type: 'withdraw', entrant }}
      question={{ title: entrantName(who), text: leaving.text }}
      ondone={onclose}
    />
  {/if}
</Dialog>

<style>
  h3 {
    padding-top: 14px;
    border-top: 1px solid var(--line);
    font-size: 1rem;
  }
</style>
