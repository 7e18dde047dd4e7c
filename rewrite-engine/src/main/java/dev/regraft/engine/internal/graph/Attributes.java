package dev.regraft.engine.internal.graph;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Equality of attributes. It is {@code equals}, but for arrays, which count by their content. */
public final class Attributes {
  private Attributes() {}

  /** Looks for arrays in other arrays, in lists, in options and in the values of maps. */
  public static boolean equal(@Nullable Object a, @Nullable Object b) {
    if (a == null || b == null || a instanceof Number || a instanceof String) {
      return Objects.equals(a, b);
    } else if (a instanceof Object[] left && b instanceof Object[] right) {
      return a == b || equalElements(Arrays.asList(left), Arrays.asList(right));
    } else if (a instanceof List<?> left && b instanceof List<?> right) {
      return a == b || equalElements(left, right);
    } else if (a instanceof Optional<?> left && b instanceof Optional<?> right) {
      return equal(left.orElse(null), right.orElse(null));
    } else if (a instanceof Map<?, ?> left && b instanceof Map<?, ?> right) {
      return a.equals(b) || equalValues(left, right);
    }
    return Objects.deepEquals(a, b);
  }

  private static boolean equalElements(List<?> a, List<?> b) {
    if (a.size() != b.size()) {
      return false;
    }
    Iterator<?> others = b.iterator();
    for (Object element : a) {
      if (!equal(element, others.next())) {
        return false;
      }
    }
    return true;
  }

  private static boolean equalValues(Map<?, ?> a, Map<?, ?> b) {
    return a.keySet().equals(b.keySet())
        && a.entrySet().stream().allMatch(entry -> equal(entry.getValue(), b.get(entry.getKey())));
  }
}
