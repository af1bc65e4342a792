<!-- Says what joining a class means, and asks to join the one whose code is given. -->
<script lang="ts">
  import Identified from '../account/Identified.svelte';
  import { signInPath } from '../account/sign-in';
  import { club } from '../api/club.svelte';
  import { post } from '../api/http';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Page from '../kit/Page.svelte';
  import Panel from '../kit/Panel.svelte';
  import { router } from '../shell/router.svelte';
  import { words as shellWords } from '../shell/words';
  import { bareCode, spacedCode } from './code';
  import { CLASSES_PATH, classPath } from './paths';
  import { mayTeach } from './standing';
  import { words } from './words';

  let { code = '' }: { code?: string } = $props();
  let typed = $derived(spacedCode(code));
  const w = $derived(words().joining);
  const { titles } = $derived(shellWords());

  /** The waiting is done at the class's own address, which outlasts a reload and the code. */
  async function ask() {
    const from = router.path;
    const { id } = await post('/app/classes/join', { body: { text: bareCode(typed) } });
    if (router.path === from) router.go(classPath(id), { replace: true });
  }
</script>

<Identified>
  <Page width="34rem">
    <h1>{w.title}</h1>
    <Panel title={w.meaning}>
      <ul>
        {#each w.terms as term (term)}<li>{term}</li>{/each}
      </ul>
      {#if mayTeach()}
        <p class="trouble">{w.forPupils}</p>
        <a class="button" href={CLASSES_PATH}>{words().page.all}</a>
      {:else if club.user?.member}
        <Form action={w.ask} main onsend={ask}>
          <Field label={w.code} autocomplete="off" maxlength={40} required bind:value={typed} />
        </Form>
      {:else}
        <p><b>{w.needsAccount}</b></p>
        <div class="menu">
          <a class="button primary" href={signInPath('register')}>{titles.register}</a>
          <a class="button" href={signInPath('login')}>{titles.login}</a>
        </div>
      {/if}
    </Panel>
  </Page>
</Identified>

<style>
  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding-left: 1.2em;
  }
</style>
