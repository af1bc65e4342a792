<!-- What opens from the person's corner: their own pages, and the ways in and out. -->
<script lang="ts">
  import { signInPath } from '../account/sign-in';
  import LogOut from '../account/LogOut.svelte';
  import { words as accountWords } from '../account/words';
  import { club } from '../api/club.svelte';
  import { IS_POCKET, reach } from '../device/reach.svelte';
  import { personName } from '../games/naming';
  import Dialog from '../kit/Dialog.svelte';
  import { profilePath } from './paths';
  import { clubName, words } from './words';

  let { onclose }: { onclose(): void } = $props();
  const user = $derived(club.user);
  const { titles } = $derived(words());
</script>

{#snippet link(href: string, label: string, primary = false)}
  <a class={['button', { primary }]} {href} onclick={onclose}>{label}</a>
{/snippet}

<Dialog title={user ? personName(user.name) : clubName()} narrow {onclose}>
  {#if !user?.member && !reach.isOut}
    <p class="quiet">{user ? accountWords().guestHelp : accountWords().strangerHelp}</p>
    <div class="menu">
      {@render link(signInPath('register'), titles.register, true)}
      {@render link(signInPath('login'), titles.login)}
    </div>
  {/if}
  <div class="menu">
    {#if !reach.isOut}
      {#if user}{@render link(profilePath(user.id), titles.profile)}{/if}
      {@render link('/account', user?.member ? titles.account : accountWords().rename)}
      {#if user?.admin}{@render link('/admin', titles.console)}{/if}
    {/if}
    {@render link('/about', titles.about)}
    {#if user || (reach.isOut && !IS_POCKET)}<LogOut
        label={accountWords().changePlayer}
        ondone={onclose}
      />{/if}
  </div>
</Dialog>
