package dev.regraft.processor.check;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Result;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Makes samples: the most ordinary value that a pattern matches, and the value of a result. */
record Samples(JavaTypes java, Domains domains) {
  /** Starts the names, which no rule can write, of the children of a node under construction. */
  private static final String SIBLING = ".";

  /** Returns a value that the pattern is likely to match, and notes what its names stand for. */
  Sample matching(Pattern pattern, TypeMirror type, Map<String, Sample> names) {
    if (pattern instanceof Pattern.Bind bind) {
      Sample known = names.get(bind.name());
      Sample value = known != null ? known : matching(bind.inner(), type, names);
      names.put(bind.name(), value);
      return value;
    } else if (pattern instanceof Pattern.Node node) {
      return node(node, names);
    } else if (pattern instanceof Pattern.Literal literal) {
      Object key = literal.key();
      if (key != null && domains.isPlain(type)) {
        return new Sample.Constant(Domains.widened(key, type));
      }
    } else if (pattern instanceof Pattern.Or or) {
      return matching(or.alternatives().get(0), type, names);
    } else if (pattern instanceof Pattern.Some some) {
      return some.inOptional()
          ? items(some.inside(), content(type), names)
          : matching(some.inner(), type, names);
    } else if (pattern instanceof Pattern.None none) {
      return none.inOptional() ? new Sample.Items(List.of()) : Sample.Constant.ABSENT;
    } else if (pattern instanceof Pattern.Sequence list) {
      return items(list.items(), content(type), names);
    } else if (pattern instanceof Pattern.Unordered list && list.rest() == null) {
      return items(list.items(), content(type), names);
    } else if (pattern instanceof Pattern.Any || pattern instanceof Pattern.Not) {
      return new Sample.Ordinary(domains.range(type));
    }
    throw new Undecided();
  }

  private Sample node(Pattern.Node node, Map<String, Sample> names) {
    Op op = node.ops().get(0);
    List<Sample> values = new ArrayList<>();
    for (Field field : op.owner().fields()) {
      Pattern part =
          node.parts().stream()
              .filter(candidate -> candidate.field().equals(field.name()))
              .map(Pattern.Part::pattern)
              .findFirst()
              .orElse(new Pattern.Any());
      if (field.role() == Field.Role.OPERATOR) {
        Sample operator = new Sample.Constant(Domains.operatorKey(op));
        part.names().forEach(name -> names.put(name, operator));
        values.add(operator);
      } else {
        values.add(
            field.role() == Field.Role.METADATA
                ? Sample.Constant.ABSENT
                : matching(part, field.type(), names));
      }
    }
    return new Sample.Node(op, values);
  }

  private Sample items(List<Pattern> patterns, TypeMirror type, Map<String, Sample> names) {
    List<Sample> items = new ArrayList<>();
    patterns.forEach(item -> items.add(matching(item, type, names)));
    return new Sample.Items(items);
  }

  TypeMirror content(TypeMirror container) {
    TypeMirror content = java.contentOf(container, List.class);
    content = content == null ? java.contentOf(container, Optional.class) : content;
    if (content == null) {
      throw new Undecided();
    }
    return content;
  }

  /** Returns the value of a result that only builds nodes from bindings and constants. */
  Sample evaluate(Result term, TypeMirror type, Map<String, Sample> names, Sample matched) {
    Result form = term.uncast();
    if (form instanceof Result.Bound variable) {
      Sample value = names.get(variable.name());
      boolean converted = value instanceof Sample.Constant && !JavaTypes.same(term.type(), type);
      if (value != null && !converted) {
        return value;
      }
    } else if (form instanceof Result.Build built && built.isExact()) {
      return build(built, names, matched);
    } else if (form instanceof Result.Option
        || (form instanceof Result.ListOf list && !list.hasSplices())) {
      return new Sample.Items(
          form.inside().stream()
              .map(item -> evaluate(item, content(type), names, matched))
              .toList());
    } else if (form instanceof Result.Copied copied) {
      Result source = copied.node();
      Sample holder = source == null ? matched : evaluate(source, source.type(), names, matched);
      if (holder instanceof Sample.Node node) {
        return node.field(copied.field());
      } else if (source != null && holder instanceof Sample.Ordinary ordinary) {
        return ordinary.field(copied.field(), domains.range(type));
      }
    } else if (form instanceof Result.Sibling sibling) {
      return requireNonNull(names.get(SIBLING + sibling.field()));
    } else if (form instanceof Result.Constant constant && domains.isPlain(type)) {
      return new Sample.Constant(
          JavaTypes.isEnum(type)
              ? Pattern.EnumKey.of(type, constant.value().toString())
              : Domains.widened(constant.value(), type));
    } else if (term.type().getKind() == TypeKind.NULL) {
      return Sample.Constant.ABSENT;
    }
    throw new Undecided();
  }

  private Sample build(Result.Build built, Map<String, Sample> names, Sample matched) {
    List<Field> fields = built.op().owner().fields();
    Map<String, Sample> known = new HashMap<>(names);
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      if (field.isChild()) {
        known.put(
            SIBLING + field.name(), evaluate(built.fields().get(i), field.type(), names, matched));
      }
    }
    List<Sample> values = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      values.add(
          switch (fields.get(i).role()) {
            case CHILD -> requireNonNull(known.get(SIBLING + fields.get(i).name()));
            case OPERATOR -> new Sample.Constant(Domains.operatorKey(built.op()));
            // Equality ignores it.
            case METADATA -> Sample.Constant.ABSENT;
            default -> evaluate(built.fields().get(i), fields.get(i).type(), known, matched);
          });
    }
    return new Sample.Node(built.op(), values);
  }
}
