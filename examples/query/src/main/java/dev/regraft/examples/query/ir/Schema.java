package dev.regraft.examples.query.ir;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The names and types of a table's columns, in order. It is immutable. */
public final class Schema {
  public static final Schema EMPTY = new Schema(List.of(), List.of());

  private final List<String> names;
  private final List<Type> types;
  private final Map<String, Integer> indices = new HashMap<>();

  private Schema(List<String> names, List<Type> types) {
    this.names = List.copyOf(names);
    this.types = List.copyOf(types);
    names.forEach(name -> indices.put(name, indices.size()));
  }

  /** Overwrites the column of that name in its place, or else adds one at the end. */
  public Schema with(String name, Type type) {
    List<String> newNames = new ArrayList<>(names);
    List<Type> newTypes = new ArrayList<>(types);
    if (has(name)) {
      newTypes.set(indexOf(name), type);
    } else {
      newNames.add(name);
      newTypes.add(type);
    }
    return new Schema(newNames, newTypes);
  }

  public Schema select(List<String> columns) {
    return new Schema(columns, columns.stream().map(this::typeOf).toList());
  }

  public List<String> names() {
    return names;
  }

  public boolean has(String name) {
    return indices.containsKey(name);
  }

  public int indexOf(String name) {
    return requireNonNull(indices.get(name), name);
  }

  public Type typeOf(String name) {
    return types.get(indexOf(name));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Schema that && names.equals(that.names) && types.equals(that.types);
  }

  @Override
  public int hashCode() {
    return Objects.hash(names, types);
  }

  @Override
  public String toString() {
    return names.stream().map(name -> name + " " + typeOf(name)).toList().toString();
  }
}
