package dev.regraft.engine.internal.container;

import static dev.regraft.engine.spi.NodeParts.present;
import static java.util.Objects.requireNonNull;

import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.Container;
import dev.regraft.engine.spi.Helper;
import dev.regraft.engine.spi.NodeParts;
import dev.regraft.engine.spi.Values;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of {@link Container}. They are records because the JIT trusts a record's fields, and so
 * compiles a constant container as it would the loops that it stands for.
 */
public final class Containers {
  private Containers() {}

  @SuppressWarnings("unchecked")
  private static ChildMapper<Object> ofObjects(ChildMapper<?> mapper) {
    return (ChildMapper<Object>) mapper;
  }

  public record Node(String field, Class<?> sort) implements Container {
    @Override
    public int count(@Nullable Object value) {
      return 1;
    }

    @Override
    public Object child(@Nullable Object value, int index) {
      return NodeParts.element(value, field);
    }

    @Override
    public Object map(@Nullable Object value, ChildMapper<?> mapper) {
      Object mapped = ofObjects(mapper).map(NodeParts.element(value, field));
      return mapped == value ? mapped : sort.cast(mapped);
    }

    @Override
    public boolean sameShape(@Nullable Object a, @Nullable Object b) {
      return true;
    }

    @Override
    public int shapeHash(@Nullable Object value) {
      return 0;
    }

    @Override
    public Object fromView(@Nullable Object view) {
      return sort.cast(NodeParts.element(view, field));
    }
  }

  /** Is reached by an object that is none of the known helpers. */
  public record Unknown(String field) implements Container {
    private RuntimeException failure(@Nullable Object value) {
      return new IllegalArgumentException(
          "%s holds a %s, which the IR was compiled without; add that class to its operations"
              .formatted(field, NodeParts.element(value, field).getClass().getName()));
    }

    @Override
    public int count(@Nullable Object value) {
      throw failure(value);
    }

    @Override
    public Object child(@Nullable Object value, int index) {
      throw failure(value);
    }

    @Override
    public Object map(@Nullable Object value, ChildMapper<?> mapper) {
      throw failure(value);
    }

    @Override
    public boolean sameShape(@Nullable Object a, @Nullable Object b) {
      throw failure(a);
    }

    @Override
    public int shapeHash(@Nullable Object value) {
      throw failure(value);
    }
  }

  public record Variant(Helper helper, Container otherwise) implements Container {
    @Override
    public String field() {
      return otherwise.field();
    }

    @Override
    public int count(@Nullable Object value) {
      return value != null && helper.fits(value)
          ? helper.childCount(value)
          : otherwise.count(value);
    }

    @Override
    public Object child(@Nullable Object value, int index) {
      return value != null && helper.fits(value)
          ? helper.child(value, index)
          : otherwise.child(value, index);
    }

    @Override
    public @Nullable Object map(@Nullable Object value, ChildMapper<?> mapper) {
      return value != null && helper.fits(value)
          ? helper.mapChildren(value, ofObjects(mapper))
          : otherwise.map(value, mapper);
    }

    @Override
    public boolean sameShape(@Nullable Object a, @Nullable Object b) {
      boolean otherFits = b != null && helper.fits(b);
      return (a != null && helper.fits(a))
          ? otherFits && helper.sameAttributes(a, requireNonNull(b))
          : !otherFits && otherwise.sameShape(a, b);
    }

    @Override
    public int shapeHash(@Nullable Object value) {
      return value != null && helper.fits(value)
          ? helper.attributeHash(value)
          : 31 * otherwise.shapeHash(value) + 1;
    }
  }

  public record OrNull(Container content, boolean isViewedAsOption) implements Container {
    @Override
    public String field() {
      return content.field();
    }

    @Override
    public int count(@Nullable Object value) {
      return value == null ? 0 : content.count(value);
    }

    @Override
    public Object child(@Nullable Object value, int index) {
      return content.child(value, index);
    }

    @Override
    public @Nullable Object map(@Nullable Object value, ChildMapper<?> mapper) {
      return value == null ? null : content.map(value, mapper);
    }

    @Override
    public boolean sameShape(@Nullable Object a, @Nullable Object b) {
      return (a == null || b == null) ? a == b : content.sameShape(a, b);
    }

    @Override
    public int shapeHash(@Nullable Object value) {
      return value == null ? 0 : content.shapeHash(value) + 1;
    }

    @Override
    public @Nullable Object view(@Nullable Object value) {
      Object view = value == null ? null : content.view(value);
      return isViewedAsOption ? Optional.ofNullable(view) : view;
    }

    @Override
    public @Nullable Object fromView(@Nullable Object view) {
      Object held = isViewedAsOption ? ((Optional<?>) present(view, field())).orElse(null) : view;
      return held == null ? null : content.fromView(held);
    }
  }

  public record InOptional(Container content) implements Container {
    private Optional<?> option(@Nullable Object value) {
      return (Optional<?>) (value == null ? present(null, field()) : value);
    }

    @Override
    public String field() {
      return content.field();
    }

    @Override
    public int count(@Nullable Object value) {
      Object held = option(value).orElse(null);
      return held == null ? 0 : content.count(held);
    }

    @Override
    public Object child(@Nullable Object value, int index) {
      return content.child(option(value).orElseThrow(), index);
    }

    @Override
    public @Nullable Object map(@Nullable Object value, ChildMapper<?> mapper) {
      Object held = option(value).orElse(null);
      Object mapped = held == null ? null : content.map(held, mapper);
      return mapped == held ? value : Optional.ofNullable(mapped);
    }

    @Override
    public boolean sameShape(@Nullable Object a, @Nullable Object b) {
      Object left = option(a).orElse(null);
      Object right = option(b).orElse(null);
      return (left == null || right == null) ? left == right : content.sameShape(left, right);
    }

    @Override
    public int shapeHash(@Nullable Object value) {
      Object held = option(value).orElse(null);
      return held == null ? 0 : content.shapeHash(held) + 1;
    }

    @Override
    public Object view(@Nullable Object value) {
      return option(value).map(content::view);
    }

    @Override
    public Object fromView(@Nullable Object view) {
      return option(view).map(content::fromView);
    }
  }

  /** What collections and the values of maps have in common. */
  private interface Many extends Container {
    Container content();

    Iterable<?> elements(@Nullable Object value);

    @Override
    default String field() {
      return content().field();
    }

    @Override
    default int count(@Nullable Object value) {
      int count = 0;
      for (Object element : elements(value)) {
        count += content().count(element);
      }
      return count;
    }

    @Override
    default Object child(@Nullable Object value, int index) {
      int rest = index;
      for (Object element : elements(value)) {
        int count = content().count(element);
        if (rest < count) {
          return content().child(element, rest);
        }
        rest -= count;
      }
      throw new IndexOutOfBoundsException(field() + " has changed while it was read");
    }

    @Override
    default boolean sameShape(@Nullable Object a, @Nullable Object b) {
      Iterator<?> others = elements(b).iterator();
      for (Object element : elements(a)) {
        if (!others.hasNext() || !content().sameShape(element, others.next())) {
          return false;
        }
      }
      return !others.hasNext();
    }

    @Override
    default int shapeHash(@Nullable Object value) {
      int hash = 1;
      for (Object element : elements(value)) {
        hash = 92821 * hash + content().shapeHash(element);
      }
      return hash;
    }

    /** Returns all the elements after mapping, or null if none changed. */
    default @Nullable List<@Nullable Object> mapped(@Nullable Object value, ChildMapper<?> mapper) {
      List<@Nullable Object> changed = null;
      int index = 0;
      for (Object element : elements(value)) {
        Object mapped = content().map(element, mapper);
        if (mapped != element) {
          changed = changed == null ? each(value, same -> same) : changed;
          changed.set(index, mapped);
        }
        index++;
      }
      return changed;
    }

    default List<@Nullable Object> each(
        @Nullable Object value, UnaryOperator<@Nullable Object> conversion) {
      List<@Nullable Object> converted = new ArrayList<>();
      for (Object element : elements(value)) {
        converted.add(conversion.apply(element));
      }
      return converted;
    }
  }

  public record InCollection(
      Container content, BiFunction<@Nullable Object, List<@Nullable Object>, Object> maker)
      implements Many {
    @Override
    public Iterable<?> elements(@Nullable Object value) {
      return value instanceof Object[] array
          ? Arrays.asList(array)
          : (Iterable<?>) (value == null ? present(null, field()) : value);
    }

    @Override
    public @Nullable Object map(@Nullable Object value, ChildMapper<?> mapper) {
      List<@Nullable Object> changed = mapped(value, mapper);
      return changed == null ? value : maker.apply(value, changed);
    }

    @Override
    public Object view(@Nullable Object value) {
      return new View(each(value, content::view), value);
    }

    @Override
    public Object fromView(@Nullable Object view) {
      return maker.apply(
          view instanceof View own ? own.source : null, each(view, content::fromView));
    }
  }

  /** Remembers its source, so that a set which a rule passes on keeps its kind and order. */
  private static final class View extends AbstractList<@Nullable Object> implements RandomAccess {
    private final List<@Nullable Object> elements;
    private final @Nullable Object source;

    View(List<@Nullable Object> elements, @Nullable Object source) {
      this.elements = elements;
      this.source = source;
    }

    @Override
    public @Nullable Object get(int index) {
      return elements.get(index);
    }

    @Override
    public int size() {
      return elements.size();
    }
  }

  public record InMap(Container content, BiFunction<Object, List<Map.Entry<?, ?>>, Object> maker)
      implements Many {
    private Map<?, ?> entries(@Nullable Object value) {
      return (Map<?, ?>) (value == null ? present(null, field()) : value);
    }

    private static List<Map.Entry<?, ?>> zip(Map<?, ?> model, List<@Nullable Object> values) {
      List<Map.Entry<?, ?>> entries = new ArrayList<>();
      for (Object key : model.keySet()) {
        entries.add(new AbstractMap.SimpleImmutableEntry<>(key, values.get(entries.size())));
      }
      return entries;
    }

    @Override
    public Iterable<?> elements(@Nullable Object value) {
      return entries(value).values();
    }

    @Override
    public @Nullable Object map(@Nullable Object value, ChildMapper<?> mapper) {
      List<@Nullable Object> changed = mapped(value, mapper);
      return changed == null ? value : maker.apply(entries(value), zip(entries(value), changed));
    }

    /** The children are compared in order, so the keys must be too. */
    @Override
    public boolean sameShape(@Nullable Object a, @Nullable Object b) {
      return Many.super.sameShape(a, b)
          && Objects.deepEquals(entries(a).keySet().toArray(), entries(b).keySet().toArray());
    }

    @Override
    public int shapeHash(@Nullable Object value) {
      return 31 * Many.super.shapeHash(value) + Values.deepHash(entries(value).keySet().toArray());
    }

    @Override
    public Object view(@Nullable Object value) {
      Map<?, ?> map = entries(value);
      return JdkCollections.map(Map.class, map, zip(map, each(map, content::view)));
    }

    @Override
    public Object fromView(@Nullable Object view) {
      Map<?, ?> map = entries(view);
      return maker.apply(map, zip(map, each(map, content::fromView)));
    }
  }
}
