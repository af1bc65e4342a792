<!-- Where the other program is, how it speaks, and who plays our side. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { DirectSetup } from '../api/types';
  import Choice from '../kit/Choice.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Panel from '../kit/Panel.svelte';
  import LevelChoice from '../new-game/LevelChoice.svelte';
  import { fieldsOf, setupOf } from './form';
  import { words } from './words';

  interface Props {
    last: DirectSetup | null;
    onstart(setup: DirectSetup): Promise<void>;
  }

  let { last, onstart }: Props = $props();
  const fields = $state(fieldsOf(untrack(() => last)));
  const w = $derived(words());
</script>

<Panel title={w.title} help={w.help}>
  <Form action={w.start} main onsend={() => onstart(setupOf(fields, last))}>
    <div class="addresses">
      <Field label={w.host} required bind:value={fields.host} />
      <Field label={w.peerPort} required inputmode="numeric" bind:value={fields.peerPort} />
      <Field label={w.ownPort} required inputmode="numeric" bind:value={fields.ownPort} />
    </div>
    <Choice
      legend={w.player}
      options={['me', 'computer'] as const}
      label={(player) => w.players[player]}
      value={fields.player}
      onchange={(player) => (fields.player = player)}
    />
    {#if fields.player === 'computer'}
      <LevelChoice
        legend={w.level}
        value={fields.level}
        onchange={(level) => (fields.level = level)}
      />
    {/if}
    <Choice
      legend={w.dialect}
      hint={w.dialectHint}
      options={['auto', 'textbook', 'seven_field'] as const}
      label={(dialect) => w.dialects[dialect]}
      value={fields.dialect}
      onchange={(dialect) => (fields.dialect = dialect)}
    />
    <Choice
      legend={w.encoding}
      hint={w.encodingHint}
      options={['gbk', 'utf8'] as const}
      label={(encoding) => w.encodings[encoding]}
      value={fields.encoding}
      onchange={(encoding) => (fields.encoding = encoding)}
    />
  </Form>
</Panel>

<style>
  .addresses {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr) minmax(0, 1fr);
    gap: 10px;
  }

  @media (max-width: 479px) {
    .addresses {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .addresses > :global(:first-child) {
      grid-column: span 2;
    }
  }
</style>
