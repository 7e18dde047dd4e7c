package dev.regraft.examples.uopopt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The program. Each subcommand is a class of its own. */
@Command(
    name = "uop-opt",
    description = "Optimises UOp expressions, one problem a line.",
    exitCodeListHeading = "Exit status:%n",
    exitCodeList = {"0:every problem was answered", "1:bad input", "2:bad arguments"})
public final class UopOpt {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private UopOpt() {}

  /** Runs one subcommand, and exits with its status. */
  public static void main(String[] args) {
    // System.out would hide a failed write.
    System.exit(run(System.in, new FileOutputStream(FileDescriptor.out), System.err, args));
  }

  static int run(InputStream in, OutputStream out, OutputStream err, String... args) {
    Streams streams =
        new Streams(in, new PrintWriter(out, false, UTF_8), new PrintWriter(err, true, UTF_8));
    int status =
        new CommandLine(new UopOpt())
            .addSubcommand(new Simplify(streams))
            .setExpandAtFiles(false)
            .setOut(streams.out())
            .setErr(streams.err())
            .execute(args);
    if (streams.out().checkError()) {
      streams.err().println("uop-opt: cannot write to standard output");
      return 1;
    }
    return status;
  }
}
