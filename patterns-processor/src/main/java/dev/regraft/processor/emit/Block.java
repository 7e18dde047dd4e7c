package dev.regraft.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.regraft.processor.tree.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A block of a generated method, with the variables that it can see. */
final class Block {
  /** What a method gives back, and so how a call to one of its kind is passed on. */
  enum Returns {
    NODE,
    BOOLEAN,
    NOTHING
  }

  /** A method that is being written. It gains a parameter for each outer variable that it uses. */
  static final class Method {
    final Returns returns;
    final Map<Value, String> parameters = new LinkedHashMap<>();
    private final @Nullable Block caller;
    private final Identifiers names;
    boolean usesResult;

    Method(Returns returns, @Nullable Block caller, Set<String> reserved) {
      this.returns = returns;
      this.caller = caller;
      names = new Identifiers(reserved);
    }

    String addParameter(Value value) {
      String name = names.variable(value.hint());
      parameters.put(value, name);
      return name;
    }
  }

  final Method method;
  final CodeBlock.Builder code = CodeBlock.builder();
  private final @Nullable Block parent;
  private final Map<Value, String> variables = new HashMap<>();

  /** Values that the block's head can bind, and does if they turn out to be used. */
  private final Set<Value> offered = new HashSet<>();

  Block(Method method) {
    this(method, null);
  }

  private Block(Method method, @Nullable Block parent) {
    this.method = method;
    this.parent = parent;
  }

  Block nested() {
    return new Block(method, this);
  }

  String declare(Value value) {
    String name = method.names.variable(value.hint());
    variables.put(value, name);
    return name;
  }

  void offer(Value value) {
    offered.add(value);
  }

  /** Returns the name of an offered value if it has been used or is {@code needed}, or null. */
  @Nullable String accepted(Value value, boolean needed) {
    return needed ? find(value) : variables.get(value);
  }

  /** Returns the name under which a value is at hand, or null if it must be computed. */
  @Nullable String find(Value value) {
    for (Block block = this; block != null; block = block.parent) {
      String name = block.variables.get(value);
      if (name != null) {
        return name;
      } else if (block.offered.contains(value)) {
        return block.declare(value);
      }
    }
    String parameter = method.parameters.get(value);
    if (parameter != null) {
      return parameter;
    }
    boolean passed =
        value.cost() != Value.Cost.READ
            && method.caller != null
            && method.caller.find(value) != null;
    return passed ? method.addParameter(value) : null;
  }
}
