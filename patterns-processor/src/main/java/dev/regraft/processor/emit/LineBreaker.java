package dev.regraft.processor.emit;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Breaks long lines of Java at their loosest operators. JavaPoet can only break at the last space
 * that fits, and never inside a string.
 */
final class LineBreaker {
  private static final int WIDTH = 100;
  private static final int STRING_WIDTH = 82;
  private static final int INDENT = 4;
  private static final int DEEPEST_INDENT = 3;

  /** From the loosest to the tightest. One that starts with a space goes on the next line. */
  private static final List<String> SEPARATORS =
      List.of("-> ", "= ", " : ", " ? ", " || ", " && ", ", ", " + ");

  private static final Pattern LITERAL =
      Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'");
  private static final Pattern CHARACTER = Pattern.compile("\\\\u....|\\\\.|.");

  /** A place where the next line could start. The lowest rank at the lowest depth is the best. */
  private record Break(int position, int depth, int rank) {
    boolean isAsGoodAs(Break other) {
      return depth != other.depth ? depth < other.depth : rank <= other.rank;
    }
  }

  private LineBreaker() {}

  /** Returns the source with short lines. It must be ASCII, and have no text blocks. */
  static String wrap(String source) {
    StringBuilder out = new StringBuilder(source.length());
    for (String line : source.lines().toList()) {
      String text = line.stripLeading();
      String margin = " ".repeat(line.length() - text.length());
      if (line.length() <= WIDTH || text.startsWith("*") || text.startsWith("/*")) {
        out.append(line).append('\n');
      } else if (text.startsWith("// ")) {
        pieces(text.substring(3), Math.max(STRING_WIDTH / 2, WIDTH - margin.length() - 3))
            .forEach(piece -> out.append(margin).append("// " + piece.strip() + "\n"));
      } else {
        code(withShortStrings(text), margin, out);
      }
    }
    return out.toString();
  }

  private static void code(String text, String margin, StringBuilder out) {
    List<Break> breaks = breaks(text);
    String indent = margin;
    int start = 0;
    int next = 0;
    while (next < breaks.size() && text.length() - start > room(indent)) {
      int best = next;
      for (int i = next; i < breaks.size() && breaks.get(i).position - start <= room(indent); i++) {
        best = breaks.get(i).isAsGoodAs(breaks.get(best)) ? i : best;
      }
      Break chosen = breaks.get(best);
      out.append(indent).append(text.substring(start, chosen.position).strip()).append('\n');
      indent = margin + " ".repeat(INDENT * Math.min(DEEPEST_INDENT, Math.max(1, chosen.depth)));
      start = chosen.position;
      next = best + 1;
    }
    out.append(indent).append(text.substring(start).strip()).append('\n');
  }

  /** Deeply nested code overruns the width rather than standing in a column of single words. */
  private static int room(String indent) {
    return Math.max(WIDTH / 2, WIDTH - indent.length());
  }

  private static List<Break> breaks(String text) {
    String code = LITERAL.matcher(text).replaceAll(literal -> "x".repeat(literal.group().length()));
    List<Break> breaks = new ArrayList<>();
    int depth = 0;
    int typeArguments = 0;
    for (int i = 1; i < code.length() - 1; i++) {
      char before = code.charAt(i - 1);
      char c = code.charAt(i);
      if (c == '(' || c == '{' || (c == '<' && before != ' ' && before != '<')) {
        depth++;
        typeArguments += c == '<' ? 1 : 0;
        if (c == '(' && Character.isJavaIdentifierPart(before) && code.charAt(i + 1) != ')') {
          breaks.add(new Break(i + 1, depth, SEPARATORS.size()));
        }
      } else if (c == ')' || c == '}') {
        depth--;
      } else if (c == '>' && typeArguments > 0) {
        depth--;
        typeArguments--;
      }
      for (int rank = 0; rank < SEPARATORS.size(); rank++) {
        String separator = SEPARATORS.get(rank);
        if (code.startsWith(separator, i) && isUsable(separator, code, i, depth)) {
          breaks.add(new Break(i + (c == ' ' ? 1 : separator.length()), depth, rank));
        }
      }
    }
    return breaks;
  }

  private static boolean isUsable(String separator, String code, int position, int depth) {
    return separator.equals("= ")
        ? depth == 0 && code.charAt(position - 1) == ' '
        : !code.startsWith("-> {", position);
  }

  /** Turns each long string into a sum, which the compiler joins into the same constant. */
  private static String withShortStrings(String text) {
    return LITERAL
        .matcher(text)
        .replaceAll(
            literal -> {
              String content = literal.group().substring(1, literal.group().length() - 1);
              if (content.length() <= STRING_WIDTH) {
                return Matcher.quoteReplacement(literal.group());
              }
              String sum = '"' + String.join("\" + \"", pieces(content, STRING_WIDTH)) + '"';
              boolean isOperand = text.startsWith(".", literal.end());
              boolean isCast = text.startsWith(") ", literal.start() - 2);
              return Matcher.quoteReplacement(isOperand || isCast ? "(" + sum + ")" : sum);
            });
  }

  /** Cuts text after spaces where it can, and never inside an escape. */
  private static List<String> pieces(String text, int width) {
    List<String> pieces = new ArrayList<>();
    int start = 0;
    int afterSpace = 0;
    for (Matcher character = CHARACTER.matcher(text); character.find(); ) {
      if (character.end() - start > width) {
        int end = afterSpace > start ? afterSpace : character.start();
        pieces.add(text.substring(start, end));
        start = end;
      }
      afterSpace = character.group().equals(" ") ? character.end() : afterSpace;
    }
    pieces.add(text.substring(start));
    return pieces;
  }
}
