<!-- The code by which people ask to join a class, as text, a link and a QR code. -->
<script lang="ts">
  import { club } from '../../api/club.svelte';
  import type { ClassCode } from '../../api/types';
  import { joinAddress } from '../../console/join';
  import { day, timeOfDay } from '../../i18n/dates';
  import CopyField from '../../kit/CopyField.svelte';
  import Form from '../../kit/Form.svelte';
  import Panel from '../../kit/Panel.svelte';
  import { qrPath } from '../../table/invitation';
  import { spacedCode } from '../code';
  import { joinPath } from '../paths';
  import type { Send } from '../standing';
  import { words } from './words';

  let { code, send }: { code: ClassCode | null; send: Send } = $props();
  const address = $derived(joinAddress(club.me));
  const w = $derived(words().code);
</script>

<Panel title={w.title} help={w.help}>
  {#if code}
    {const link = $derived(address.link + joinPath(code.text))}
    <div class="code">
      {#if address.travels}<img src={qrPath(link)} alt={w.scan} />{/if}
      <div>
        <code>{spacedCode(code.text)}</code>
        <p class="quiet">{w.until(`${day(code.until)} ${timeOfDay(code.until)}`)}</p>
      </div>
    </div>
    <CopyField label={w.link} value={link} />
    {#if !address.travels}<p class="trouble">{w.staysHere}</p>{/if}
  {/if}
  <Form action={code ? w.close : w.open} onsend={() => send({ type: 'code', open: !code })} />
</Panel>

<style>
  .code {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 10px 24px;
    text-align: center;
  }

  img {
    width: 170px;
    height: 170px;
    border-radius: var(--radius);
    background: #fff;
  }

  code {
    font-family: ui-monospace, Menlo, Consolas, monospace;
    font-size: 2.4rem;
    font-weight: 600;
  }
</style>
