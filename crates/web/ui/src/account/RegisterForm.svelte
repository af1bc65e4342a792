<!-- Takes a name and a password, and makes a member. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { hasOwnName } from '../games/naming';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import { enter } from './sign-in';
  import { words } from './words';

  let { ondone }: { ondone?(): void } = $props();
  const guest = $derived(club.user?.member ? null : club.user);
  const chosen = $derived(guest && hasOwnName(guest.name) ? guest.name : '');
  let name = $derived(chosen);
  let password = $state('');
  const w = $derived(words());
</script>

{#if club.settings?.open_to_members === false && !guest?.admin}
  <p class="empty">{w.noNewMembers}</p>
{:else}
  <Form action={w.register} main onsend={() => enter('register', name, password).then(ondone)}>
    <Field label={w.name} hint={w.nameHint} autocomplete="username" required bind:value={name} />
    <Field
      label={w.password}
      hint={w.passwordHint}
      type="password"
      autocomplete="new-password"
      required
      bind:value={password}
    />
  </Form>
{/if}
