package dev.regraft.symbolic;

import java.util.List;
import java.util.Optional;

/** One launch of {@code body}, with the buffers and earlier kernels that it needs. */
public final class Kernel extends UOp {
  private final UOp body;
  private final List<UOp> inputs;

  private Kernel(UOp body, List<UOp> inputs) {
    super(
        DType.VOID,
        Structure.hash("Kernel", Structure.join(body, inputs, Optional.empty()), List.of()));
    this.body = body;
    this.inputs = inputs;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Kernel of(UOp body, List<UOp> inputs) {
    return new Kernel(body, List.copyOf(inputs));
  }

  public UOp body() {
    return body;
  }

  public List<UOp> inputs() {
    return inputs;
  }
}
