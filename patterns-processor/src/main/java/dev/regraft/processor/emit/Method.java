package dev.regraft.processor.emit;

import dev.regraft.processor.java.Code;
import dev.regraft.processor.tree.Decision;
import dev.regraft.processor.tree.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A method of a matcher. In code it stands for its name, and is written only if it is called. */
final class Method implements Code.Hole {
  /** What a method gives back, and so how a call to one of its kind is passed on. */
  enum Returns {
    NODE,
    BOOLEAN,
    NOTHING
  }

  /** Good names, of which it gets the first that is free. */
  final List<String> names;

  final Returns returns;
  final List<Value> parameters;
  final List<Statement> body;

  /** The rule whose guard and result it holds, or null for a part of the tree. */
  final Decision.@Nullable Fire fire;

  Method(
      List<String> names,
      Returns returns,
      List<Value> parameters,
      List<Statement> body,
      Decision.@Nullable Fire fire) {
    this.names = names;
    this.returns = returns;
    this.parameters = parameters;
    this.body = body;
    this.fire = fire;
  }

  /** Returns a method like this one, with {@code more} parameters before its own. */
  Method with(List<String> otherNames, Collection<Value> more, List<Statement> otherBody) {
    List<Value> all = Stream.concat(more.stream(), parameters.stream()).toList();
    return new Method(otherNames, returns, all, otherBody, fire);
  }

  /** Returns a call, which has this method as its first argument. */
  Code call(List<?> arguments) {
    List<Object> all = new ArrayList<>(List.of(this));
    all.addAll(arguments);
    String holes = String.join(", ", Collections.nCopies(arguments.size(), "$L"));
    return Code.of("$L(" + holes + ")", all.toArray());
  }
}
