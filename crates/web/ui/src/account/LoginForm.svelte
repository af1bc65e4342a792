<!-- Logs in. On a shared device, a name used here before needs only its password. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { personName } from '../games/naming';
  import Avatar from '../kit/Avatar.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import { enter } from './sign-in';
  import { forgetPlayer, recentPlayers } from './recent';
  import { words } from './words';

  let { ondone }: { ondone?(): void } = $props();
  // The QR code on a login card brings the name.
  let name = $state(new URLSearchParams(location.search).get('name') ?? '');
  let password = $state('');
  let passwordInput = $state<HTMLInputElement>();
  let recent = $state.raw(recentPlayers());
  const user = $derived(club.user);
  const w = $derived(words());

  function pick(player: string) {
    [name, password] = [player, ''];
    passwordInput?.focus();
  }

  function forget(id: string) {
    forgetPlayer(id);
    recent = recentPlayers();
  }
</script>

{#if recent.length > 0}
  <ul class="buttons" aria-label={w.recent}>
    {#each recent as player (player.id)}
      <li class={{ picked: player.name === name }}>
        <button aria-pressed={player.name === name} onclick={() => pick(player.name)}>
          <Avatar name={player.name} />
          <span class="one-line">{player.name}</span>
        </button>
        <IconButton icon="close" label={w.forget(player.name)} onclick={() => forget(player.id)} />
      </li>
    {/each}
  </ul>
{/if}
<Form action={w.logIn} main onsend={() => enter('login', name, password).then(ondone)}>
  <Field label={w.name} autocomplete="username" required bind:value={name} />
  <Field
    label={w.password}
    hint={w.forgotten}
    type="password"
    autocomplete="current-password"
    required
    bind:value={password}
    bind:input={passwordInput}
  />
  {#if user && !user.member}<p class="trouble">{w.leavesGuest(personName(user.name))}</p>{/if}
</Form>

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li,
  button {
    display: flex;
    align-items: center;
    min-width: 0;
  }

  li {
    border: 1px solid var(--line);
    border-radius: 22px;
  }

  li :global(.button) {
    padding: 0 8px;
    border-radius: 22px;
  }

  li :global(svg) {
    width: 15px;
  }

  .picked {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  button {
    gap: 8px;
    padding: 5px 4px 5px 5px;
    border-radius: 22px;
  }
</style>
