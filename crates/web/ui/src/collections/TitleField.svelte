<!-- The field for the title of a collection or of a chapter. -->
<script lang="ts">
  import Field from '../kit/Field.svelte';
  import { LONGEST_TITLE } from './requests';

  interface Props {
    label: string;
    hint?: string;
    required?: boolean;
    value: string;
  }

  let { label, hint, required = true, value = $bindable() }: Props = $props();
</script>

<Field
  {label}
  {hint}
  {required}
  pattern={required ? '.*\\S.*' : undefined}
  maxlength={LONGEST_TITLE}
  autocomplete="off"
  data-first-focus
  bind:value
/>
