package dev.regraft.examples.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.regraft.examples.compiler.ir.Interpreter;
import dev.regraft.examples.compiler.ir.Memory;
import dev.regraft.examples.compiler.ir.Program;
import dev.regraft.examples.compiler.ir.StackLimitException;
import dev.regraft.examples.compiler.machine.Code;
import dev.regraft.examples.compiler.machine.Simulator;
import dev.regraft.examples.compiler.syntax.Parser;
import dev.regraft.examples.compiler.syntax.SourceException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Prints a program after each phase, and runs it both as source and as machine code. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    if (!run(List.of(args), System.out, System.err)) {
      System.exit(1);
    }
  }

  /** Returns whether all went well. */
  static boolean run(List<String> args, PrintStream out, PrintStream err) {
    if (args.isEmpty()) {
      err.println("give a program's file, and then the numbers that its main takes");
      return false;
    }
    String file = args.get(0);
    try {
      long[] arguments = args.stream().skip(1).mapToLong(Long::parseLong).toArray();
      Program source = Parser.parse(new String(Files.readAllBytes(Path.of(file)), UTF_8));
      out.print(section("parse", source));
      Code code = Compiler.compile(source, f -> {}, (name, now) -> out.print(section(name, now)));
      out.print(section("select", code));

      int wanted = source.function(Program.MAIN).parameters().size();
      if (arguments.length == wanted) {
        out.print("interpreter: " + Interpreter.run(source, new Memory(), arguments) + "\n");
        out.print("simulator:   " + Simulator.run(code, new Memory(), arguments) + "\n");
        return true;
      }
      err.printf(
          "%s: not run, as main takes %s number(s), not %s%n", file, wanted, arguments.length);
    } catch (NumberFormatException e) {
      err.println("an argument is no decimal number of 64 bits. " + e.getMessage());
    } catch (IOException e) {
      err.println(file + (Files.exists(Path.of(file)) ? ": cannot be read" : ": no such file"));
    } catch (SourceException e) {
      err.println(file + ":" + e.getMessage());
    } catch (StackLimitException e) {
      err.println(file + ": " + e.getMessage());
    }
    return false;
  }

  private static String section(String phase, Object result) {
    return "== " + phase + " ==\n" + result + "\n";
  }
}
