<!-- A class's address, as its teacher, its pupil, an applicant or anyone else finds it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Identified from '../account/Identified.svelte';
  import { signInPath } from '../account/sign-in';
  import { club } from '../api/club.svelte';
  import { post } from '../api/http';
  import { live } from '../api/live.svelte';
  import Awaited from '../kit/Awaited.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Page from '../kit/Page.svelte';
  import Panel from '../kit/Panel.svelte';
  import { words as shellWords } from '../shell/words';
  import ClassRow from './ClassRow.svelte';
  import ClassTabs from './ClassTabs.svelte';
  import { CLASSES_PATH } from './paths';
  import { type Send, standingIn } from './standing';
  import { words } from './words';

  /** The club sends no news of who comes and goes. */
  const PRESENCE_EVERY_MS = 10_000;

  let { id, tab }: { id: string; tab?: string } = $props();
  const answer = live('classes', () => standingIn(id));
  const standing = $derived(answer.value);
  const w = $derived(words().page);

  const send: Send = async (body) => {
    await post('/app/classes/{id}/commands', { id, body });
    await answer.refresh();
  };

  $effect(() => {
    if (club.me) void answer.refresh();
  });
  onMount(() => {
    const look = () => standing?.is === 'running' && !document.hidden && answer.refresh();
    const timer = setInterval(look, PRESENCE_EVERY_MS);
    return () => clearInterval(timer);
  });
</script>

<Identified>
  {#if standing?.is === 'outside'}
    <DeadEnd title={w.outside} help={club.user?.member ? w.outsideHelp : w.strangerHelp}>
      {#if club.user?.member}
        <a class="button primary" href={CLASSES_PATH}>{w.all}</a>
      {:else}
        <a class="button primary" href={signInPath('login')}>{shellWords().titles.login}</a>
      {/if}
    </DeadEnd>
  {:else}
    <Page width={standing?.is === 'attending' ? '38rem' : '72rem'}>
      <a class="back quiet unprinted" href={CLASSES_PATH}>‹ {w.all}</a>
      {#if standing?.is === 'running'}
        <ClassTabs view={standing.view} {tab} {send} />
      {:else if standing}
        {const waits = $derived(standing.card.you === 'applicant')}
        <h1 aria-live="polite">{waits ? w.applied : w.attending}</h1>
        <Panel title={words().whichClass} help={waits ? w.appliedHelp : w.attendingHelp}>
          <ClassRow card={standing.card} onchange={() => answer.refresh()} />
          <a class="button" href="/">{w.home}</a>
        </Panel>
      {/if}
      {#if !standing || answer.trouble}<div class="unprinted"><Awaited {answer} /></div>{/if}
    </Page>
  {/if}
</Identified>

<style>
  .back {
    justify-self: start;
    margin: -12px 0;
    padding: 6px 0;
    text-decoration: none;
  }
</style>
