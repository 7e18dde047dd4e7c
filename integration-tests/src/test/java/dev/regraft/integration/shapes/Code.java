package dev.regraft.integration.shapes;

import dev.regraft.annotations.Implicit;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Metadata;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every role and every arity that a field can have. */
@Ir
sealed interface Code {
  enum Width {
    NARROW,
    WIDE
  }

  record Lit(long value, @Implicit Width width, @Metadata int line) implements Code {}

  record Add(Code left, Code right, @Implicit Width width, @Metadata int line) implements Code {}

  record Loop(@Nullable Code start, Optional<Code> test, List<Code> body, @Nullable Code step)
      implements Code {}

  @SuppressWarnings("ArrayRecordComponent")
  record Data(int[] words, double scale, @Nullable String label) implements Code {}

  /** The node that it came from is remembered, and is no child. */
  record Inlined(Code body, @Metadata Code origin) implements Code {}
}
