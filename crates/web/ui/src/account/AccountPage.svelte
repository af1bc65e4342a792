<!-- Everything that people can change about their own account. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { post } from '../api/http';
  import { hasOwnName, personName, withoutTitle } from '../games/naming';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Page from '../kit/Page.svelte';
  import Panel from '../kit/Panel.svelte';
  import ConsentPanel from '../masters/ConsentPanel.svelte';
  import { words as shellWords } from '../shell/words';
  import BlockedPeople from './BlockedPeople.svelte';
  import BotPanel from './BotPanel.svelte';
  import DeleteAccount from './DeleteAccount.svelte';
  import { signInPath } from './sign-in';
  import Identified from './Identified.svelte';
  import LogOut from './LogOut.svelte';
  import ScriptTokens from './ScriptTokens.svelte';
  import { words } from './words';

  const user = $derived(club.user);
  const chosen = $derived(user && hasOwnName(user.name) ? withoutTitle(user.name) : '');
  let name = $derived(chosen);
  let passwords = $state({ old: '', new: '' });
  const w = $derived(words());

  async function rename() {
    const text = name;
    await club.ensureUser();
    await post('/app/me/name', { body: { text } });
    await club.identify();
  }

  async function changePassword() {
    await post('/app/me/password', { body: passwords });
    passwords = { old: '', new: '' };
  }
</script>

<Page width="42rem">
  <h1>{shellWords().titles.account}</h1>
  <Identified>
    <Panel title={w.yourName}>
      <Form action={w.rename} done={w.renamed} onsend={rename}>
        <Field
          label={w.name}
          hint={w.nameHint}
          placeholder={user && personName(user.name)}
          autocomplete="nickname"
          required
          bind:value={name}
        />
      </Form>
    </Panel>
    {#if user?.member}
      <Panel title={w.password} help={w.passwordHelp}>
        <Form action={w.changePassword} done={w.passwordChanged} onsend={changePassword}>
          <Field
            label={w.oldPassword}
            type="password"
            autocomplete="current-password"
            required
            bind:value={passwords.old}
          />
          <Field
            label={w.newPassword}
            hint={w.passwordHint}
            type="password"
            autocomplete="new-password"
            required
            bind:value={passwords.new}
          />
        </Form>
      </Panel>
    {:else}
      <Panel title={w.join} help={user ? w.guestHelp : w.strangerHelp}>
        <div class="buttons">
          <a class="button primary" href={signInPath('register')}>{w.register}</a>
          <a class="button" href={signInPath('login')}>{w.logIn}</a>
        </div>
      </Panel>
    {/if}
    {#if user}
      {#key user.id}<ConsentPanel />{/key}
      <BlockedPeople people={user.blocked} />
      {#key user.id}<ScriptTokens admin={user.admin} teacher={user.teacher} />{/key}
      {#if user.bot || (user.member && !user.admin)}<BotPanel {user} />{/if}
      <Panel title={w.leaving}>
        <div class="buttons">
          <LogOut label={w.logOut} />
          {#if user.member}<LogOut label={w.leaveEverywhere.yes} everywhere />{/if}
          <DeleteAccount {user} />
        </div>
      </Panel>
    {/if}
  </Identified>
</Page>
