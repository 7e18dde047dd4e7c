package dev.regraft.symbolic;

import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hashing and printing of nodes, safe on deep and shared graphs. */
final class Structure {
  private static final int PRINTED_CHARACTERS = 400;

  private Structure() {}

  static long mix(long hash, long value) {
    long mixed = (hash * 0x9E3779B97F4A7C15L + value) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 32);
  }

  static long hash(String text) {
    long hash = 3;
    for (int i = 0; i < text.length(); i++) {
      hash = mix(hash, text.charAt(i));
    }
    return hash;
  }

  static long hash(String operation, List<UOp> sources, List<Object> attributes) {
    long hash = operation.hashCode();
    for (UOp source : sources) {
      hash = mix(hash, source.fingerprint());
    }
    for (Object attribute : attributes) {
      // An enum's own hash differs from run to run.
      hash = mix(hash, attribute instanceof Enum<?> e ? e.name().hashCode() : attribute.hashCode());
    }
    return hash;
  }

  static List<UOp> join(UOp first, List<UOp> middle, Optional<UOp> last) {
    List<UOp> all = new ArrayList<>(middle.size() + 2);
    all.add(first);
    all.addAll(middle);
    last.ifPresent(all::add);
    return List.copyOf(all);
  }

  static String print(UOp root) {
    StringBuilder out = new StringBuilder();
    print(root, out);
    return out.toString();
  }

  /** Each level adds characters, so their limit also bounds the depth. */
  private static void print(UOp node, StringBuilder out) {
    if (node instanceof Var v) {
      out.append(v.name());
      return;
    }
    if (node instanceof Const c) {
      out.append(c.value());
      return;
    }
    List<Object> fields = new ArrayList<>(node.sources());
    fields.addAll(attributes(node));
    out.append(UOpIr.INSTANCE.operationName(node));
    out.append('(');
    for (int i = 0; i < fields.size(); i++) {
      out.append(i == 0 ? "" : ", ");
      if (out.length() > PRINTED_CHARACTERS) {
        out.append("...");
        break;
      } else if (fields.get(i) instanceof UOp source) {
        print(source, out);
      } else {
        out.append(fields.get(i));
      }
    }
    out.append(')');
  }

  private static List<Object> attributes(UOp node) {
    IrAccess<UOp> ir = UOpIr.INSTANCE.access();
    List<Field> fields = ir.operations().get(ir.op(node)).fields();
    @Nullable Object[] values = ir.fields(ir.op(node), node);
    List<Object> attributes = new ArrayList<>();
    for (int i = 0; i < values.length; i++) {
      // A buffer's name says enough, without its type.
      boolean isPointerType = values[i] instanceof DType dtype && dtype.isPointer();
      if (fields.get(i).role() == Field.Role.ATTRIBUTE && !isPointerType) {
        attributes.add(Objects.requireNonNull(values[i]));
      }
    }
    return attributes;
  }
}
