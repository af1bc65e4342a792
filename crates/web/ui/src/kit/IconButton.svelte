<!-- A button that shows an icon and says its label. -->
<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    icon: IconName;
    label: string;
    disabled?: boolean;
    /** Quick taps each count, as on a stepper. */
    repeats?: boolean;
    onclick(): void;
  }

  let { icon, label, disabled, repeats, onclick }: Props = $props();
</script>

<button
  type="button"
  class="button bare"
  aria-label={label}
  title={label}
  data-repeats={repeats}
  {disabled}
  {onclick}
>
  <Icon name={icon} />
</button>
