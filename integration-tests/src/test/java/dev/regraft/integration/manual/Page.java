package dev.regraft.integration.manual;

import java.util.ArrayList;
import java.util.List;

/** The Java blocks of one Markdown file. */
record Page(String name, List<Block> blocks) {
  static Page parse(String name, String markdown) {
    List<String> lines = markdown.lines().toList();
    List<Block> blocks = new ArrayList<>();
    boolean followsStatements = false;
    for (int open = 0; open < lines.size(); open++) {
      String fence = lines.get(open).strip();
      if (!fence.startsWith("```")) {
        continue;
      }
      int close = open + 1;
      while (close < lines.size() && !lines.get(close).strip().equals("```")) {
        close++;
      }
      if (close == lines.size()) {
        throw failure(name, open + 1, "this block is never closed");
      }
      int margin = lines.get(open).indexOf('`');
      String text = String.join("\n", lines.subList(open + 1, close)).indent(-margin);
      if (fence.equals("```text output")) {
        if (!followsStatements) {
          throw failure(name, open + 1, "output must follow a block of statements");
        }
        Block last = blocks.remove(blocks.size() - 1);
        blocks.add(new Block(last.line(), last.text(), text));
      }
      followsStatements = false;
      if (fence.equals("```java")) {
        Block block = new Block(open + 2, text, null);
        blocks.add(block);
        followsStatements = !block.declaresTypes();
      }
      open = close;
    }
    return new Page(name, blocks);
  }

  List<Block> types() {
    return blocks.stream().filter(Block::declaresTypes).toList();
  }

  List<Block> statements() {
    return blocks.stream().filter(block -> !block.declaresTypes()).toList();
  }

  static AssertionError failure(String page, long line, String message) {
    return new AssertionError(page + ":" + line + ": " + message);
  }
}
