package dev.regraft.symbolic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Hashing, equality and printing of nodes, safe on deep and shared graphs. */
@SuppressWarnings("ReferenceEquality") // Identity is the short cut here.
final class Structure {
  private static final int QUICK_STEPS = 96;
  private static final int DIFFERENT = -1;
  private static final int UNDECIDED = -2;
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

  static boolean equal(UOp a, UOp b) {
    int left = compare(a, b, QUICK_STEPS);
    return left == UNDECIDED ? equalAtAnySize(a, b) : left != DIFFERENT;
  }

  /** Compares index arithmetic without allocating. Gives the steps left if the nodes are equal. */
  private static int compare(UOp a, UOp b, int steps) {
    if (steps < 0 || a == b) {
      return steps;
    }
    if (a.fingerprint() != b.fingerprint()) {
      return DIFFERENT;
    }
    if (steps == 0) {
      return UNDECIDED;
    }
    if (a instanceof Binary x && b instanceof Binary y) {
      return x.op() != y.op()
          ? DIFFERENT
          : compare(x.left(), y.left(), compare(x.right(), y.right(), steps - 1));
    }
    if (a instanceof Const x && b instanceof Const y) {
      return x.value().equals(y.value()) && x.dtype().equals(y.dtype()) ? steps : DIFFERENT;
    }
    List<UOp> these = a.sources();
    List<UOp> those = b.sources();
    int left = sameOperation(a, b) && these.size() == those.size() ? steps - 1 : DIFFERENT;
    for (int i = 0; left >= 0 && i < these.size(); i++) {
      left = compare(these.get(i), those.get(i), left);
    }
    return left;
  }

  private static boolean sameOperation(UOp a, UOp b) {
    return a.getClass() == b.getClass()
        && a.dtype().equals(b.dtype())
        && a.attributes().equals(b.attributes());
  }

  /** Unites the nodes that it has paired, so it compares each at most once. */
  private static boolean equalAtAnySize(UOp a, UOp b) {
    IdentityHashMap<UOp, UOp> united = new IdentityHashMap<>();
    Deque<UOp> pending = new ArrayDeque<>(List.of(a, b));
    while (!pending.isEmpty()) {
      UOp x = representative(united, pending.pop());
      UOp y = representative(united, pending.pop());
      if (x == y) {
        continue;
      }
      List<UOp> these = x.sources();
      List<UOp> those = y.sources();
      if (!sameOperation(x, y) || these.size() != those.size()) {
        return false;
      }
      united.put(x, y);
      for (int i = 0; i < these.size(); i++) {
        pending.push(those.get(i));
        pending.push(these.get(i));
      }
    }
    return true;
  }

  private static UOp representative(IdentityHashMap<UOp, UOp> united, UOp node) {
    UOp root = node;
    for (UOp next = united.get(root); next != null; next = united.get(root)) {
      root = next;
    }
    if (root != node) {
      united.put(node, root);
    }
    return root;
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
    if (node instanceof Unary || node instanceof Binary || node instanceof Ternary) {
      out.append(Checks.name((Enum<?>) node.attributes().get(0)));
    } else {
      out.append(node.getClass().getSimpleName());
      fields.addAll(node.attributes());
    }
    if (node instanceof Cast || node instanceof BitCast) {
      fields.add(node.dtype());
    }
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
}
