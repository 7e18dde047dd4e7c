package dev.regraft.processor.check;

import java.util.ArrayList;
import java.util.List;

/** A statement about the matched node. */
sealed interface Formula {
  Formula TRUE = new Junction(true, List.of(), 1);
  Formula FALSE = new Junction(false, List.of(), 1);

  /** Parts are shared, so a formula could be far larger than the work that went into it. */
  int LARGEST = 50_000;

  Formula negated();

  int size();

  /** A node has one of these operations, or an attribute one of these values. */
  record Is(Place place, ValueSet values) implements Formula {
    @Override
    public Formula negated() {
      return new Is(place, values.complement());
    }

    @Override
    public int size() {
      return 1;
    }
  }

  /** Two values, which are not null, are equal or are not. */
  record Equal(Place a, Place b, boolean holds) implements Formula {
    @Override
    public Formula negated() {
      return new Equal(a, b, !holds);
    }

    @Override
    public int size() {
      return 1;
    }
  }

  /** All parts hold, or at least one. */
  record Junction(boolean all, List<Formula> parts, int size) implements Formula {
    @Override
    public Formula negated() {
      return join(!all, parts.stream().map(Formula::negated).toList());
    }
  }

  static Formula all(Formula... parts) {
    return join(true, List.of(parts));
  }

  static Formula any(Formula... parts) {
    return join(false, List.of(parts));
  }

  static Formula join(boolean all, List<Formula> parts) {
    List<Formula> flat = new ArrayList<>();
    int size = 1;
    for (Formula part : parts) {
      if (part instanceof Junction inner && inner.all == all) {
        flat.addAll(inner.parts);
      } else if (part instanceof Junction inner && inner.parts.isEmpty()) {
        return part;
      } else {
        flat.add(part);
      }
      size += part.size();
      if (size > LARGEST) {
        throw new Undecided();
      }
    }
    return flat.size() == 1 ? flat.get(0) : new Junction(all, flat, flat.isEmpty() ? 1 : size);
  }
}
