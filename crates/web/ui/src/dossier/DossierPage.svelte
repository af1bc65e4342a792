<!-- A player's dossier: their openings with each side, for preparing against them. -->
<script lang="ts">
  import { get } from '../api/http';
  import { Exploration } from '../explorer/exploration.svelte';
  import { words as explorerWords } from '../explorer/words';
  import { GAMES } from '../games/games';
  import { personName } from '../games/naming';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import Field from '../kit/Field.svelte';
  import Page from '../kit/Page.svelte';
  import Retry from '../kit/Retry.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { words as libraryWords } from '../library/words';
  import { router } from '../shell/router.svelte';
  import { dossierPath, readSubject, type Subject } from './address';
  import SideOpenings from './SideOpenings.svelte';
  import { words } from './words';

  const exploration = new Exploration(async (subject: Subject) => ({
    ...(await get('/app/explorer/dossier', { query: subject })),
    subject,
  }));

  const w = $derived(words());
  const subject = $derived(readSubject(router.query));
  /** Runs ahead of the address while someone types. */
  let typed = $derived(subject);
  const { answer, trouble, isStale } = $derived(exploration);

  $effect(() => router.settleOn(dossierPath(typed.game, typed.name)));
  $effect(() => exploration.follow(subject));
</script>

<Page width="62rem">
  <h1>{libraryWords().dossier}</h1>
  <p class="quiet">{w.help}</p>
  <div class="columns card" role="search">
    <Field
      label={explorerWords().player}
      type="search"
      maxlength={100}
      placeholder={explorerWords().playerHint}
      bind:value={() => typed.name, (name) => (typed = { ...typed, name })}
    />
    <Choice
      legend={libraryWords().game}
      options={GAMES}
      label={(game) => gameWords().games[game]}
      value={typed.game}
      onchange={(game) => router.rewrite(dossierPath(game, typed.name))}
    />
  </div>
  {#if trouble}
    <Retry {trouble} onretry={() => exploration.retry()} />
  {:else if !answer}
    <Waiting />
  {:else}
    {const { game, name } = $derived(answer.subject)}
    {#if answer.counting}<p class="quiet" role="status">{explorerWords().counting}</p>{/if}
    {#if answer.sides.some((rows) => rows.length > 0)}
      <div class="columns" aria-busy={isStale}>
        {#each [0, 1] as const as side (side)}
          <SideOpenings {game} {name} {side} rows={answer.sides[side] ?? []} />
        {/each}
      </div>
      {#if answer.only_latest}<p class="quiet">{w.onlyLatest}</p>{/if}
    {:else if answer.others.length > 0}
      <div class="empty">
        <p>{explorerWords().whichPlayer}</p>
        {#each answer.others as other (other)}
          <a class="button" href={dossierPath(game, other)}>{personName(other)}</a>
        {/each}
      </div>
    {:else if !answer.counting}
      {const title = $derived(gameWords().games[game])}
      <p class="empty">
        {name.trim() ? w.noGamesOf(personName(name), title) : w.noGamesOfYours(title)}
      </p>
    {/if}
  {/if}
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    align-items: start;
    gap: 12px 18px;
  }

  .card {
    padding: 12px 14px 14px;
  }

  [aria-busy='true'] {
    opacity: 0.5;
  }

  .empty {
    overflow-wrap: anywhere;
  }

  .empty p {
    flex-basis: 100%;
  }
</style>
