<!-- A labelled field for a few lines of text. -->
<script lang="ts">
  let {
    label,
    most,
    value = $bindable(),
  }: { label: string; most: number; value: string } = $props();

  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <textarea {id} class="field" rows="3" maxlength={most} bind:value></textarea>
</div>

<style>
  div {
    display: grid;
    gap: 6px;
  }

  label {
    font-size: 0.875rem;
    font-weight: 600;
  }
</style>
