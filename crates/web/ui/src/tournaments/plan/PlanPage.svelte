<!-- The page that creates a tournament, or amends one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { signInPath } from '../../account/sign-in';
  import { club } from '../../api/club.svelte';
  import { post, Refusal } from '../../api/http';
  import { explain } from '../../api/refusals';
  import type { Tournament } from '../../api/types';
  import DeadEnd from '../../kit/DeadEnd.svelte';
  import Form from '../../kit/Form.svelte';
  import Page from '../../kit/Page.svelte';
  import { tournamentPath } from '../../shell/paths';
  import { router } from '../../shell/router.svelte';
  import { words as shellWords } from '../../shell/words';
  import type { Followed } from '../followed.svelte';
  import { Once } from '../once';
  import { mayOrganise } from '../organising';
  import { LIST_PATH } from '../paths';
  import { withCause } from '../refusals';
  import { words as shared } from '../words';
  import { choicesOf, firstChoices, planOf } from './choices';
  import Deletion from './Deletion.svelte';
  import FurtherChoices from './FurtherChoices.svelte';
  import MainChoices from './MainChoices.svelte';
  import { words } from './words';

  let { amended }: { amended?: { tournament: Tournament; followed: Followed } } = $props();
  let choices = $state(
    untrack(() =>
      amended
        ? choicesOf(amended.tournament.plan)
        : firstChoices(new URLSearchParams(router.query).get('class')),
    ),
  );
  const once = new Once();
  const tournament = $derived(amended?.tournament);
  const title = $derived(amended ? shared().settings : shared().create);
  const bar = $derived.by(() => {
    if (tournament) return tournament.you.arbiter ? null : 'not_an_arbiter';
    if (club.user?.admin) return null;
    if (!club.user?.member) return 'members_only';
    return mayOrganise() ? null : 'organisers_limited';
  });

  async function send() {
    const body = planOf($state.snapshot(choices), tournament?.plan);
    const create = (headers: Record<string, string>) =>
      post('/api/v1/tournaments', { body }, headers);
    await amended?.followed.send({ type: 'amend', plan: body });
    const { id } = tournament ?? (await once.send(body, create).catch(withCause));
    router.go(tournamentPath(id), { replace: true });
  }
</script>

{#if bar}
  <DeadEnd {title} help={explain(new Refusal(bar))}>
    {#if club.user?.member}
      <a class="button primary" href={LIST_PATH}>{shared().toList}</a>
    {:else}
      <a class="button primary" href={signInPath('register')}>{shellWords().titles.register}</a>
      <a class="button" href={signInPath('login')}>{shellWords().titles.login}</a>
    {/if}
  </DeadEnd>
{:else}
  <Page width="40rem">
    <h1>{title}</h1>
    <div class="card">
      <Form action={amended ? shared().save : words().create} main onsend={send}>
        <MainChoices {tournament} bind:choices />
        <FurtherChoices {tournament} bind:choices />
      </Form>
    </div>
    {#if tournament}
      <div class="buttons">
        <a class="button" href={tournamentPath(tournament.id)}>{shared().back}</a>
        <Deletion {tournament} />
      </div>
    {/if}
  </Page>
{/if}

<style>
  .card {
    padding: 20px clamp(14px, 4vw, 22px);
  }

  .buttons {
    justify-content: space-between;
  }
</style>
