package dev.regraft.processor.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A row that is being written. */
final class Draft {
  /** How many rows one copy of a rule may become. Further choices share their code instead. */
  private static final int MAX_ROWS = 16;

  /** Work that may add steps and work to a draft, and returns the drafts that replace it. */
  interface Task {
    List<Draft> run(Draft draft);
  }

  final List<Step> steps = new ArrayList<>();
  final Map<String, Place> names = new LinkedHashMap<>();
  private final Deque<Task> tasks = new ArrayDeque<>();
  private final Deque<Task> last = new ArrayDeque<>();
  private int rowsLeft = MAX_ROWS;

  /** Returns an empty draft that knows this one's names, and that stays one row. */
  Draft nested() {
    Draft nested = new Draft();
    nested.names.putAll(names);
    nested.stopForking();
    return nested;
  }

  /** Forking after a loop or a shared choice would change the order in which matches are tried. */
  void stopForking() {
    rowsLeft = 1;
  }

  /** Returns a copy for each way, with that task to do next, or null if that is too many. */
  @Nullable List<Draft> fork(List<Task> ways) {
    if (ways.size() > rowsLeft) {
      stopForking();
      return null;
    }
    List<Draft> copies = new ArrayList<>();
    for (Task way : ways) {
      Draft copy = nested();
      copy.steps.addAll(steps);
      copy.tasks.addAll(tasks);
      copy.last.addAll(last);
      copy.rowsLeft = rowsLeft / ways.size();
      copies.add(copy.next(List.of(way)));
    }
    return copies;
  }

  /** Puts tasks before all that are waiting. */
  Draft next(List<Task> first) {
    for (int i = first.size() - 1; i >= 0; i--) {
      tasks.push(first.get(i));
    }
    return this;
  }

  /** Keeps a task until every name is bound. */
  void postpone(Task task) {
    last.add(task);
  }

  <S extends Step> S add(S step) {
    steps.add(step);
    return step;
  }

  static Task doing(Consumer<Draft> work) {
    return draft -> {
      work.accept(draft);
      return List.of(draft);
    };
  }

  static Task adding(Step step) {
    return doing(draft -> draft.add(step));
  }

  /** Runs all tasks, and returns the finished drafts in the order in which they are tried. */
  List<Draft> finish() {
    while (!tasks.isEmpty() || !last.isEmpty()) {
      List<Draft> next = (tasks.isEmpty() ? last : tasks).pop().run(this);
      if (next.size() != 1 || next.get(0) != this) {
        return next.stream().flatMap(draft -> draft.finish().stream()).toList();
      }
    }
    return List.of(this);
  }

  /** Finishes a draft that does not fork. */
  Draft complete(Task task) {
    return next(List.of(task)).finish().get(0);
  }
}
