package dev.regraft.examples.uopopt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.OptionalInt;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The program. Each subcommand is a class of its own. */
@Command(
    name = "uop-opt",
    description = "Optimises UOp expressions, one problem a line.",
    versionProvider = UopOpt.Version.class,
    exitCodeListHeading = "Exit status:%n",
    exitCodeList = {"0:every problem was answered", "1:bad input", "2:bad arguments"})
public final class UopOpt {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      scope = ScopeType.INHERIT,
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  @Option(
      names = "--unroll",
      scope = ScopeType.INHERIT,
      description = "For lower and run: turn each kernel's inner axis into vectors.")
  boolean unroll;

  /** The version that the build has written into a resource. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
      try (InputStream in = requireNonNull(UopOpt.class.getResourceAsStream("version.txt"))) {
        return new String[] {new String(in.readAllBytes(), UTF_8).strip()};
      }
    }
  }

  private UopOpt() {}

  /** Runs one subcommand, and exits with its status. */
  public static void main(String[] args) {
    OptionalInt status = TunedJvm.run(args);
    if (status.isPresent()) {
      System.exit(status.getAsInt());
    }
    runHere(args);
  }

  static void runHere(String[] args) {
    // System.out would hide a failed write.
    System.exit(run(System.in, new FileOutputStream(FileDescriptor.out), System.err, args));
  }

  static int run(InputStream in, OutputStream out, OutputStream err, String... args) {
    Streams streams =
        new Streams(in, new PrintWriter(out, false, UTF_8), new PrintWriter(err, true, UTF_8));
    UopOpt options = new UopOpt();
    int status =
        new CommandLine(options)
            .addSubcommand(new Simplify(streams))
            .addSubcommand(new Lower(streams, options))
            .addSubcommand(new Run(streams, options))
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
