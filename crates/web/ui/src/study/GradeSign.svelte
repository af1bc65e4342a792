<!-- The sign of a grade. Its name is written beside it. -->
<script lang="ts">
  import { GRADE_COLOURS, GRADE_SIGNS, type Mark } from '../board/advice';

  let { grade }: { grade: Mark } = $props();
</script>

<span aria-hidden="true" style:background={GRADE_COLOURS[grade]}>{GRADE_SIGNS[grade]}</span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 1.25rem;
    border-radius: 50%;
    color: #fffdf8;
    font-size: 0.75rem;
    font-weight: 700;
    line-height: 1.25rem;
    text-align: center;
  }
</style>
