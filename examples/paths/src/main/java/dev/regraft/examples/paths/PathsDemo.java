package dev.regraft.examples.paths;

import static dev.regraft.examples.paths.PathExpr.literal;
import static dev.regraft.examples.paths.PathExpr.parameter;

import java.nio.file.Path;
import java.util.Map;

/** Compiles three paths together, prints the code, and runs it. */
public final class PathsDemo {
  private PathsDemo() {}

  public static void main(String[] args) {
    PathExpr folder = parameter("root").join(literal("data").join("raw")).join(parameter("year"));
    PathExpr table = folder.join("sales.csv");
    PathExpr cache = table.withSuffix(".tmp").withSuffix(".parquet");
    PathExpr notes = cache.withName("README");

    Program ssa = Program.compile(table, cache, notes);
    Program packed = ssa.reusingSlots();
    System.out.println("SSA form, " + ssa.slotCount() + " slots:\n" + ssa);
    System.out.println("With slots reused, " + packed.slotCount() + " slots:\n" + packed);
    packed
        .run(Map.of("root", Path.of("/srv"), "year", Path.of("2024")))
        .forEach(System.out::println);
  }
}
