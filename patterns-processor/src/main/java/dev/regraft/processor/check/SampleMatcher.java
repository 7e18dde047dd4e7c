package dev.regraft.processor.check;

import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.rule.Arrangements;
import dev.regraft.processor.rule.Extractor;
import dev.regraft.processor.rule.Pattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import javax.lang.model.type.TypeMirror;

/** Matches a pattern on a sample, in the order of the generated code. It gives up when in doubt. */
final class SampleMatcher {
  private final Samples samples;
  private final Budget budget;
  private final Map<String, Sample> names = new HashMap<>();
  private List<BooleanSupplier> negations = new ArrayList<>();

  SampleMatcher(Samples samples, Budget budget) {
    this.samples = samples;
    this.budget = budget;
  }

  /** Offers the bindings of each match in turn, until one is accepted. */
  boolean matches(
      Pattern pattern, Sample value, TypeMirror type, Predicate<Map<String, Sample>> accept) {
    List<BooleanSupplier> outer = negations;
    List<BooleanSupplier> own = new ArrayList<>();
    negations = own;
    boolean found =
        match(
            pattern,
            value,
            type,
            () -> own.stream().noneMatch(BooleanSupplier::getAsBoolean) && accept.test(names));
    negations = outer;
    return found;
  }

  private boolean match(Pattern pattern, Sample value, TypeMirror type, BooleanSupplier rest) {
    budget.spend();
    if (pattern instanceof Pattern.Any) {
      return rest.getAsBoolean();
    } else if (pattern instanceof Pattern.Bind bind) {
      Sample earlier = names.putIfAbsent(bind.name(), value);
      boolean found =
          (earlier == null || earlier.equals(value)) && match(bind.inner(), value, type, rest);
      if (earlier == null) {
        names.remove(bind.name());
      }
      return found;
    } else if (pattern instanceof Pattern.Or or) {
      return or.alternatives().stream().anyMatch(option -> match(option, value, type, rest));
    } else if (pattern instanceof Pattern.Not not) {
      negations.add(() -> matches(not.inner(), value, type, bound -> true));
      boolean found = rest.getAsBoolean();
      negations.remove(negations.size() - 1);
      return found;
    } else if (pattern instanceof Pattern.Node node) {
      return hasOperation(value, node.ops()) && fields(node, (Sample.Node) value, rest);
    } else if (pattern instanceof Pattern.Literal literal) {
      return isLiteral(literal, value, type) && rest.getAsBoolean();
    } else if (pattern instanceof Pattern.Extract extract) {
      return fails(extract.extractor(), value) ? false : giveUp();
    } else if (pattern instanceof Pattern.Chained chain) {
      return hasOperation(value, List.of(chain.op()))
          && search(chain.items(), terms(value, chain.op()), type);
    }
    return value instanceof Sample.Ordinary ? giveUp() : container(pattern, value, type, rest);
  }

  private boolean container(Pattern pattern, Sample value, TypeMirror type, BooleanSupplier rest) {
    List<Sample> items = value.inside();
    if (pattern instanceof Pattern.None none) {
      return (none.inOptional() ? items.isEmpty() : value.equals(Sample.Constant.ABSENT))
          && rest.getAsBoolean();
    } else if (pattern instanceof Pattern.Some some && !some.inOptional()) {
      return !value.equals(Sample.Constant.ABSENT) && match(some.inner(), value, type, rest);
    }
    TypeMirror content = samples.content(type);
    if (pattern instanceof Pattern.Unordered list) {
      return search(list.items(), items, content);
    }
    List<Pattern> fixed =
        pattern.inside().stream().filter(item -> !(item instanceof Pattern.Run)).toList();
    if (fixed.size() < pattern.inside().size()) {
      return search(fixed, items, content);
    }
    return fixed.size() == items.size()
        && each(fixed, items, items.stream().map(item -> content).toList(), 0, rest);
  }

  private boolean fields(Pattern.Node pattern, Sample.Node node, BooleanSupplier rest) {
    for (List<Field> order : Arrangements.ofFields(pattern)) {
      List<Sample> values = new ArrayList<>();
      List<TypeMirror> types = new ArrayList<>();
      for (Field field : order) {
        if (field.role() == Field.Role.METADATA) {
          return giveUp();
        }
        values.add(node.field(field.name()));
        types.add(field.type());
      }
      if (each(pattern.inside(), values, types, 0, rest)) {
        return true;
      }
    }
    return false;
  }

  private boolean each(
      List<Pattern> patterns,
      List<Sample> values,
      List<TypeMirror> types,
      int i,
      BooleanSupplier rest) {
    return i == patterns.size()
        ? rest.getAsBoolean()
        : match(
            patterns.get(i),
            values.get(i),
            types.get(i),
            () -> each(patterns, values, types, i + 1, rest));
  }

  private boolean hasOperation(Sample value, List<Op> ops) {
    if (value instanceof Sample.Ordinary ordinary) {
      ordinary.avoid(samples.domains().setOf(ops));
    }
    return value instanceof Sample.Node node && ops.contains(node.op());
  }

  private boolean isLiteral(Pattern.Literal literal, Sample value, TypeMirror type) {
    Object key = literal.key();
    if (key == null || !samples.domains().isPlain(type)) {
      return value instanceof Sample.Ordinary ? false : giveUp();
    }
    Object wanted = Domains.widened(key, type);
    if (value instanceof Sample.Ordinary ordinary) {
      ordinary.avoid(ValueSet.of(samples.domains().number(wanted)));
    }
    return value instanceof Sample.Constant constant && constant.key().equals(wanted);
  }

  /** A test such as {@code @zero} is taken to single out special values. */
  private boolean fails(Extractor extractor, Sample value) {
    Set<Op> ops = extractor.ops();
    return (value instanceof Sample.Ordinary && extractor.kind() == Extractor.Kind.TEST)
        || (ops != null && !hasOperation(value, List.copyOf(ops)));
  }

  /** Only a search that lacks something to find is followed. */
  private boolean search(List<Pattern> wanted, List<Sample> pool, TypeMirror type) {
    for (Pattern item : wanted) {
      if (pool.stream().noneMatch(member -> match(item, member, type, () -> true))) {
        return false;
      }
    }
    return pool.size() >= wanted.size() && giveUp();
  }

  /** Returns the terms of a chain, and its inner nodes, which may be terms by their attributes. */
  private static List<Sample> terms(Sample value, Op op) {
    List<Sample> terms = new ArrayList<>();
    if (value instanceof Sample.Node node && node.op().equals(op)) {
      for (Field child : op.owner().children()) {
        terms.add(node.field(child.name()));
        terms.addAll(terms(node.field(child.name()), op));
      }
    }
    return terms;
  }

  private static boolean giveUp() {
    throw new Undecided();
  }
}
