package dev.regraft.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs the comparisons and prints them as a Markdown table.
 *
 * <p>Arguments: {@code --expr=FILE} for the simplifier's input, {@code --beside=JAR} for another
 * build of {@code uop-opt}, {@code --forks=N} for the number of rounds, and the groups or rows to
 * run, such as {@code list} or {@code list/1000}.
 */
public final class Table {
  private Table() {}

  public static void main(String[] args) {
    String forks = option(args, "--forks=", "3");
    List<Row> rows = new Rows(option(args, "--expr=", ""), option(args, "--beside=", "")).all();
    List<String> wanted =
        Stream.of(args).filter(arg -> !arg.matches("--(expr|beside|forks)=.*")).toList();
    for (String name : wanted) {
      if (rows.stream().noneMatch(row -> row.isSelectedBy(name))) {
        refuse("no row or group is named " + name, rows);
      }
    }
    if (!forks.matches("[1-9]\\d{0,3}")) {
      refuse("--forks must be from 1 to 9999, not " + forks, rows);
    }
    PrintStream out = new PrintStream(System.out, true, UTF_8);
    out.println(Row.HEADER);
    for (Row row : rows) {
      if (wanted.isEmpty() || wanted.stream().anyMatch(row::isSelectedBy)) {
        out.println(row.measure(Integer.parseInt(forks)));
      }
    }
  }

  private static String option(String[] args, String prefix, String otherwise) {
    return Stream.of(args)
        .filter(arg -> arg.startsWith(prefix))
        .map(arg -> arg.substring(prefix.length()))
        .findFirst()
        .orElse(otherwise);
  }

  private static void refuse(String fault, List<Row> rows) {
    System.err.println(fault);
    System.err.println(
        "arguments: [--expr=FILE] [--beside=JAR] [--forks=N] [GROUP | GROUP/CASE]...");
    System.err.println("rows: " + rows.stream().map(Row::name).toList());
    System.exit(2);
  }
}
