import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.text.Problem;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/** Prints the graph that each line of standard input stands for. */
public final class ReadProblems {
  public static void main(String[] args) {
    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
        .lines()
        .filter(line -> !Problem.isBlank(line))
        .forEach(line -> System.out.println(UOpIr.INSTANCE.print(Problem.parse(line).result())));
  }
}
