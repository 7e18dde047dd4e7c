package dev.regraft.examples.uopopt;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.regraft.symbolic.Var;
import dev.regraft.symbolic.tensor.Program;
import dev.regraft.symbolic.text.Problem;
import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of {@code run}: a JSON object on a line for each program. Blank and # lines are
 * skipped.
 */
final class ValuesFile implements AutoCloseable {
  /** Python writes {@code NaN} and {@code Infinity} without quotes. */
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  private final @Nullable String name;
  private final Lines lines;
  private @Nullable String line;

  /** The first line that is no object, or 0. After it, nobody knows which line is whose. */
  private int stray;

  private ValuesFile(@Nullable String name, Lines lines) {
    this.name = name;
    this.lines = lines;
  }

  /** Without a file, only programs that declare nothing can run. */
  static ValuesFile open(@Nullable String file, Streams streams) throws IOException {
    return file == null
        ? new ValuesFile(null, new Lines(Reader.nullReader()))
        : new ValuesFile(file.equals("-") ? "<stdin>" : file, Lines.open(file, streams));
  }

  /** Moves to the next program's line, and tells whether there is one. */
  boolean advance() throws IOException {
    do {
      line = lines.next();
    } while (line != null && Problem.isBlank(line));
    if (stray == 0 && line != null && !line.stripLeading().startsWith("{")) {
      stray = lines.number();
    }
    return line != null;
  }

  String place() {
    return name + ":" + lines.number();
  }

  /** The values on the current line, checked against the declarations. */
  Map<String, double[]> read(List<Var> declarations) throws IOException {
    Map<String, Var> wanted = new LinkedHashMap<>();
    declarations.forEach(input -> wanted.put(input.name(), checkSize(input)));
    if (stray > 0) {
      throw new IllegalArgumentException(
          name + ":" + stray + ": expected one object on each line, such as {\"x\": [1, 2]}");
    } else if (line == null && wanted.isEmpty()) {
      return Map.of();
    } else if (line == null) {
      throw new IllegalArgumentException(
          name == null
              ? "this program has inputs: give them with --inputs"
              : name + " has no line of inputs left for this program");
    }
    try (JsonParser json = JSON.createParser(line)) {
      return object(json, wanted);
    } catch (JsonProcessingException e) {
      // Jackson goes on to describe its own settings.
      throw fault(
          "bad JSON: " + e.getOriginalMessage().split(" \\(start marker| \\(not rec", -1)[0]);
    }
  }

  private static Var checkSize(Var input) {
    if (size(input) > Program.MAX_BUFFER_ELEMENTS) {
      throw new IllegalArgumentException(
          describe(input)
              + " is past the interpreter's limit of "
              + Program.MAX_BUFFER_ELEMENTS
              + " elements");
    }
    return input;
  }

  private static double size(Var input) {
    return input.dtype().shape().stream().mapToDouble(size -> size).reduce(1, (a, b) -> a * b);
  }

  private static String describe(Var input) {
    return "'" + input.name() + "' (" + input.dtype() + ")";
  }

  private Map<String, double[]> object(JsonParser json, Map<String, Var> wanted)
      throws IOException {
    json.nextToken();
    Map<String, double[]> values = new HashMap<>();
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      Var input = wanted.remove(key);
      json.nextToken();
      if (input == null) {
        json.skipChildren();
      } else {
        values.put(key, array(json, input));
      }
    }
    if (json.nextToken() != null) {
      throw fault("expected the end of the line after the object");
    } else if (!wanted.isEmpty()) {
      throw fault("no values for the input " + describe(wanted.values().iterator().next()));
    }
    return values;
  }

  private double[] array(JsonParser json, Var input) throws IOException {
    if (json.currentToken() != JsonToken.START_ARRAY) {
      throw fault(describe(input) + " takes a flat list of values");
    }
    double[] values = new double[(int) size(input)];
    int count = 0;
    for (; json.nextToken() != JsonToken.END_ARRAY; count++) {
      double value = element(json, input, count);
      if (count < values.length) {
        values[count] = value;
      }
    }
    if (count != values.length) {
      throw fault(describe(input) + " takes " + values.length + " values, not " + count);
    }
    return values;
  }

  private double element(JsonParser json, Var input, int position) throws IOException {
    JsonToken token = json.currentToken();
    if (token.isNumeric()) {
      return json.getDoubleValue();
    } else if (token.isBoolean() && input.dtype().isBool()) {
      return token == JsonToken.VALUE_TRUE ? 1 : 0;
    } else if (token.isStructStart()) {
      throw fault(describe(input) + " takes a flat list of values, in row-major order");
    }
    String text = json.getText();
    if (input.dtype().isFloat() && List.of("NaN", "Infinity", "-Infinity").contains(text)) {
      return Double.parseDouble(text);
    }
    String shown = text.length() > 40 ? text.substring(0, 40) + "..." : text;
    String quote = token == JsonToken.VALUE_STRING ? "\"" : "";
    throw fault(
        describe(input) + " cannot hold " + quote + shown + quote + ", at position " + position);
  }

  private IllegalArgumentException fault(String cause) {
    return new IllegalArgumentException(place() + ": " + cause);
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
