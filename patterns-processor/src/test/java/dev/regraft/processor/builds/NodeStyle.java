package dev.regraft.processor.builds;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.Processor;

/**
 * The ways in which people write node classes. Each has {@code Lit(value)}, {@code Sub(minuend,
 * by)} and {@code Sum(terms)}, below an {@code Expr} whose annotation is left to the test.
 */
enum NodeStyle {
  VISITOR(
      """
      public abstract class Expr {
        public interface Visitor<R> { R lit(Lit e); R sub(Sub e); R sum(Sum e); }
        public abstract <R> R accept(Visitor<R> visitor);
        public static class Lit extends Expr {
          private final int value;
          public Lit(int value) { this.value = value; }
          public int getValue() { return value; }
          public <R> R accept(Visitor<R> visitor) { return visitor.lit(this); }
        }
        public static class Sub extends Expr {
          public final Expr minuend, by;
          public Sub(Expr minuend, Expr by) { this.minuend = minuend; this.by = by; }
          public <R> R accept(Visitor<R> visitor) { return visitor.sub(this); }
        }
        public static class Sum extends Expr {
          private final List<Expr> mTerms;
          public Sum(Collection<? extends Expr> terms) { mTerms = new ArrayList<>(terms); }
          public ImmutableList<Expr> getTerms() { return ImmutableList.copyOf(mTerms); }
          public <R> R accept(Visitor<R> visitor) { return visitor.sum(this); }
        }
      }
      """,
      "new Lit(value)",
      "new Sub(a, b)",
      "new Sum(terms)"),

  RECORDS(
      """
      public interface Expr {
        record Lit(int value) implements Expr {}
        record Sub(Expr minuend, Expr by) implements Expr {}
        record Sum(List<Expr> terms) implements Expr {}
      }
      """,
      "new Lit(value)",
      "new Sub(a, b)",
      "new Sum(terms)"),

  LOMBOK(
      """
      public interface Expr {
        @lombok.Value class Lit implements Expr { int value; }
        @lombok.Getter @lombok.AllArgsConstructor
        class Sub implements Expr { private final Expr minuend; private final Expr by; }
        @lombok.Data class Sum implements Expr { private List<Expr> terms; }
      }
      """,
      "new Lit(value)",
      "new Sub(a, b)",
      "java.util.stream.Stream.of(new Sum()).peek(s -> s.setTerms(terms)).findAny().get()",
      "lombok.launch.AnnotationProcessorHider$AnnotationProcessor"),

  SEALED_LOMBOK(
      """
      public sealed interface Expr {
        @lombok.Data @lombok.NoArgsConstructor @lombok.AllArgsConstructor
        final class Lit implements Expr { int value; }
        @lombok.Value final class Sub implements Expr { Expr minuend; Expr by; }
        @lombok.Data final class Sum implements Expr { private List<Expr> terms; }
      }
      """,
      "new Lit(value)",
      "new Sub(a, b)",
      "java.util.stream.Stream.of(new Sum()).peek(s -> s.setTerms(terms)).findAny().get()",
      "lombok.launch.AnnotationProcessorHider$AnnotationProcessor"),

  AUTO_VALUE(
      """
      public abstract class Expr {
        @com.google.auto.value.AutoValue public abstract static class Lit extends Expr {
          public abstract int getValue();
          public static Lit create(int value) { return new AutoValue_Expr_Lit(value); }
        }
        @com.google.auto.value.AutoValue public abstract static class Sub extends Expr {
          public abstract Expr minuend();
          public abstract Expr by();
          public abstract Builder toBuilder();
          public static Builder builder() { return new AutoValue_Expr_Sub.Builder(); }
          @com.google.auto.value.AutoValue.Builder public abstract static class Builder {
            public abstract Builder setMinuend(Expr value);
            public abstract Builder setBy(Expr value);
            public abstract Sub build();
          }
        }
        @com.google.auto.value.AutoValue public abstract static class Sum extends Expr {
          public abstract ImmutableList<Expr> terms();
          public static Sum sum(Iterable<Expr> terms) {
            return new AutoValue_Expr_Sum(ImmutableList.copyOf(terms));
          }
        }
      }
      """,
      "Lit.create(value)",
      "Sub.builder().setMinuend(a).setBy(b).build()",
      "Sum.sum(terms)",
      "com.google.auto.value.processor.AutoValueProcessor"),

  IMMUTABLES(
      """
      public interface Expr {
        @org.immutables.value.Value.Immutable interface Lit extends Expr {
          @org.immutables.value.Value.Parameter int value();
        }
        @org.immutables.value.Value.Immutable abstract class Sub implements Expr {
          public abstract Expr minuend();
          public abstract Expr by();
          @org.immutables.value.Value.Derived public boolean isNested() { return by() instanceof Sub; }
        }
        @org.immutables.value.Value.Immutable interface Sum extends Expr { List<Expr> terms(); }
      }
      """,
      "ImmutableLit.of(value)",
      "ImmutableSub.builder().minuend(a).by(b).build()",
      "ImmutableSum.builder().terms(terms).build()",
      "org.immutables.processor.ProxyProcessor");

  private final String root;
  private final String makers;
  private final ImmutableList<String> tools;

  NodeStyle(String root, String lit, String sub, String sum, String... tools) {
    this.root = root;
    this.tools = ImmutableList.copyOf(tools);
    makers =
        """
        import java.util.*;
        import nodes.Expr.*;
        public final class Make {
          private Make() {}
          public static Expr lit(int value) { return %s; }
          public static Expr sub(Expr a, Expr b) { return %s; }
          public static Expr sum(List<Expr> terms) { return %s; }
        }
        """
            .formatted(lit, sub, sum);
  }

  /** Adds {@code nodes.Expr} and {@code nodes.Make}. */
  Build addTo(Build build, String annotation) throws IOException {
    String imports = "import java.util.*; import com.google.common.collect.*; ";
    return build.source("nodes.Expr", imports + annotation + root).source("nodes.Make", makers);
  }

  /** Returns new instances of the processors that the classes need. */
  List<Processor> tools() throws ReflectiveOperationException {
    List<Processor> all = new ArrayList<>();
    for (String name : tools) {
      var constructor = Class.forName(name).asSubclass(Processor.class).getConstructor();
      constructor.setAccessible(true);
      all.add(constructor.newInstance());
    }
    return all;
  }

  boolean needsLombok() {
    return tools.stream().anyMatch(tool -> tool.startsWith("lombok"));
  }
}
