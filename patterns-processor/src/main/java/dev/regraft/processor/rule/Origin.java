package dev.regraft.processor.rule;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;

/** Where the value of a name lies. For a list or an option, it is where the nodes in it lie. */
public enum Origin {
  /** It is the matched node. */
  ROOT,
  /** It is reached from the matched node through children alone, and is not that node. */
  BELOW_ROOT,
  /** An extractor gave it, or something that holds it. It need not be in the graph. */
  EXTRACTED,
  /** It is an attribute, or lies inside one. */
  ATTRIBUTE,
  /** It differs between the alternatives of the pattern. */
  MIXED;

  /** Returns the origin of each name that a pattern binds. A repeated name has its first value. */
  public static Map<String, Origin> ofNames(Pattern pattern) {
    Map<String, Origin> origins = new HashMap<>();
    collect(pattern, ROOT, origins);
    return origins;
  }

  private static void collect(Pattern pattern, Origin here, Map<String, Origin> origins) {
    boolean inGraph = here == ROOT || here == BELOW_ROOT;
    if (pattern instanceof Pattern.Bind bind) {
      origins.putIfAbsent(bind.name(), here);
      collect(bind.inner(), here, origins);
    } else if (pattern instanceof Pattern.Node node) {
      for (Pattern.Part part : node.parts()) {
        boolean isChild =
            node.ops().stream()
                .allMatch(op -> requireNonNull(op.owner().field(part.field())).isChild());
        collect(part.pattern(), !inGraph ? here : isChild ? BELOW_ROOT : ATTRIBUTE, origins);
      }
    } else if (pattern instanceof Pattern.Extract helper && helper.extractor().method() == null) {
      for (int i = 0; i < helper.outputs().size(); i++) {
        boolean isChild = helper.extractor().components().get(i).isChild();
        collect(helper.outputs().get(i), inGraph && !isChild ? ATTRIBUTE : here, origins);
      }
    } else if (pattern instanceof Pattern.Or or) {
      Map<String, Origin> all = new HashMap<>();
      for (Pattern alternative : or.alternatives()) {
        Map<String, Origin> own = new HashMap<>(origins);
        collect(alternative, here, own);
        own.forEach((name, origin) -> all.merge(name, origin, (a, b) -> a == b ? a : MIXED));
      }
      origins.putAll(all);
    } else if (pattern instanceof Pattern.Run run) {
      collect(run.whole(), here, origins);
    } else if (!(pattern instanceof Pattern.Not)) {
      Origin inner =
          pattern instanceof Pattern.Extract
              ? EXTRACTED
              : pattern instanceof Pattern.Chained && inGraph ? BELOW_ROOT : here;
      pattern.inside().forEach(part -> collect(part, inner, origins));
    }
  }
}
