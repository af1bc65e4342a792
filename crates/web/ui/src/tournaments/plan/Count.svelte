<!-- A whole number within limits, beside its label. -->
<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    min: number;
    max: number;
    value: number;
  }

  let { label, hint, min, max, value = $bindable() }: Props = $props();
</script>

<label>
  <span class="grow">
    {label}
    {#if hint}<span class="quiet">{hint}</span>{/if}
  </span>
  <input class="field" type="number" inputmode="numeric" required {min} {max} bind:value />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 16px;
  }

  .quiet {
    display: block;
  }

  input {
    width: 5rem;
  }
</style>
