<!-- Takes a class's code, and leads to the page that says what joining means. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Panel from '../kit/Panel.svelte';
  import { router } from '../shell/router.svelte';
  import { bareCode } from './code';
  import { joinPath } from './paths';
  import { words } from './words';

  let code = $state('');
  const w = $derived(words().joining);
</script>

<Panel title={w.title} help={w.help}>
  <Form action={w.next} main onsend={async () => router.go(joinPath(bareCode(code)))}>
    <Field label={w.code} autocomplete="off" maxlength={40} required bind:value={code} />
  </Form>
  {#if !club.user?.pupil}<p class="quiet">{words().list.howToTeach}</p>{/if}
</Panel>
