package dev.regraft.examples.uopopt;

import dev.regraft.symbolic.text.Problem;
import dev.regraft.symbolic.text.SyntaxException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Prints the answer to each line, in order. A line that cannot be read or answered is reported, and
 * the rest go on.
 */
final class Answers {
  private static final int LINES_BETWEEN_FLUSHES = 256;

  /** How much text is answered at once. A longer line has the heap to itself. */
  private static final int BATCH_CHARACTERS = 1 << 16;

  /** An answer, the column and cause of a fault, or for a blank line neither. */
  private record Outcome(@Nullable String answer, @Nullable String fault) {}

  private static final Outcome OUT_OF_MEMORY =
      new Outcome(null, "1: out of memory: give java more with -Xmx");

  private final Input input;
  private final Streams streams;
  private final UnaryOperator<String> answer;
  private final List<String> batch = new ArrayList<>();
  private int characters;
  private int linesDone;
  private int status;

  Answers(Input input, Streams streams, UnaryOperator<String> answer) {
    this.input = input;
    this.streams = streams;
    this.answer = answer;
  }

  /** Answers one line at a time, and returns the exit status. */
  int printInTurn() {
    return print(0);
  }

  /** As {@link #printInTurn}, but lines that have arrived already are answered on all cores. */
  int printInParallel() {
    return print(BATCH_CHARACTERS);
  }

  private int print(int batchCharacters) {
    try (Lines lines = input.open(streams)) {
      int flushed = 0;
      while (read(lines)) {
        boolean waits = !lines.ready();
        if (waits || characters >= batchCharacters) {
          answerBatch();
        }
        // Checking flushes, so whoever waits for this answer before asking more gets it.
        if (waits || linesDone >= flushed + LINES_BETWEEN_FLUSHES) {
          flushed = linesDone;
          if (streams.out().checkError()) {
            return 1;
          }
        }
      }
      answerBatch();
      return status;
    } catch (IOException e) {
      answerBatch();
      streams.out().flush();
      String cause =
          e instanceof FileNotFoundException
              ? e.getMessage()
              : input.name() + " (" + e.getMessage() + ")";
      streams.err().println("uop-opt: cannot read " + cause);
      return 1;
    }
  }

  /** Adds a line to the batch, and returns whether there was one. */
  private boolean read(Lines lines) throws IOException {
    String line;
    try {
      line = lines.next();
    } catch (OutOfMemoryError e) {
      answerBatch();
      report(OUT_OF_MEMORY);
      return true;
    }
    if (line == null) {
      return false;
    } else if (line.length() >= BATCH_CHARACTERS) {
      answerBatch();
    }
    batch.add(line);
    characters += line.length() + 1;
    return true;
  }

  private void answerBatch() {
    if (batch.size() == 1) {
      report(outcome(batch.get(0)));
    } else if (batch.size() > 1) {
      List<Outcome> outcomes = batch.parallelStream().map(this::outcome).toList();
      for (int i = 0; i < batch.size(); i++) {
        // A line may have failed only because another one had filled the heap.
        report(outcomes.get(i).fault == null ? outcomes.get(i) : outcome(batch.get(i)));
      }
    }
    batch.clear();
    characters = 0;
  }

  private Outcome outcome(String line) {
    try {
      return new Outcome(Problem.isBlank(line) ? null : answer.apply(line), null);
    } catch (SyntaxException e) {
      return new Outcome(null, e.column() + ": " + e.getMessage());
    } catch (RuntimeException e) {
      return new Outcome(null, "1: " + (e.getMessage() == null ? e : e.getMessage()));
    } catch (StackOverflowError e) {
      return new Outcome(null, "1: out of stack: give java more with -Xss");
    } catch (OutOfMemoryError e) {
      return OUT_OF_MEMORY;
    }
  }

  private void report(Outcome outcome) {
    linesDone++;
    if (outcome.answer != null) {
      streams.out().append(outcome.answer).append('\n');
    } else if (outcome.fault != null) {
      streams.out().flush();
      streams.err().println(input.name() + ":" + linesDone + ":" + outcome.fault);
      status = 1;
    }
  }
}
