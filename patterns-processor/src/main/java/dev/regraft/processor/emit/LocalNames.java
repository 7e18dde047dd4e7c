package dev.regraft.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.emit.Statement.Declaration;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.tree.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Names the variables of one method. A value has the name that the rules give it, if they agree on
 * one, and otherwise a name that says where it lies.
 */
final class LocalNames {
  private static final List<String> COUNTERS = List.of("i", "j", "k", "l", "m", "n");

  private record Local(Value value, String name) {}

  private final List<Local> visible = new ArrayList<>();
  private final Identifiers identifiers;

  LocalNames(List<Statement> body, Set<String> reserved) {
    // A variable would hide a class or a package of its name.
    Set<String> hidden = new HashSet<>(reserved);
    Statement.flatten(body)
        .flatMap(statement -> statement.code().parts())
        .forEach(
            part -> {
              if (part instanceof ClassName type) {
                hidden.add(type.topLevelClassName().simpleName());
                hidden.add(type.simpleName());
                hidden.add(type.packageName().split("\\.", -1)[0]);
              }
            });
    identifiers = new Identifiers(hidden);
  }

  String declare(Declaration declaration, List<Statement> scope) {
    String name = identifiers.first(candidates(declaration, scope));
    visible.add(new Local(declaration.value(), name));
    return name;
  }

  private List<String> candidates(Declaration declaration, List<Statement> scope) {
    Value value = declaration.value();
    List<String> names = new ArrayList<>();
    List<String> given = namesInRules(value, scope);
    if (given.size() == 1 && (value.origin() != Value.Origin.ROOT || value.holder() != null)) {
      names.add(given.get(0));
    }
    Value holder = value.holder();
    boolean isInnerCast =
        holder != null && value.cost() == Value.Cost.KEPT && value.origin() != Value.Origin.ROOT;
    if (value.hint().equals(COUNTERS.get(0)) && value.type().equals(TypeName.INT)) {
      names.addAll(COUNTERS);
    } else if (!isInnerCast) {
      names.add(Names.uncapitalized(declaration.hint()));
    }
    String own = Names.capitalized(declaration.hint());
    if (holder != null) {
      // A holder that is read only once has no variable, but what holds it in turn may.
      String shortName = find(holder) == null ? holder.hint() : find(holder);
      names.add(shortName + own);
      names.add(path(holder) + own);
      names.add("other" + own);
    } else {
      names.add("the" + own);
    }
    return names;
  }

  private String path(Value value) {
    String name = find(value);
    Value holder = value.holder();
    if (name != null) {
      return name;
    }
    return holder == null ? value.hint() : path(holder) + Names.capitalized(value.hint());
  }

  /** Returns the names under which a value is passed to rules. */
  private static List<String> namesInRules(Value value, List<Statement> scope) {
    return Statement.flatten(scope)
        .flatMap(statement -> statement.code().parts())
        .flatMap(part -> part instanceof Code call ? namesInCall(value, call) : Stream.empty())
        .distinct()
        .toList();
  }

  private static Stream<String> namesInCall(Value value, Code call) {
    int position = call.arguments().indexOf(value);
    if (position > 0 && call.arguments().get(0) instanceof Method callee && callee.fire != null) {
      return Stream.of(callee.parameters.get(position - 1).hint())
          .filter(callee.fire.values()::containsKey);
    }
    return Stream.empty();
  }

  @Nullable String find(Value value) {
    for (int i = visible.size() - 1; i >= 0; i--) {
      if (visible.get(i).value == value) {
        return visible.get(i).name;
      }
    }
    return null;
  }

  /** Returns the start of a scope. */
  int mark() {
    return visible.size();
  }

  /** Ends a scope, whose names are then free again. */
  void release(int mark) {
    while (visible.size() > mark) {
      identifiers.release(visible.remove(visible.size() - 1).name);
    }
  }
}
