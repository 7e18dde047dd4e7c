package dev.regraft.processor.tree;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.tree.Draft.Task;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Lowers the patterns of one list to indexes and loops. Sublists are made only when read. */
final class ListLowering {
  /** A position: an offset from the start, or from a variable. */
  private record Index(@Nullable Value base, int offset) {
    Index plus(int more) {
      return new Index(base, offset + more);
    }

    Code code() {
      if (base == null || offset == 0) {
        return Code.of("$L", base == null ? offset : base);
      }
      return Code.of(offset > 0 ? "$L + $L" : "$L - $L", base, Math.abs(offset));
    }
  }

  private final Lowering lowering;
  private final Paths paths;
  private final Place list;
  private final TypeMirror content;
  private final Value size;

  ListLowering(Lowering lowering, Place list) {
    this.lowering = lowering;
    this.paths = lowering.paths;
    this.list = list;
    content = requireNonNull(lowering.java.contentOf(list.type(), List.class));
    size = paths.size(list.value());
  }

  void sequence(Draft draft, Pattern.Sequence sequence) {
    int runs = (int) sequence.items().stream().filter(item -> item instanceof Pattern.Run).count();
    int fixed = sequence.items().size() - runs;
    Place here = sized(draft, fixed, runs == 0);
    Index cursor = new Index(null, 0);
    List<Task> tasks = new ArrayList<>();
    for (Pattern item : sequence.items()) {
      if (item instanceof Pattern.Run run) {
        Index end = new Index(size, -fixed);
        if (--runs > 0) {
          draft.stopForking();
          Step.IndexLoop loop = new Step.IndexLoop(cursor.code(), end.plus(1).code());
          tasks.add(Draft.adding(loop));
          here = here.after(loop);
          end = new Index(loop.index, 0);
        }
        tasks.addAll(run(run, here, cursor, end));
        cursor = end;
      } else {
        tasks.add(lowering.match(item, element(here, cursor.code())));
        cursor = cursor.plus(1);
        fixed--;
      }
    }
    draft.next(tasks);
  }

  private List<Task> run(Pattern.Run run, Place here, Index from, Index to) {
    Code slice = Code.of("$L.subList($L, $L)", list.value(), from.code(), to.code());
    Task whole =
        lowering.match(
            run.whole(),
            here.with(paths.sublist(list.value(), "run", list.type(), slice), list.type()));
    if (run.each() instanceof Pattern.Any) {
      return List.of(whole);
    }
    Task exception =
        Draft.doing(
            probe -> {
              Step.IndexLoop loop = probe.add(new Step.IndexLoop(from.code(), to.code()));
              Place element = element(here.after(loop), Code.of("$L", loop.index));
              probe.next(List.of(lowering.match(new Pattern.Not(run.each()), element)));
            });
    return List.of(Draft.doing(draft -> lowering.forbid(draft, run.each(), exception)), whole);
  }

  /** Lowers a search for distinct elements to one loop for each. */
  void unordered(Draft draft, Pattern.Unordered unordered) {
    Place here = sized(draft, unordered.items().size(), unordered.rest() == null);
    draft.stopForking();
    List<Task> tasks = new ArrayList<>();
    List<Value> taken = new ArrayList<>();
    for (Pattern item : unordered.items()) {
      Step.IndexLoop loop = new Step.IndexLoop(Code.of("0"), Code.of("$L", size));
      tasks.add(Draft.adding(loop));
      here = here.after(loop);
      if (!taken.isEmpty()) {
        Step distinct = distinct(loop, taken);
        tasks.add(Draft.adding(distinct));
        here = here.after(distinct);
      }
      taken.add(loop.index);
      tasks.add(lowering.match(item, element(here, Code.of("$L", loop.index))));
    }
    if (unordered.rest() != null) {
      tasks.add(lowering.match(unordered.rest(), without(here, taken)));
    }
    draft.next(tasks);
  }

  private Step distinct(Step.IndexLoop loop, List<Value> taken) {
    List<Code> tests =
        taken.stream().map(earlier -> Code.of("$L != $L", loop.index, earlier)).toList();
    return new Place(loop.index, lowering.java.primitive(TypeKind.INT), List.of(loop))
        .test(Code.join(" && ", tests));
  }

  private Place without(Place here, List<Value> indexes) {
    TypeMirror type = lowering.java.declared(List.class, content);
    List<Value> arguments = new ArrayList<>(List.of(list.value()));
    arguments.addAll(indexes);
    Code rest = Code.of("$T.without($L)", Engine.VALUES, Code.join(", ", arguments));
    return here.with(paths.sublist(list.value(), "rest", type, rest), type);
  }

  private Place sized(Draft draft, int count, boolean exactly) {
    Place length = list.with(size, lowering.java.primitive(TypeKind.INT));
    if (exactly) {
      return list.after(
          draft.add(length.test(Step.Test.Kind.VALUE, count, Code.of("$L == $L", size, count))));
    }
    return count == 0 ? list : list.after(draft.add(length.test(Code.of("$L >= $L", size, count))));
  }

  private Place element(Place here, Code index) {
    return here.with(
            paths.within(
                list.value(), "element", content, Code.of("$L.get($L)", list.value(), index)),
            content)
        .atIndex(index);
  }
}
