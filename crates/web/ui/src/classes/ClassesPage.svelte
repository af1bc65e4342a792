<!-- A person's classes, and the way to make or join another. -->
<script lang="ts">
  import Identified from '../account/Identified.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Page from '../kit/Page.svelte';
  import Panel from '../kit/Panel.svelte';
  import { router } from '../shell/router.svelte';
  import { words as shellWords } from '../shell/words';
  import ClassOverview from './ClassOverview.svelte';
  import { bareCode } from './code';
  import { joinPath } from './paths';
  import { mayTeach } from './standing';
  import { words } from './words';

  let code = $state('');
  const w = $derived(words().joining);
</script>

<Identified>
  <Page width="72rem">
    <h1>{shellWords().titles.classes}</h1>
    <ClassOverview>
      {#if !mayTeach()}
        <Panel title={w.title} help={w.help}>
          <Form action={w.next} main onsend={async () => router.go(joinPath(bareCode(code)))}>
            <Field label={w.code} autocomplete="off" maxlength={40} required bind:value={code} />
          </Form>
          <p class="quiet">{words().list.howToTeach}</p>
        </Panel>
      {/if}
    </ClassOverview>
  </Page>
</Identified>
