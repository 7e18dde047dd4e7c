package dev.regraft.examples.uopopt;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads a text line by line, and gets past a line that is too long for the heap. */
final class Lines implements Closeable {
  private final BufferedReader reader;
  private int number;

  Lines(Reader text) {
    reader = new BufferedReader(text);
  }

  /** Opens a file, or for {@code -} standard input. */
  static Lines open(String file, Streams streams) throws IOException {
    InputStream bytes =
        new BufferedInputStream(file.equals("-") ? streams.in() : new FileInputStream(file));
    // Windows shells redirect to UTF-16, whose byte-order mark starts with a byte that UTF-8 lacks.
    bytes.mark(3);
    int first = bytes.read();
    boolean marked = first == 0xEF && bytes.read() == 0xBB && bytes.read() == 0xBF;
    if (!marked) {
      bytes.reset();
    }
    return new Lines(new InputStreamReader(bytes, first >= 0xFE ? UTF_16 : UTF_8));
  }

  /**
   * Returns the next line, or null at the end.
   *
   * @throws OutOfMemoryError if the line does not fit, after which the following ones can be read
   */
  @Nullable String next() throws IOException {
    number++;
    try {
      return reader.readLine();
    } catch (OutOfMemoryError e) {
      skipRestOfLine();
      throw e;
    }
  }

  private void skipRestOfLine() throws IOException {
    int c;
    do {
      reader.mark(1);
      c = reader.read();
    } while (c >= 0 && c != '\n' && c != '\r');
    if (c >= 0) {
      // This takes both characters of a Windows line ending.
      reader.reset();
      reader.readLine();
    }
  }

  /** Returns the number of the line that was read last, from 1. */
  int number() {
    return number;
  }

  /** Returns whether more has arrived already. */
  boolean ready() throws IOException {
    return reader.ready();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
