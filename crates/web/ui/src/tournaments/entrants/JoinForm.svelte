<!-- Enters the person at this screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { signInPath } from '../../account/sign-in';
  import { club } from '../../api/club.svelte';
  import { post } from '../../api/http';
  import type { Tournament } from '../../api/types';
  import Field from '../../kit/Field.svelte';
  import Form from '../../kit/Form.svelte';
  import { words as shellWords } from '../../shell/words';
  import type { Followed } from '../followed.svelte';
  import { words as shared } from '../words';
  import { LONGEST_NAME } from './lines';
  import { words } from './words';

  interface Props {
    tournament: Tournament;
    followed: Followed;
    /** The one in the link that led here. */
    code?: string;
    ondone(): void;
  }

  let { tournament, followed, code: given = '', ondone }: Props = $props();
  let code = $state(untrack(() => given));
  let name = $state('');
  let team = $state('');
  const w = $derived(words());
  const isGuest = $derived(!club.user?.member);
  const isKeptOut = $derived(isGuest && tournament.plan.rated);

  async function send() {
    await club.ensureUser();
    if (isGuest && name.trim()) {
      await post('/app/me/name', { body: { text: name } });
      await club.identify();
    }
    await followed.send({ type: 'join', code, team: team.trim() || null });
    ondone();
  }
</script>

{#if isGuest}
  <p class="quiet">{isKeptOut ? w.membersOnly : w.asGuest}</p>
  <div class="menu">
    <a class="button" href={signInPath('login')}>{shellWords().titles.login}</a>
    <a class="button" href={signInPath('register')}>{shellWords().titles.register}</a>
  </div>
{/if}
{#if !isKeptOut}
  <Form action={w.join} main onsend={send}>
    {#if isGuest}
      <Field
        label={shared().heads.name}
        hint={w.guestName}
        placeholder={w.optional}
        bind:value={name}
      />
    {/if}
    {#if tournament.plan.access === 'code' && !tournament.you.arbiter}
      <Field label={w.code} autocomplete="off" required bind:value={code} />
    {/if}
    <Field
      label={shared().heads.team}
      maxlength={LONGEST_NAME}
      placeholder={w.optional}
      bind:value={team}
    />
  </Form>
{/if}
