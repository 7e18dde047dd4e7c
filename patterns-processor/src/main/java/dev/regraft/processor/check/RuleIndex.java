package dev.regraft.processor.check;

import dev.regraft.processor.ir.Op;
import dev.regraft.processor.rule.Pattern;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rules in order, by the operations at their root and by a number or string that they insist on.
 * This keeps a table of thousands of similar rules from being compared pair by pair.
 */
final class RuleIndex<T> {
  /** The key of the rules that insist on nothing. */
  private static final Object ANY = new Object();

  private final List<T> entries = new ArrayList<>();
  private final Map<Object, BitSet> byRoot = new HashMap<>();
  private final Map<Object, BitSet> byLiteral = new HashMap<>();

  void add(Pattern pattern, T entry) {
    Set<Op> roots = pattern.rootOps();
    file(byRoot, roots == null ? Set.of() : roots);
    file(byLiteral, required(pattern));
    entries.add(entry);
  }

  private void file(Map<Object, BitSet> index, Set<?> keys) {
    for (Object key : keys.isEmpty() ? Set.of(ANY) : keys) {
      index.computeIfAbsent(key, unused -> new BitSet()).set(entries.size());
    }
  }

  List<T> all() {
    return entries;
  }

  /**
   * Returns the entries that may match a node which holds no literals but these.
   *
   * @param roots the operations that the node may have; null for any
   */
  List<T> at(@Nullable Set<Op> roots, Collection<Object> literals) {
    BitSet found = union(byLiteral, literals.stream().map(RuleIndex::blurred));
    if (roots != null) {
      found.and(union(byRoot, roots.stream()));
    }
    return found.stream().mapToObj(entries::get).toList();
  }

  private static BitSet union(Map<Object, BitSet> index, Stream<?> keys) {
    BitSet all = new BitSet();
    Stream.concat(keys, Stream.of(ANY)).filter(index::containsKey).map(index::get).forEach(all::or);
    return all;
  }

  /**
   * Returns literals of which each match holds one, the rarer the better; none if there are none.
   */
  private Set<Object> required(Pattern pattern) {
    if (pattern instanceof Pattern.Literal literal) {
      Object key = literal.key();
      boolean endless = key instanceof Number || key instanceof String || key instanceof Character;
      return key != null && endless ? Set.of(blurred(key)) : Set.of();
    } else if (pattern instanceof Pattern.Not || pattern instanceof Pattern.Run) {
      return Set.of();
    }
    List<Set<Object>> inner = pattern.inside().stream().map(this::required).toList();
    if (pattern instanceof Pattern.Or) {
      Set<Object> any = new HashSet<>();
      inner.forEach(any::addAll);
      return inner.stream().anyMatch(Set::isEmpty) ? Set.of() : any;
    }
    return inner.stream()
        .filter(keys -> !keys.isEmpty())
        .min(Comparator.comparingInt(keys -> union(byLiteral, keys.stream()).cardinality()))
        .orElse(Set.of());
  }

  /** Numbers of all types share their keys, since a name can make them equal. */
  private static Object blurred(Object key) {
    return key instanceof Character c
        ? Double.valueOf(c)
        : key instanceof Number number ? Double.valueOf(number.doubleValue()) : key;
  }
}
